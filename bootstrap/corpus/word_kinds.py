"""Whether a word is written with a capital, as far as the word alone can tell."""

import re
from enum import Enum, auto
from functools import lru_cache

from spacy.lang.en.stop_words import STOP_WORDS

from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import frequency, stem, stems, words
from seedbed.bootstrap.language.name_words import HONORIFICS, PARTICLES
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

OFTEN = 20
"""Uses in WordNet's tagged texts."""
FRAGMENTS = words("s t d ll re ve m nd rd th didn doesn isn wasn weren hasn haven hadn couldn wouldn shouldn")
PLAIN_ENDING = re.compile(
    r"...(?:ing|ings|[^m]ed|ly|ions?|ness|ments?|ity|ities|ists?|ism|ous|able|ives?|ical|itis|osis|emia|pathy)$"
)


class Kind(Enum):
    FUNCTION = auto()
    COMMON = auto()
    EITHER = auto()  # "Rose", "Mesa"
    NAME = auto()
    ACRONYM = auto()


@lru_cache(REMEMBERED_WORDS)
def kind_of(word: str) -> Kind:
    """What a word is most likely to be, by itself."""
    if word in HONORIFICS - {"miss"} or word in ("i", "st", "el", "inc", "corp", "co", "ltd", "plc", "llc"):
        return Kind.NAME
    if word in FRAGMENTS or word in PARTICLES or (word in STOP_WORDS and not _is_also_noun(word)):
        return Kind.FUNCTION
    senses = [
        sense for form in sorted(stems(word)) for pos in "nvar" for sense in wordnet().senses(form, pos)
    ]
    names = [sense for sense in senses if sense.is_name]
    common_uses = sum(sense.count for sense in senses if not sense.is_name)
    if is_given_name(word):
        return Kind.EITHER if common_uses else Kind.NAME
    if not senses:
        if PLAIN_ENDING.search(word) or _is_compound(word):
            return Kind.COMMON
        return Kind.NAME if _is_sayable(word) else Kind.ACRONYM
    if len(names) == len(senses):
        return Kind.ACRONYM if len(word) > 2 and all(s.spelling.isupper() for s in names) else Kind.NAME
    if names and sum(sense.count for sense in names) >= common_uses:
        return Kind.NAME
    if common_uses == 0 or (names and common_uses < OFTEN):
        return Kind.EITHER
    return Kind.COMMON


def _is_compound(word: str) -> bool:
    """As *machinegun* is, which WordNet has as two words."""
    return any(
        wordnet().senses(f"{word[:cut]} {stem(word[cut:], 'n')}", "n")
        for cut in range(3, min(len(word), 20) - 2)
    )


def _is_also_noun(stop_word: str) -> bool:
    return len(stop_word) > 3 and frequency(stop_word, "n") >= OFTEN


def _is_sayable(word: str) -> bool:
    return len(word) > 4 or not re.search(r"^[^aeiouy]{3}|^[^aeiouy]*$|[^aeiouy]{3}$", word)
