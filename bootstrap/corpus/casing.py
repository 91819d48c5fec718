"""Restores the case of text that is all capitals or all lower case, which the parser reads badly."""

import re
from enum import Enum, auto
from functools import lru_cache

from spacy.lang.en.stop_words import STOP_WORDS

from seedbed.bootstrap.language.morphology import frequency, stems
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

WORD = re.compile(r"[^\W\d_]+")
SENTENCE_END = re.compile(r"[.!?][\"')\]]* [\"'(\[]*$")
SHOUTED_SHARE = 0.9
FEWEST_WORDS = 3
LONGEST_NAME = 6
OFTEN = 20
"""Uses in WordNet's tagged texts."""
CLITICS = {"s", "t", "d", "ll", "re", "ve", "m", "st", "nd", "rd", "th"}
NEGATED = {"didn", "doesn", "isn", "wasn", "weren", "hasn", "haven", "hadn", "couldn", "wouldn", "shouldn"}
PARTICLES = {"de", "del", "la", "las", "los", "da", "di", "van", "von", "der", "bin"}
TITLES = {"mr", "mrs", "ms", "dr", "prof", "gen", "col", "lt", "sen", "gov", "st"}
COMPANY_ENDINGS = {"inc", "corp", "co", "ltd", "plc", "llc"}


class _Kind(Enum):
    FUNCTION = auto()
    COMMON = auto()
    EITHER = auto()  # "Rose", "Front"
    NAME = auto()
    ACRONYM = auto()


def restore_case(passages: list[str]) -> list[str]:
    """Takes one document's passages. Each keeps its length."""
    whispered = all(passage == passage.lower() for passage in passages)
    flat = [whispered or _is_shouted(passage) for passage in passages]
    if not any(flat):
        return passages
    bracketed = {word.lower() for text in passages for word in re.findall(r"[(\[](\w{2,6})[)\]]", text)}
    acronyms = {word for word in bracketed if _kind(word) is not _Kind.COMMON}
    return [_recase(text, acronyms) if lost else text for text, lost in zip(passages, flat, strict=True)]


def _is_shouted(text: str) -> bool:
    if re.search("[a-z]{2} [a-z]{2}", text):
        return False
    words = WORD.findall(text)
    return len(words) >= FEWEST_WORDS and sum(map(str.isupper, words)) >= SHOUTED_SHARE * len(words)


def _recase(text: str, acronyms: set[str]) -> str:
    found = list(WORD.finditer(text))
    words = [match[0].lower() for match in found]
    ends = [0, *(match.end() for match in found)]
    gaps = [text[end : match.start()] for end, match in zip(ends, found, strict=False)]
    kinds = [_Kind.ACRONYM if word in acronyms else _kind(word) for word in words]
    _find_longer_names(words, gaps, kinds)
    parts = []
    for index, (match, word, gap, kind) in enumerate(zip(found, words, gaps, kinds, strict=True)):
        abbreviated = words[index - 1] in TITLES | COMPANY_ENDINGS or len(words[index - 1]) == 1
        opens = index == 0 or gap.endswith("-- ") or (SENTENCE_END.search(gap) and not abbreviated)
        is_initial = len(word) == 1 and text[match.end() : match.end() + 1] == "."
        if word in CLITICS and (gap.endswith("'") or gap[-1:].isdigit()):
            cased = word
        elif kind is _Kind.ACRONYM or is_initial:
            cased = word.upper()
        else:
            cased = word.capitalize() if opens or kind is _Kind.NAME else word
        parts += [gap, cased if len(cased) == len(match[0]) else match[0]]
    return "".join([*parts, text[ends[-1] :]])


def _find_longer_names(words: list[str], gaps: list[str], kinds: list[_Kind]) -> None:
    """Common words are part of a name where their neighbours say so."""

    def name(indexes: range) -> None:
        for index in indexes:
            if kinds[index] in (_Kind.COMMON, _Kind.EITHER):
                kinds[index] = _Kind.NAME

    for index, word in enumerate(words):
        for size in (3, 2):
            if _is_known_name(" ".join(words[index : index + size])):
                name(range(index, min(index + size, len(words))))
        if index and kinds[index] is _Kind.ACRONYM and gaps[index] in (" (", " ["):
            name(_spelled_out(words, gaps, kinds, index))
        elif index and kinds[index - 1] is _Kind.ACRONYM and gaps[index] in (" (", " ["):
            ends = (end for end in range(index + 1, len(words)) if gaps[end] not in (" ", "-", "'"))
            name(range(index, next(ends, len(words))))
        elif index and word in COMPANY_ENDINGS and gaps[index] in (" ", ", "):
            name(range(index - 1, index))
        elif index and words[index - 1] in TITLES and gaps[index] == ". ":
            name(range(index, index + 1))
    for index in (*range(1, len(words)), *range(len(words) - 1, 0, -1)):
        if gaps[index] == " " and {kinds[index - 1], kinds[index]} == {_Kind.NAME, _Kind.EITHER}:
            name(range(index - 1, index + 1))


def _spelled_out(words: list[str], gaps: list[str], kinds: list[_Kind], acronym: int) -> range:
    """The words that an acronym in brackets stands for. A translated name has them in another order."""
    first = acronym
    letters = min(len(words[acronym]), LONGEST_NAME)
    while first and letters and (first == acronym or gaps[first] in (" ", "-", "'")):
        if kinds[first - 1] is not _Kind.FUNCTION:
            letters -= 1
        elif words[first - 1] not in ("of", "for", "and", "s"):
            break
        first -= 1
    return range(first, acronym)


@lru_cache(REMEMBERED_WORDS)
def _is_known_name(phrase: str) -> bool:
    senses = wordnet().senses(phrase, "n")
    return " " in phrase and bool(senses) and all(sense.is_name for sense in senses)


@lru_cache(REMEMBERED_WORDS)
def _kind(word: str) -> _Kind:
    if word in TITLES or word in COMPANY_ENDINGS or word == "i":
        return _Kind.NAME
    if word in CLITICS | NEGATED | PARTICLES or (word in STOP_WORDS and not _is_also_noun(word)):
        return _Kind.FUNCTION
    senses = [
        sense for form in sorted(stems(word)) for pos in "nvar" for sense in wordnet().senses(form, pos)
    ]
    names = [sense for sense in senses if sense.is_name]
    if not senses:
        return _Kind.NAME if _is_sayable(word) else _Kind.ACRONYM
    if len(names) == len(senses):
        return _Kind.ACRONYM if len(word) > 2 and all(s.spelling.isupper() for s in names) else _Kind.NAME
    common_uses = sum(sense.count for sense in senses if not sense.is_name)
    if names and sum(sense.count for sense in names) >= common_uses:
        return _Kind.NAME
    if common_uses == 0 or (names and common_uses < OFTEN):
        return _Kind.EITHER
    return _Kind.COMMON


def _is_also_noun(stop_word: str) -> bool:
    return len(stop_word) > 3 and frequency(stop_word, "n") >= OFTEN


def _is_sayable(word: str) -> bool:
    return len(word) > 4 or not re.search(r"^[^aeiouy]{3}|^[^aeiouy]*$|[^aeiouy]{3}$", word)
