"""Mends the edges of the tagger's names, and recovers the names that it missed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.titles import hang_title, is_post, title_in
from seedbed.bootstrap.corpus.word import Name, Sentence, Word, beside, is_hyphen, mark_name, stretch, unite
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech, words
from seedbed.bootstrap.language.name_words import (
    COMPANY_WORDS,
    GENERATIONS,
    LABEL_OF_ENDING,
    LEGAL_FORMS,
    MONTHS,
    PARTICLES,
    PUBLIC_BODIES,
    SPEECH_VERBS,
    WEEKDAYS,
    is_common_word,
    label_of_instance,
)

UNKNOWN = "NAME"
"""The label of a name of no known kind."""
ADJECTIVAL = words("NORP LANGUAGE")
CODE = re.compile(r"(?=.*[A-Za-z]).*\d{4}")
"""A reference number, such as AB1234, is a name by itself."""
TAKING_OF = words("""
    academy association bank board bureau center centre church foundation college committee council court department federation
    institute league ministry museum office republic school society union university
""")
LONGEST_NAME = 14


def mend_names(sentences: list[Sentence]) -> None:
    usage = _Usage(sentences)
    for sentence in sentences:
        for run in list(_runs(sentence, usage)):
            tagged = {word: word.name for word in run if word.name}
            if len(run) == 1 and not is_post(run):
                _mark(run, tagged)
                continue
            for word in run:
                word.name = None
            for piece in _pieces(run, tagged, sentence):
                _mark_with_title(_trimmed(piece), tagged, sentence)


class _Usage:
    """How the document writes each word where no sentence starts."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self.spellings = {word.text for sentence in sentences for word in sentence[1:]}

    def opens_with_name(self, word: Word, sentence: Sentence) -> bool:
        after = beside(sentence, word, 1)
        if word.pos in (Pos.OTHER, Pos.PRONOUN) and word.name is None:
            return False
        if not word.text.istitle() or (word.name and after.name is word.name and after.text[:1].isupper()):
            return word.name is not None or word.pos is Pos.NAME or word.text[1:] != word.lower[1:]
        if word.text in self.spellings and (word.lower not in self.spellings or word.name):
            return word.pos is not Pos.VERB or word.name is not None
        if after.pos is Pos.NAME and after.text[0].isupper():
            return word.pos is Pos.NAME or word.name is not None or is_given_name(word.lower)
        if word.lower in self.spellings:
            return False
        kinds = parts_of_speech(word.lower)
        if word.name or word.pos is Pos.NAME:
            return kinds not in ("a", "r") or not is_common_word(word.lower)
        speaks = word.dep == "nsubj" and word.head is not None and word.head.lemma in SPEECH_VERBS
        return speaks and word.tag == "NN" and not kinds


def _runs(sentence: Sentence, usage: _Usage) -> Iterator[list[Word]]:
    """Unbroken stretches of words that belong to some name."""
    run: list[Word] = []
    opener = sentence[sentence[0].pos is Pos.PUNCTUATION and len(sentence) > 1]
    for word in sentence:
        if word.name is None and not run and word.text == word.lower:
            continue
        if word.name and word.name.label in AMOUNTS:
            inside = _is_model_number(word, run[-1]) if run else _is_unit_number(word, sentence)
        elif word is opener:
            inside = usage.opens_with_name(word, sentence)
            word.name = word.name if inside else None
            if not inside and word.pos is Pos.NAME:
                word.pos = Pos.NOUN
        else:
            inside = (
                word.name is not None or _is_missed(word) or (bool(run) and _links(word, run[-1], sentence))
            )
        if inside and len(run) < 2 * LONGEST_NAME:
            run.append(word)
        elif run:
            yield run
            run = [word] if inside else []
    if run:
        yield run


def _is_missed(word: Word) -> bool:
    if word.text == word.lower or word.lower in WEEKDAYS or word.lower in MONTHS:
        return False
    if word.text.isupper() and len(word.text) > 2:
        return word.pos is Pos.NAME or not is_common_word(word.lower)
    return word.pos is Pos.NAME or (word.pos is Pos.NOUN and not parts_of_speech(word.lower))


def _is_model_number(word: Word, before: Word) -> bool:
    """As in "Boeing 737"."""
    is_alone = word.name is not None and len(word.name.words) == 1 and word.pos is Pos.NUMBER
    is_thing = before.name is not None and before.name.label in ("ORG", "PRODUCT", "FAC")
    return is_alone and is_thing and word.dep == "nummod" and word.head is before


def _is_unit_number(word: Word, sentence: Sentence) -> bool:
    """As in "the 12th Brigade"."""
    after = beside(sentence, word, 1)
    is_body = (
        after.pos is Pos.NAME and after.lower not in MONTHS and (not after.name or after.name.label == "ORG")
    )
    return word.label == "ORDINAL" and word.text[0].isdigit() and is_body


def _links(word: Word, before: Word, sentence: Sentence) -> bool:
    """Whether a word with no capital stands inside a name."""
    after = beside(sentence, word, 1)
    if word.lower in PARTICLES and after.lower in PARTICLES:
        after = beside(sentence, after, 1)
    if word.lower == ",":
        return after.bare in LEGAL_FORMS | GENERATIONS and after.text[0].isupper()
    if not after.text[:1].isupper() or (after.name and after.name.label in AMOUNTS):
        return False
    if word.lower == "of" or (word.lower == "for" and after.name is not None and after.name.label == "ORG"):
        return before.lower in TAKING_OF and after.lower not in MONTHS
    return word.lower == "&" or word.lower in PARTICLES or is_hyphen(sentence, word)


def _pieces(run: list[Word], tagged: dict[Word, Name], sentence: Sentence) -> Iterator[list[Word]]:
    cuts = [place for place in range(1, len(run)) if _breaks(run, place, tagged)]
    for start, stop in pairwise([0, *cuts, len(run)]):
        piece = run[start:stop]
        if size := _leading_place(piece, sentence):
            for word in piece:
                tagged.pop(word, None)
            yield piece[:size]
        yield piece[size:]


def _breaks(run: list[Word], place: int, tagged: dict[Word, Name]) -> bool:
    left, right = run[place - 1], run[place]
    if "-" in (left.lower, right.lower):
        return False
    if any(word.lower in '()[]:;"' or CODE.match(word.text) for word in (left, right)):
        return True
    if _parts(run, place) or _parts(run, place - 1):
        return True
    if right.lower == "of":  # "Acme Corp. of Ohio"
        return left.bare in COMPANY_WORDS - TAKING_OF
    if right.lower == "'s":
        is_long = place > 1 and run[place - 2].text.istitle() and not is_common_word(left.lower)
        owns_person = any(is_given_name(word.lower) for word in run[place + 1 : place + 2])
        return is_long or owns_person or label_of_instance(left.lower) == "GPE"
    if left.lower in ("of", "'s") and place > 1 and _breaks(run, place - 1, tagged):
        return True
    if left.lower in PUBLIC_BODIES and is_given_name(right.lower):
        return True
    one, other = tagged.get(left), tagged.get(right)
    if one is other or right.bare in LEGAL_FORMS or not (left.text[0].isupper() and right.text[0].isupper()):
        return False
    if (left.text.isupper() and right.text.isupper()) or label_of_instance(f"{left.lower} {right.lower}"):
        return False
    rest = [word for word in run[place:] if tagged.get(word) is other]
    is_generic = rest[-1].bare in LABEL_OF_ENDING and all(is_common_word(word.lower) for word in rest)
    if one and one.label in ADJECTIVAL:
        return not is_generic and not is_given_name(left.lower)
    if one and one.label in ("GPE", "LOC"):
        is_personal = is_given_name(left.lower) or (other and other.label == "PERSON" and len(rest) == 1)
        return not is_personal and not (is_generic and other is None) and not is_post(rest)
    if one and other:
        is_surname = len(rest) == 1 and (one.label == "PERSON" or is_given_name(left.lower))
        return (
            not is_surname
            and (one.label != other.label or one.label != "PERSON")
            and not is_post(one.words[-1:])
        )
    return other is not None and other.label in ADJECTIVAL


def _parts(run: list[Word], place: int) -> bool:
    """Whether a small word stands between two names, as it does not in "Food and Drug Administration"."""
    word = run[place]
    if word.lower != "and" or not 0 < place < len(run) - 1:
        return word.text == word.lower and (word.lower in ("or", "nor", "but") or word.tag in ("VBD", "VBZ"))
    left, right = run[place - 1], run[place + 1]
    has_ending = any(other.bare in LABEL_OF_ENDING for other in run)
    is_whole = left.bare in LEGAL_FORMS or not (
        has_ending or (is_common_word(left.lower) and is_common_word(right.lower))
    )
    return is_whole and left.lower != right.lower and not label_of_instance(" ".join(w.lower for w in run))


def _leading_place(piece: list[Word], sentence: Sentence) -> int:
    """The size of a place that only says where the rest is from: "Oslo NTB", but not "Oslo City Council"."""
    for size in range(min(3, len(piece) - 1), 0, -1):
        place, rest = piece[:size], piece[size:]
        if (
            label_of_instance(" ".join(word.lower for word in place)) != "GPE"
            or not rest[0].text[0].isupper()
        ):
            continue
        if label_of_instance(" ".join(word.lower for word in piece)) or rest[0].bare in LEGAL_FORMS:
            return 0
        is_shouted = any(
            word.text.isupper() and word.text.isalpha() and len(word.text) > 1 for word in rest[:2]
        )
        if is_shouted and rest[0].text.isupper() and not place[-1].text.isupper():
            return size
        return size if _stands_alone(rest) and not beside(sentence, piece[0], -1).text.islower() else 0
    return 0


def _stands_alone(name: list[Word]) -> bool:
    """Whether it has both a word that says what it is and a word of its own."""
    kinds = [word for word in name if word.bare in LABEL_OF_ENDING]
    return bool(kinds) and any(word not in kinds and not is_common_word(word.bare) for word in name)


def _trimmed(piece: list[Word]) -> list[Word]:
    def is_filling(word: Word) -> bool:
        is_lower = word.text == word.lower and not word.text[0].isdigit() and word.lower not in PARTICLES
        return is_lower or word.text == "The"

    first, last = 0, len(piece)
    while first < last and is_filling(piece[first]):
        first += 1
    while (
        first < last
        and piece[last - 1].text == piece[last - 1].lower
        and not piece[last - 1].text[0].isdigit()
    ):
        if piece[last - 1].lower in PUBLIC_BODIES or piece[last - 1].lower in LABEL_OF_ENDING:
            break
        last -= 1
    return piece[first:last]


def _mark_with_title(piece: list[Word], tagged: dict[Word, Name], sentence: Sentence) -> None:
    if not piece:
        return
    first, stop = title_in(piece, tagged)
    owner, title, person = _trimmed(piece[:first]), piece[first:stop], piece[stop:]
    if not title:
        _mark(piece, tagged)
        return
    owner_name = _mark(owner, tagged) if owner else None
    if person:
        mark_name(person, "PERSON")
    hang_title(stretch(sentence, piece[0], piece[-1]), owner_name, title, person)


def _mark(piece: list[Word], tagged: dict[Word, Name]) -> Name | None:
    """With the tagger's label, unless that was for quite another span."""
    old = next((tagged[word] for word in reversed(piece) if word in tagged), None)
    if all(word.text == word.lower for word in piece):  # no name, whatever the tagger says: "warfarin"
        for word in piece:
            word.name = None
            word.pos = Pos.NOUN if word.pos is Pos.NAME else word.pos
        return None
    if old and old.words == piece:
        for word in piece:
            word.name = old
        return old
    is_kept = old and old.label not in AMOUNTS and 2 * len(set(old.words) & set(piece)) >= len(old.words)
    if sum(word.head not in piece for word in piece) > 1:
        ends = (before for before, word in pairwise(piece) if word.tag == "IN" or word.lower == ",")
        unite(piece, next(ends, piece[-1]))
    name = mark_name(piece, old.label if old and is_kept else UNKNOWN)
    name.head.pos = Pos.NAME if name.label not in ADJECTIVAL else name.head.pos
    return name
