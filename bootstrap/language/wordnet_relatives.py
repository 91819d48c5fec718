"""The words that WordNet puts near a word: its synonyms, its kinds, its derivations, what it is a kind of."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from seedbed.bootstrap.language.wordnet import wordnet

DEEPEST_KIND = 3


class Link(StrEnum):
    SYNONYM = "a synonym of"
    KIND = "a kind of"
    DERIVED = "derived from"
    BROADER = "broader than"
    GLOSS = "in the definition of"
    DEFINED = "defined with"


class Relative(NamedTuple):
    word: str
    pos: str
    link: Link
    is_sure: bool
    """Whether the link joins the commonest senses of both words."""


def relatives(word: str, pos: str) -> list[Relative]:
    """Through each plausible sense of the word."""
    return [
        near._replace(is_sure=near.is_sure and not rank)
        for rank, sense in enumerate(wordnet().plausible_senses(word, pos))
        for near in relatives_of_sense(sense.synset)
        if (near.word, near.pos) != (word, pos)
    ]


@lru_cache(1000)
def relatives_of_sense(synset: str) -> tuple[Relative, ...]:
    found: list[Relative] = []
    for below, steps in wordnet().steps_down(synset).items():
        if steps <= DEEPEST_KIND:
            found += _words(below, Link.KIND if steps else Link.SYNONYM)
    found += [derived for near in found if near.link is Link.SYNONYM for derived in _derived(near, synset)]
    found += [near for above in wordnet().parents(synset) for near in _words(above, Link.BROADER)]
    return tuple(found)


def part_of_speech(synset: str) -> str:
    return synset.rsplit(".", 2)[1]


def _words(synset: str, link: Link) -> Iterator[Relative]:
    """Those that a reader would take in this sense: not *remove* for murder."""
    pos = part_of_speech(synset)
    for word in wordnet().words(synset):
        senses = [sense.synset for sense in wordnet().plausible_senses(word, pos)]
        if synset in senses:
            yield Relative(word, pos, link, synset == senses[0])


def _derived(source: Relative, synset: str) -> Iterator[Relative]:
    for sense in wordnet().senses(source.word, source.pos):
        for entry in sense.derived if sense.synset == synset else ():
            word, pos = entry.replace("_", " ").rsplit(".", 1)
            if pos in "nv":
                yield Relative(word, pos, Link.DERIVED, source.is_sure)
