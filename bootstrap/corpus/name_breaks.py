"""Cuts a run of capitalised words into the names that it holds."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from seedbed.bootstrap.corpus.titles import is_post
from seedbed.bootstrap.corpus.word import ADJECTIVAL, PLACES, Name, Sentence, Word, beside
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.name_words import (
    COMPANY_WORDS,
    GENERATIONS,
    LABEL_OF_ENDING,
    LEGAL_FORMS,
    PUBLIC_BODIES,
    TAKING_OF,
    is_common_word,
    label_of_instance,
)

CODE = re.compile(r"(?=.*[A-Za-z]).*\d{4}")
"""A reference number, such as AB1234, is a name by itself."""
SEPARATORS = {"or", "nor", "but", "as", "at", "by", "from", "with"}
LONGEST_ABBREVIATION = 6
LONGEST_PLACE = 3


def pieces(run: list[Word], tagged: dict[Word, Name], sentence: Sentence) -> Iterator[list[Word]]:
    """`tagged` holds the tagger's names, and loses those that prove to be two."""
    cuts = [place for place in range(1, len(run)) if _breaks(run, place, tagged)]
    for start, stop in pairwise([0, *cuts, len(run)]):
        piece = run[start:stop]
        if size := _leading_place(piece, sentence):
            for word in piece:
                tagged.pop(word, None)
            yield piece[:size]
        yield piece[size:]


def _breaks(run: list[Word], place: int, tagged: Mapping[Word, Name]) -> bool:
    left, right = run[place - 1], run[place]
    if "-" in (left.lower, right.lower):
        return False
    if _stands_apart(run, place - 1) or _stands_apart(run, place):
        return True
    ends_sentence = (
        len(left.text) > LONGEST_ABBREVIATION and left.text.count(".") == 1 and left.text[-1] == "."
    )
    if ends_sentence or right.text == "The":
        return True
    if left.lower in PUBLIC_BODIES and is_given_name(right.lower):
        return True
    one, other = tagged.get(left), tagged.get(right)
    if left.lower == "'s" and one is not other:
        return True
    if one is other or right.bare in LEGAL_FORMS or not (left.text[0].isupper() and right.text[0].isupper()):
        return False
    if (left.text.isupper() and right.text.isupper()) or _label([left, right]):
        return False
    return not _continues(left, one, [word for word in run[place:] if tagged.get(word) is other], other)


def _continues(left: Word, one: Name | None, rest: list[Word], other: Name | None) -> bool:
    """Whether two names of the tagger's, or one and some words that it missed, are really one."""
    if one is None:
        return other is None or other.label not in ADJECTIVAL
    if is_given_name(left.lower) and other and (other.label == "PERSON" or len(rest) == 1):
        return True
    is_generic = rest[-1].bare in LABEL_OF_ENDING and all(is_common_word(word.lower) for word in rest)
    if one.label in ADJECTIVAL:
        return is_generic  # "Swedish Foreign Ministry"
    if one.label in PLACES:
        if other:
            return other.label == "PERSON" and len(rest) == 1
        return is_generic or is_given_name(left.lower) or is_post(rest)
    if other is None or is_post([left]):
        return True
    return one.label == "PERSON" and (len(rest) == 1 or other.label == "PERSON")


def _stands_apart(run: list[Word], place: int) -> bool:
    """Whether this word is no part of the names on either side of it."""
    word = run[place]
    if word.text[0].isupper() or word.text[0].isdigit():
        return CODE.match(word.text) is not None
    if word.lower in '()[]:;"' or word.lower in SEPARATORS or word.tag in ("VBD", "VBZ"):
        return True
    if not 0 < place < len(run) - 1:
        return False
    left, right = run[place - 1], run[place + 1]
    if word.lower == "to":
        return left.bare not in TAKING_OF
    if word.lower == ",":  # but not in "Smith, Jones & Co."
        return not any(
            other.bare in LABEL_OF_ENDING or other.bare in GENERATIONS or other.lower == "&"
            for other in run[place:]
        )
    if word.lower == "of":  # "Acme Corp. of Ohio"
        return left.bare in COMPANY_WORDS and left.bare not in TAKING_OF
    if word.lower == "'s":  # but not in "People's Party"
        is_long = place > 1 and run[place - 2].text.istitle() and not is_common_word(left.lower)
        return is_long or is_given_name(right.lower) or _label([left]) == "GPE"
    if word.lower != "and" or left.lower == right.lower or _label(run):
        return False
    has_ending = any(other.bare in LABEL_OF_ENDING for other in run)  # "Food and Drug Administration"
    is_plain = is_common_word(left.lower) and is_common_word(right.lower)
    return left.bare in LEGAL_FORMS or not (has_ending or is_plain)


def _leading_place(piece: list[Word], sentence: Sentence) -> int:
    """The size of a place that only says where the rest is from: "Oslo NTB", but not "Oslo City Council"."""
    for size in range(min(LONGEST_PLACE, len(piece) - 1), 0, -1):
        place, rest = piece[:size], piece[size:]
        if not rest[0].text[0].isupper() or _label(place) != "GPE":
            continue
        if _label(piece) or rest[0].bare in LEGAL_FORMS:
            return 0
        letters = "".join(word.text for word in rest[:2])
        if rest[0].text.isupper() and letters[1:2].isupper() and not place[-1].text.isupper():
            return size
        is_in_prose = beside(sentence, piece[0], -1).text.islower()
        return size if _is_whole_name(rest) and not is_in_prose else 0
    return 0


def _is_whole_name(words: list[Word]) -> bool:
    """Whether it has both a word that says what it is and a word of its own."""
    kinds = [word for word in words if word.bare in LABEL_OF_ENDING]
    return bool(kinds) and any(word not in kinds and not is_common_word(word.bare) for word in words)


def _label(words: list[Word]) -> str:
    return label_of_instance(" ".join([word.lower for word in words]))
