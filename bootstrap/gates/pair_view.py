"""Pairs of fillers in one sentence, and what lies between them in the text and in the parse."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, distinct_rows, spread
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.gates.pair_links import Links, shortest_links
from seedbed.bootstrap.patterns.fillers import filler_bounds, filler_keys
from seedbed.bootstrap.patterns.matcher import Matcher, Matches
from seedbed.bootstrap.patterns.pattern import LATER, Constraint, Node, sequence

SIDES = ("first", "second")
_ANYWHERE = sequence([Node(role=SIDES[0]), Node(LATER, role=SIDES[1])])
_SLOTS = tuple(_ANYWHERE.nodes)


class Tokens(NamedTuple):
    """Any number of tokens for each pair: the pair's row, and the token."""

    rows: Ints
    tokens: Ints

    def where(self, kept: Mask) -> Tokens:
        return Tokens(self.rows[kept], self.tokens[kept])


class Keys(NamedTuple):
    """One side's distinct fillers as term keys, and each pair's place among them."""

    texts: list[str]
    places: Ints


@dataclass(frozen=True, eq=False)
class PairView:
    """Nothing here depends on the pattern that found a pair, so that all patterns score it alike."""

    matcher: Matcher
    types: tuple[Constraint, Constraint]
    heads: Ints
    """A row for each pair, and a column for each side."""

    def __len__(self) -> int:
        return len(self.heads)

    def where(self, rows: Mask | Ints) -> PairView:
        return PairView(self.matcher, self.types, self.heads[rows])

    @property
    def corpus(self) -> Corpus:
        return self.matcher.corpus

    @cached_property
    def in_order(self) -> Mask:
        """Whether the first filler comes first in the text."""
        return self.heads[:, 0] < self.heads[:, 1]

    @cached_property
    def sentences(self) -> Ints:
        return self.corpus.sentence_of(self.heads[:, 0])

    @cached_property
    def spans(self) -> Ints:
        """The first and last token of the words that matched, by side, end and row."""
        found = (filler_bounds(self.matcher, self._matches, slot) for slot in _SLOTS)
        return np.array([[bounds.mention_first, bounds.mention_last] for bounds in found])

    @cached_property
    def keys(self) -> tuple[Keys, Keys]:
        def side(slot: str) -> Keys:
            seen: dict[str, int] = {}
            places = [
                seen.setdefault(key, len(seen)) for key in filler_keys(self.matcher, self._matches, slot)
            ]
            return Keys(list(seen), np.array(places, np.int64))

        return side(_SLOTS[0]), side(_SLOTS[1])

    @cached_property
    def distinct(self) -> tuple[list[tuple[str, str]], Ints]:
        """The distinct pairs of keys, and each row's place among them."""
        one, other = self.keys
        table = np.column_stack([one.places, other.places])
        firsts, places = distinct_rows(table)
        return [(one.texts[a], other.texts[b]) for a, b in table[firsts].tolist()], places

    @cached_property
    def gap(self) -> tuple[Ints, Ints]:
        """Where the tokens between the two start and stop."""
        start = np.where(self.in_order, self.spans[0, 1], self.spans[1, 1]) + 1
        return start, np.maximum(start, np.where(self.in_order, self.spans[1, 0], self.spans[0, 0]))

    @cached_property
    def between(self) -> Tokens:
        return Tokens(*spread(*self.gap))

    def beside(self, tokens: Ints) -> Tokens:
        """Of one token for each pair, those that lie in its sentence."""
        bounds = self.corpus.sentence_bounds
        inside = (tokens >= bounds[self.sentences]) & (tokens < bounds[self.sentences + 1])
        return Tokens(np.arange(len(self)), tokens).where(inside)

    def gap_words(self, longest: int) -> Tokens:
        """For the pairs with no more between them than this: the words, padded with zeros."""
        start, stop = self.gap
        rows = np.flatnonzero(stop - start <= longest)
        tokens = start[rows, None] + np.arange(longest)
        words = self.corpus.word[np.minimum(tokens, len(self.corpus) - 1)]
        return Tokens(rows, np.where(tokens < stop[rows, None], words, 0))

    @cached_property
    def path(self) -> Tokens:
        """The words that the parse passes from one to the other. The items of a list count as one."""
        rows, ends = np.arange(len(self)), self.heads.copy()
        depths = np.column_stack([self._depth(ends[:, side]) for side in (0, 1)])
        found = [Tokens(rows[:0], rows[:0])]
        while (apart := (ends[:, 0] != ends[:, 1]) & depths.any(axis=1)).any():
            rows, ends, depths = rows[apart], ends[apart], depths[apart]
            climbers = np.arange(len(rows)), depths.argmax(axis=1)
            is_listed = self.corpus.dep[ends[climbers]] == self.corpus.id("conj")
            ends[climbers] += self.corpus.head_step[ends[climbers]]
            depths[climbers] -= 1
            found.append(Tokens(rows, ends[climbers]).where(~is_listed & (ends[:, 0] != ends[:, 1])))
        rows, tokens = map(np.concatenate, zip(*found, strict=True))
        within = (self.spans[:, 0, rows] <= tokens) & (tokens <= self.spans[:, 1, rows])
        return Tokens(rows, tokens).where(~(within[0] | within[1]))

    @cached_property
    def links(self) -> list[Links]:
        return list(shortest_links(self.corpus, self.heads))

    @cached_property
    def list_heads(self) -> Ints:
        return self.list_head(self.heads)

    def list_head(self, tokens: Ints) -> Ints:
        """The first item of the list or apposition that each token is in, which the parse attaches."""
        joints = [self.corpus.id("conj"), self.corpus.id("appos")]
        while (steps := self.corpus.head_step[tokens] * np.isin(self.corpus.dep[tokens], joints)).any():
            tokens = tokens + steps
        return tokens

    def count(self, found: Tokens) -> Ints:
        return np.bincount(found.rows, minlength=len(self))

    @cached_property
    def _matches(self) -> Matches:
        return Matches(self.corpus, _ANYWHERE, dict(zip(SIDES, self.types, strict=True)), self.heads)

    def _depth(self, tokens: Ints) -> Ints:
        depth = np.zeros(len(tokens), np.int64)
        while (steps := self.corpus.head_step[tokens]).any():
            depth, tokens = depth + (steps != 0), tokens + steps
        return depth
