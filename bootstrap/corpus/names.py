"""Mends the edges of the tagger's names, and recovers the names that it missed."""

from collections.abc import Iterator
from itertools import pairwise

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.name_breaks import pieces
from seedbed.bootstrap.corpus.titles import hang_title, is_post, title_in
from seedbed.bootstrap.corpus.word import (
    ADJECTIVAL,
    Name,
    Sentence,
    Word,
    beside,
    is_hyphen,
    mark_name,
    stretch,
    unite,
)
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech
from seedbed.bootstrap.language.name_words import (
    GENERATIONS,
    LABEL_OF_ENDING,
    LEGAL_FORMS,
    MONTHS,
    PARTICLES,
    SPEECH_VERBS,
    TAKING_OF,
    WEEKDAYS,
    is_common_word,
)
from seedbed.bootstrap.language.wordnet import wordnet

UNKNOWN = "NAME"
"""The label of a name of no known kind."""
AILMENTS_AND_DRUGS = {"drug.n.01", "organic_compound.n.01", "pathological_state.n.01", "symptom.n.01"}
LONGEST_RUN = 28


def mend_names(sentences: list[Sentence]) -> None:
    usage = _Usage(sentences)
    for sentence in sentences:
        for run in list(_runs(sentence, usage)):
            tagged = {word: word.name for word in run if word.name}
            if len(run) == 1 and not is_post(run):
                _mark(run, tagged)
                continue
            if _is_quoted_title(run, sentence):
                continue
            for word in run:
                word.name = None
                if word.pos is Pos.NAME and word.text == word.lower:
                    word.pos = Pos.NOUN
            for piece in pieces(run, tagged, sentence):
                _mark_with_title(_trimmed(piece), tagged, sentence)


def _is_quoted_title(run: list[Word], sentence: Sentence) -> bool:
    """The title of a work may hold any words."""
    name = run[0].name
    is_work = name is not None and name.label == "WORK_OF_ART" and name.words == run
    return is_work and beside(sentence, run[0], -1).lower == beside(sentence, run[-1], 1).lower == '"'


class _Usage:
    """How the document writes each word where no sentence starts."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self.spellings = {word.text for sentence in sentences for word in sentence[1:]}

    def opens_with_name(self, word: Word, sentence: Sentence) -> bool:
        after = beside(sentence, word, 1)
        if word.pos in (Pos.OTHER, Pos.PRONOUN) and word.name is None:
            return _is_missed(word)
        if not word.text.istitle() or (word.name and after.name is word.name and not after.text.islower()):
            return word.name is not None or word.pos is Pos.NAME or word.text[1:] != word.lower[1:]
        if word.text in self.spellings and (word.lower not in self.spellings or word.name):
            return word.pos is not Pos.VERB or word.name is not None
        if after.pos is Pos.NAME and after.text[0].isupper():
            return word.pos is Pos.NAME or word.name is not None or is_given_name(word.lower)
        if word.lower in self.spellings:
            return False
        kinds = parts_of_speech(word.lower)
        if word.name or word.pos is Pos.NAME:
            is_plain = kinds in ("a", "r") or AILMENTS_AND_DRUGS & wordnet().classes(word.lemma, "n")
            return not (is_plain and is_common_word(word.lower))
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
        if inside and len(run) < LONGEST_RUN:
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
    if word.pos is not Pos.NOUN:
        return word.pos is Pos.NAME
    is_bare = word.tag == "NN" and word.dep in ("dobj", "pobj") and word.text.istitle()  # "to buy Beta"
    return not parts_of_speech(word.lower) or (is_bare and not word.having("det", "amod", "compound", "poss"))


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


def _trimmed(piece: list[Word]) -> list[Word]:
    """To the words with a capital or a digit. A particle may open a name, and an ending close it."""
    solid = [word for word in piece if word.text != word.lower or word.text[0].isdigit()]
    first = next(
        (word for word in piece if word.lower in PARTICLES or (word in solid and word.text != "The")), None
    )
    last = next((word for word in reversed(piece) if word in solid or word.lower in LABEL_OF_ENDING), None)
    return piece[piece.index(first) : piece.index(last) + 1] if solid and first and last else []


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
