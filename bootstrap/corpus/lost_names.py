"""Finds the names in text that has lost its case, from WordNet and from each word's neighbours."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from seedbed.bootstrap.corpus.word_kinds import Kind, kind_of
from seedbed.bootstrap.language.given_names import PLAIN_SURNAMES, is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech, stem, words
from seedbed.bootstrap.language.name_words import (
    FACILITY_ENDINGS,
    HONORIFICS,
    LEGAL_FORMS,
    MONTHS,
    PARTICLES,
    POSTS,
    label_of_instance,
    label_of_noun,
)
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

LONGEST_NAME = 8
LINKS = words("of for and s de del")
BODIES = words("""
    airlines alliance association bank brigade cartel college commission committee corporation council
    federation foundation front group holdings hospital industries institute league movement party systems
    technologies union university
""")
"""Each often ends a name. *Army* and *government* more often follow one."""


class Line:
    """A passage's words, the gap before each, and what each is taken for so far."""

    def __init__(self, text: str, matches: list[re.Match[str]]) -> None:
        self.text, self.matches = text, matches
        self.words = [match[0].lower() for match in matches]
        ends = [0, *(match.end() for match in matches)]
        self.gaps = [text[end : match.start()] for end, match in zip(ends, matches, strict=False)]
        self.kinds = list(map(kind_of, self.words))

    def find_names(self) -> Iterator[tuple[str, ...]]:
        """Yields those that brackets make certain, and their acronyms, for the rest of the document."""
        for index, (word, gap) in enumerate(zip(self.words, self.gaps, strict=True)):
            if index and gap in (" (", " ["):
                yield from self._bracketed(index)
            elif word in MONTHS and self._is_dated(index):
                self.kinds[index] = Kind.NAME
            elif word in PLAIN_SURNAMES and gap == " " and self._is_given(index - 1):
                self._name([index - 1, index])
            if index and gap == " " and word in _second_words(self.words[index - 1]):
                self._known_name(index - 1)
        kinds, name = self.kinds, Kind.NAME
        for index in (*range(1, len(kinds)), *range(len(kinds) - 1, 0, -1)):
            if kinds[index] is name or kinds[index - 1] is name:
                self._spread(index)

    def repeat(self, known: set[tuple[str, ...]], openers: set[str]) -> None:
        """Marks the names found anywhere in the document. `openers` holds their first words."""
        for index in [index for index, word in enumerate(self.words) if word in openers]:
            if (self.words[index],) in known:
                self.kinds[index] = Kind.ACRONYM
            for stop in range(index + 2, index + 2 * LONGEST_NAME):
                if tuple(self.words[index:stop]) in known:
                    self._name(range(index, min(stop, len(self.words))))

    def _name(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            if self.kinds[index] in (Kind.COMMON, Kind.EITHER) or self.words[index] == "front":
                self.kinds[index] = Kind.NAME

    def _is_dated(self, index: int) -> bool:
        following = self.text[self.matches[index].end() : self.matches[index].end() + 2]
        return bool(re.search(r"\d $", self.gaps[index]) or re.match(r" \d", following))

    def _is_joined(self, index: int) -> bool:
        return index < len(self.words) and self.gaps[index] in (" ", "-", "'", "' ")

    def _is_given(self, index: int) -> bool:
        is_noun = index > 0 and self.words[index - 1] in ("a", "the", "to")
        return index >= 0 and is_given_name(self.words[index]) and self.words[index] != "will" and not is_noun

    def _known_name(self, first: int) -> None:
        for stop in range(first + 2, min(first + 4, len(self.words)) + 1):
            if _is_known_name(" ".join(self.words[first:stop])):
                self.kinds[first] = Kind.NAME
                self._name(range(first, stop))

    def _bracketed(self, first: int) -> Iterator[tuple[str, ...]]:
        """Either "liberation front (lf)" or "lf (liberation front)"."""
        stop = first + 1
        while self._is_joined(stop) and stop - first < 2 * LONGEST_NAME:
            stop += 1
        acronym = self.words[first if stop == first + 1 else first - 1]
        spelled = self._spelled_before(first) if stop == first + 1 else range(first, stop)
        initials = {self.words[index][0] for index in spelled if self.kinds[index] is not Kind.FUNCTION}
        # A translated name has its initials in another order, and may lack some.
        fits = len(initials & set(acronym)) >= (2 if kind_of(acronym) is not Kind.ACRONYM else 1)
        fits |= stop == first + 1 and len(acronym) < 5 and not parts_of_speech(acronym)
        if fits and 1 < len(acronym) <= LONGEST_NAME + 2 and kind_of(acronym) is not Kind.FUNCTION:
            yield (acronym,)
            if len(initials & set(acronym)) > 1 and any(
                _names_a_body(self.words[index]) for index in spelled
            ):
                yield tuple(self.words[spelled.start : spelled.stop])

    def _spelled_before(self, acronym: int) -> range:
        first, letters = acronym, len(self.words[acronym])
        while first and (first == acronym or self._is_joined(first)):
            word, kind = self.words[first - 1], self.kinds[first - 1]
            if kind is not Kind.FUNCTION and (letters > 0 or kind is Kind.NAME):
                letters -= 1
            elif word not in LINKS or letters <= 0:
                break
            first -= 1
        while first < acronym and self.words[first] in LINKS:
            first += 1
        return range(first, acronym)

    def _spread(self, index: int) -> None:
        """One of this word and the one before is in a name. Is the other?"""
        before, word, gap = self.words[index - 1], self.words[index], self.gaps[index]
        if gap in (" ", ". ") and before in HONORIFICS:
            self._name([index])
        elif gap in (" ", ", ") and word in LEGAL_FORMS:
            self._name([index - 1])
        elif gap != " " or before in MONTHS or word in MONTHS:
            return
        elif self.kinds[index] is Kind.NAME:
            if before in ("la", "las", "los") and self.kinds[max(index - 2, 0)] is not Kind.NAME:
                self.kinds[index - 1] = Kind.NAME
            elif (
                is_given_name(before)
                or (self._is_post(index - 1) and not _is_known(word))
                or (self.kinds[index - 1] is Kind.EITHER and _may_be_surname(before) and not _is_known(word))
            ):
                self._name([index - 1])
        elif "a" not in parts_of_speech(before) or is_given_name(before):
            self._continue(index)

    def _is_post(self, index: int) -> bool:
        """By itself: *Minister Roe*, but *defence minister Roe*."""
        is_modified = index and self.gaps[index] == " " and self.kinds[index - 1] is Kind.COMMON
        return self.words[index] in POSTS and not (
            is_modified and "n" in parts_of_speech(self.words[index - 1])
        )

    def _continue(self, index: int) -> None:
        """A name goes on through a surname, or through plain words up to an ending such as *Front*."""
        word, before = self.words[index], self.words[index - 1]
        is_rare = (
            self.kinds[index] is Kind.EITHER and not _is_known(before) and not label_of_noun(stem(word, "n"))
        )
        if _may_be_surname(word) and (is_given_name(before) or is_rare):
            self._name([index])
        for last in range(index, index + 3):
            if not self._is_joined(last) or self.words[last].endswith(("ed", "ing")):
                return
            if self.words[last] in BODIES or (last == index and word in FACILITY_ENDINGS):
                self._name(range(index, last + 1))
            elif self.kinds[last] is Kind.FUNCTION:
                return


def _names_a_body(word: str) -> bool:
    return word in BODIES or label_of_noun(word) == "ORG" or word in ("center", "centre", "office", "service")


def _is_known(word: str) -> bool:
    """As a place or a people, which a post or a rare word may well stand before."""
    return "a" in parts_of_speech(word) or (label_of_instance(word) == "GPE" and not is_given_name(word))


@lru_cache(REMEMBERED_WORDS)
def _may_be_surname(word: str) -> bool:
    is_inflected = stem(word, "v") != word and "v" in parts_of_speech(word)
    is_role = label_of_noun(stem(word, "n")) == "ORG" or word in ("today", "yesterday", "tomorrow", "tonight")
    return "n" in parts_of_speech(word) and not is_inflected and not is_role


@lru_cache(REMEMBERED_WORDS)
def _second_words(first: str) -> frozenset[str]:
    """Of WordNet's phrases that start with this word. It spares most look-ups, which are slow."""
    if kind_of(first) is Kind.FUNCTION and first not in PARTICLES:
        return frozenset()
    return frozenset(phrase.split()[1] for phrase in wordnet().phrases(first, "n"))


@lru_cache(REMEMBERED_WORDS)
def _is_known_name(phrase: str) -> bool:
    senses = wordnet().senses(phrase, "n")
    return bool(senses) and all(sense.is_name for sense in senses)
