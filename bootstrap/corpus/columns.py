"""An analysed corpus as flat arrays. A token is an index into its columns."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import Ints, Mask, spread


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
"""Tokens. Shorter sentences recur by chance."""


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
        return np.searchsorted(self.sentence_bounds, tokens, side="right") - 1

    def document_of(self, tokens: Ints) -> Ints:
        return np.searchsorted(self.document_bounds, tokens, side="right") - 1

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
        original = self.sentence_sizes < SHORTEST_QUOTE
        original[np.unique(self.sentence_hash, return_index=True)[1]] = True
        return original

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
    new_ids = [np.array([ids[string] for string in part.strings], np.int32) for part in parts]
    known = {digest: index for index, digest in enumerate(d for part in parts for d in part.digests)}
    documents = np.array([known[digest] for digest in digests], np.int64)

    def whole(name: str) -> Ints:
        columns = [getattr(part, name) for part in parts]
        if name in STRING_COLUMNS:
            columns = [new[column] for new, column in zip(new_ids, columns, strict=True)]
        elif name in EDGE_COLUMNS:
            shifts = _bounds(np.array([len(part) for part in parts])).tolist()
            columns = [column + shift for shift, column in zip(shifts, columns, strict=False)]
        return np.concatenate(columns)

    def rows(bounds: Ints) -> tuple[Ints, Ints]:
        return spread(bounds[documents], bounds[documents + 1])

    sentence_bounds = _bounds(whole("document_sizes"))
    token_bounds = _bounds(whole("sentence_sizes"))[sentence_bounds]
    sentences, tokens = rows(sentence_bounds)[1], rows(token_bounds)[1]
    owners, edges = rows(np.searchsorted(whole("edge_source"), token_bounds))
    shifts = (_bounds(np.diff(token_bounds)[documents])[:-1] - token_bounds[documents]).astype(np.int32)[
        owners
    ]
    columns: dict[str, Any] = {name: whole(name)[tokens] for name in TOKEN_COLUMNS}
    return Corpus(
        strings=strings,
        digests=list(digests),
        document_sizes=whole("document_sizes")[documents],
        sentence_sizes=whole("sentence_sizes")[sentences],
        sentence_hash=whole("sentence_hash")[sentences],
        edge_source=whole("edge_source")[edges] + shifts,
        edge_relation=whole("edge_relation")[edges],
        edge_target=whole("edge_target")[edges] + shifts,
        **columns,
    )


def _bounds(sizes: Ints) -> Ints:
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
