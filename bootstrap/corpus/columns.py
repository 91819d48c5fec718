"""An analysed corpus as flat arrays. A token is an index into its columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import Ints, Mask


class Pos(IntEnum):
    OTHER = 0
    NOUN = 1
    NAME = 2
    PRONOUN = 3
    VERB = 4
    ADJECTIVE = 5
    NUMBER = 6
    PUNCTUATION = 7


class Status(IntEnum):
    """How a text puts a fact forward. Where several apply, the highest holds."""

    STATED = 0
    PLANNED = 1
    POSSIBLE = 2
    CONDITIONAL = 3
    DENIED = 4


STRING_COLUMNS = ("word", "lemma", "verb", "label", "dep", "edge_relation")
EDGE_COLUMNS = ("edge_source", "edge_relation", "edge_target")
NOT_TOKEN_COLUMNS = ("strings", "digests", "document_sizes", "sentence_sizes", "sentence_hash", *EDGE_COLUMNS)
SHORTEST_QUOTE = 10
"""Tokens. Shorter sentences recur by chance, though not two in a row."""


@dataclass(frozen=True, eq=False)
class Corpus:
    strings: list[str]
    """Sorted, and "" comes first, so that 0 in a string column means none."""
    digests: list[str]
    document_sizes: Ints
    """Sentences in each document."""
    sentence_sizes: Ints
    sentence_hash: Ints

    start: Ints
    end: Ints
    """Characters of the token's own document."""
    word: Ints
    """In lower case, as are lemmas and verbs."""
    lemma: Ints
    verb: Ints
    """Of verbs and event nouns: *step down*; *appoint* for "appointment"."""
    label: Ints
    """The entity label, on the head of a name."""
    pos: Ints
    dep: Ints
    head_step: Ints
    """Steps are counted in tokens from this one, so that they hold wherever the document lies."""
    is_mention: Mask
    """Whether it heads a phrase that can fill a role."""
    first_step: Ints
    last_step: Ints
    referent_step: Ints
    status: Ints

    edge_source: Ints
    """Sorted."""
    edge_relation: Ints
    edge_target: Ints

    def __len__(self) -> int:
        return len(self.word)

    def id(self, string: str) -> int:
        """-1, which no column holds, if the corpus lacks the string."""
        index = bisect_left(self.strings, string)
        return index if string and self.strings[index : index + 1] == [string] else -1

    def texts(self, ids: Ints) -> list[str]:
        return [self.strings[index] for index in ids.tolist()]

    def referent(self, tokens: Ints) -> Ints:
        """The best name of what each token refers to, or the token itself."""
        return tokens + self.referent_step[tokens]

    @cached_property
    def sentence_bounds(self) -> Ints:
        """Sentence s is the tokens from `[s]` up to `[s + 1]`."""
        return _bounds(self.sentence_sizes)

    @cached_property
    def document_bounds(self) -> Ints:
        return self.sentence_bounds[_bounds(self.document_sizes)]

    def sentence_of(self, tokens: Ints) -> Ints:
        return self.sentence_bounds.searchsorted(tokens, "right") - 1

    def document_of(self, tokens: Ints) -> Ints:
        return self.document_bounds.searchsorted(tokens, "right") - 1

    @cached_property
    def document_numbers(self) -> dict[str, int]:
        return {digest: number for number, digest in enumerate(self.digests)}

    def head_of(self, document: int, start: int, end: int) -> int | None:
        """The token that heads these characters of a document."""
        first, stop = self.document_bounds[document : document + 2].tolist()
        inside = range(
            first + bisect_right(self.end[first:stop], start),
            first + bisect_left(self.start[first:stop], end),
        )

        def height(token: int) -> tuple[bool, bool, int]:
            step = int(self.head_step[token])
            return bool(self.is_mention[token]), step == 0 or token + step not in inside, token

        return max(inside, key=height, default=None)

    def is_evidence(self, tokens: Ints) -> Mask:
        """False in a sentence that only repeats an earlier one, as a quoted reply or a reprint does."""
        return self._is_original[self.sentence_of(tokens)]

    @cached_property
    def _is_original(self) -> Mask:
        repeats = np.ones(len(self.sentence_hash), bool)
        repeats[np.unique(self.sentence_hash, return_index=True)[1]] = False
        documents = np.arange(len(self.document_sizes)).repeat(self.document_sizes)
        pairs = repeats[1:] & repeats[:-1] & (documents[1:] == documents[:-1])
        copied = repeats & (self.sentence_sizes >= SHORTEST_QUOTE)
        copied[1:] |= pairs
        copied[:-1] |= pairs
        return ~copied

    def arrays(self) -> dict[str, NDArray[Any]]:
        packed = {name: np.frombuffer("\n".join(getattr(self, name)).encode(), np.uint8) for name in _LISTS}
        return {field.name: getattr(self, field.name) for field in fields(self)} | packed

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Corpus:
        columns: dict[str, Any] = {name: arrays[name].tobytes().decode().split("\n") for name in _LISTS}
        return cls(**{**arrays, **columns})


_LISTS = ("strings", "digests")
TOKEN_COLUMNS = tuple(field.name for field in fields(Corpus) if field.name not in NOT_TOKEN_COLUMNS)


def gather(parts: Sequence[Corpus], digests: Sequence[str]) -> Corpus:
    """One corpus of just these documents, in this order, from whichever parts hold them."""
    for part in parts:
        if part.digests == list(digests):
            return part
    strings = sorted({string for part in parts for string in part.strings})
    ids = {string: index for index, string in enumerate(strings)}
    new_ids = {part: np.array([ids[string] for string in part.strings], np.int32) for part in parts}
    runs = _runs(parts, digests)
    new_starts = _bounds(np.array([run.tokens.stop - run.tokens.start for run in runs])).tolist()

    def pieces(name: str) -> Iterator[NDArray[Any]]:
        yield getattr(parts[0], name)[:0]
        for run, new_start in zip(runs, new_starts, strict=False):
            piece = getattr(run.part, name)[run.rows(name)]
            if name in STRING_COLUMNS:
                yield new_ids[run.part][piece]
            else:
                yield piece + (new_start - run.tokens.start) if name in EDGE_COLUMNS else piece

    names = (field.name for field in fields(Corpus) if field.name not in _LISTS)
    return Corpus(strings, list(digests), **{name: np.concatenate(list(pieces(name))) for name in names})


class _Run:
    """Documents that lie side by side in a part, and will in the whole."""

    def __init__(self, part: Corpus, first: int, stop: int) -> None:
        self.part, self.documents = part, slice(first, stop)
        bounds = part.document_bounds[[first, stop]]
        self.tokens = slice(*bounds.tolist())
        self.sentences = slice(*part.sentence_bounds.searchsorted(bounds).tolist())
        self.edges = slice(*part.edge_source.searchsorted(bounds.astype(part.edge_source.dtype)).tolist())

    def rows(self, column: str) -> slice:
        if column in TOKEN_COLUMNS:
            return self.tokens
        if column in EDGE_COLUMNS:
            return self.edges
        return self.documents if column == "document_sizes" else self.sentences


def _runs(parts: Sequence[Corpus], digests: Sequence[str]) -> list[_Run]:
    homes = {digest: (part, number) for part in parts for number, digest in enumerate(part.digests)}
    runs: list[tuple[Corpus, int, int]] = []
    for part, number in map(homes.__getitem__, digests):
        goes_on = runs and runs[-1][0] is part and runs[-1][2] == number
        runs.append((part, runs.pop()[1] if goes_on else number, number + 1))
    return [_Run(*run) for run in runs]


def _bounds(sizes: Ints) -> Ints:
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
