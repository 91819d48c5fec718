"""Where a scenario's first two roles stand in one sentence. Every pair learner starts from this."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask, distinct_rows, join, spread
from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.gates.gate import Check, Gate
from seedbed.bootstrap.gates.pair_view import PairView
from seedbed.bootstrap.learners.interface import Outcome, Start
from seedbed.bootstrap.patterns.english import describe
from seedbed.bootstrap.patterns.matcher import ABSENT, LONGEST_GAP
from seedbed.bootstrap.patterns.pattern import LATER, Kind, Node, Pattern, Term, sequence

MOST_PARTNERS = 12
"""On each side of a filler. Only a table or a long list has more in one sentence."""
MOST_INSTANCES = 150_000
"""Past this, learning reads a sample of the documents, with all that hold a seed or a mark."""


class Pairing:
    """An instance is two fillers in one sentence. A pair is all the instances with the same two texts."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self.scenario = scenario = start.seeding.scenario
        self.matcher, self.corpus = start.seeding.matcher, start.seeding.matcher.corpus
        first, second, *_ = scenario.roles
        self.roles = first, second
        self.types = scenario.roles[first], scenario.roles[second]
        self._hits = {
            pair: start.seeding.pair_hits(pair) for pair in (*scenario.pairs, *scenario.negative_pairs)
        }
        # A seed's sentence teaches even where the tagger mislabelled its names.
        told = np.vstack([*self._hits.values(), self._marked[0]])
        self.documents, typed = self._sample(self.corpus.document_of(told[:, 0]))
        heads = np.vstack([typed, told]).astype(np.int64)
        firsts = distinct_rows(heads)[0]
        view = PairView(self.matcher, self.types, heads[firsts])
        usable = (view.spans[0, 1] < view.spans[1, 0]) | (view.spans[1, 1] < view.spans[0, 0])
        usable &= (self.corpus.status[view.heads] != Status.DENIED).all(axis=1)
        self.view = view.where(usable)
        self.is_typed = firsts[usable] < len(typed)
        """Whether both fillers satisfy their roles, so that a pattern can extract them."""
        self.pairs, self.pair_of = self.view.distinct
        self.shares = np.bincount(self.pair_of)[self.pair_of] ** -0.5
        """What each instance counts for: a pair that is stated often is worth more than one, but not many."""

    def __len__(self) -> int:
        return len(self.view)

    @cached_property
    def seeds(self) -> dict[str, Ints]:
        """The instances of each seed pair that has any, by the words to cite it by."""
        found = {" / ".join(pair): self.rows(self._hits[pair]) for pair in self.scenario.pairs}
        return {seed: rows for seed, rows in found.items() if len(rows)}

    @cached_property
    def negatives(self) -> Ints:
        """The instances of the negative pairs."""
        return self.rows(
            np.vstack([self.view.heads[:0], *(self._hits[pair] for pair in self.scenario.negative_pairs)])
        )

    @cached_property
    def marks(self) -> tuple[Ints, Mask]:
        """The instances that a reviewer marked, and whether each was called right the last time."""
        heads, rights = self._marked
        places, rows = self._find(heads)
        rows, lasts = np.unique(rows[::-1], return_index=True)
        return rows, rights[places][::-1][lasts]

    @cached_property
    def mirrors(self) -> Ints:
        """For each instance, the one with its two fillers swapped, or else itself."""
        found = np.arange(len(self))
        rows, swapped = self._find(self.view.heads[:, ::-1])
        found[rows] = swapped
        return found

    def rows(self, heads: Ints) -> Ints:
        """The instances among these rows of two head tokens."""
        return np.unique(self._find(heads)[1])

    def matching(self, pattern: Pattern) -> Ints:
        """The instances that a pattern matches. None, if it lacks one of the two roles."""
        if not (slots := self.slots(pattern)):
            return np.zeros(0, np.int64)
        matches = self.start.seeding.matches(pattern)
        heads = np.column_stack([matches.column(slot) for slot in slots])
        return self.rows(heads[(heads != ABSENT).all(axis=1)])

    def slots(self, pattern: Pattern) -> tuple[str, ...]:
        named = {role: slot for slot, role in pattern.roles.items()}
        return tuple(named[role] for role in self.roles) if named.keys() >= set(self.roles) else ()

    def checks(self, pattern: Pattern, gate: Gate) -> tuple[Check, ...]:
        return (Check(self.slots(pattern), gate),)

    def phrase(
        self,
        in_order: bool,
        middle: Sequence[Node],
        *,
        before: Sequence[Node] = (),
        after: Sequence[Node] = (),
        gapped: bool = False,
    ) -> Pattern:
        """The two roles in a sequence. With `gapped`, other words may come between its parts."""
        one, other = self.roles if in_order else self.roles[::-1]
        return sequence([*before, Node(role=one), *middle, Node(LATER * gapped, role=other), *after])

    def literals(self, words: Iterable[int]) -> list[Node]:
        """Zeros are padding."""
        return [Node(terms=(Term(Kind.WORD, self.corpus.strings[word]),)) for word in words if word]

    @cached_property
    def anywhere(self) -> dict[bool, Pattern]:
        """The two patterns that find every instance, by whether the first role comes first."""
        return {in_order: self.phrase(in_order, (), gapped=True) for in_order in (True, False)}

    def pairs_in(self, rows: Ints | Mask) -> Ints:
        return np.unique(self.pair_of[rows])

    def by_pair(self, values: Floats) -> Floats:
        """The highest of each pair's values."""
        best = np.full(len(self.pairs), -np.inf)
        np.maximum.at(best, self.pair_of, values)
        return best

    def relevance(self, confidence: Floats) -> Floats:
        """Of each document: mostly the chance that it states some pair, given each instance's chance."""
        doubt = np.log1p(-np.minimum(confidence, 0.99))
        documents = self.corpus.document_of(self.view.heads[:, 0])
        stated = 1 - np.exp(np.bincount(documents, doubt, len(self.corpus.digests)))
        relevance = 0.8 * stated + 0.2 * self.start.seeding.density
        for document, relevant in self.start.relevant.items():
            relevance[document] = relevant
        return relevance

    def coverage(self, rows: Ints | Mask) -> float:
        return len(np.unique(self.corpus.document_of(self.view.heads[rows, 0]))) / int(self.documents.sum())

    @property
    def notes(self) -> list[str]:
        """What a user should know of the seeds and the corpus."""
        notes = []
        if mistyped := [seed for seed, rows in self.seeds.items() if not self.is_typed[rows].any()]:
            wanted = " and ".join(
                f"{role} takes {describe(terms)}" for role, terms in zip(self.roles, self.types, strict=True)
            )
            notes.append(
                f"These pairs are in the text but do not fit their roles: {'; '.join(mistyped)}. {wanted}."
            )
        if not self.documents.all():
            notes.append(f"Pairs were learned from a sample of {self.documents.sum():,} documents.")
        return notes

    def nothing(self) -> Outcome:
        """For a corpus that gives no start."""
        lacking = "a seed pair" if self.is_typed.any() else f"fillers of both {' and '.join(self.roles)}"
        return Outcome(
            [], self.relevance(np.zeros(len(self))), f"no sentence has {lacking}", notes=self.notes
        )

    @cached_property
    def _marked(self) -> tuple[Ints, Mask]:
        fillers = ((dict(mark.fillers), mark.right) for mark in self.start.marks)
        found = [
            (*map(heads.get, self.roles), right)
            for heads, right in fillers
            if heads.keys() >= set(self.roles)
        ]
        table = np.array(found, np.int64).reshape(-1, 3)
        table = table[self.corpus.sentence_of(table[:, 0]) == self.corpus.sentence_of(table[:, 1])]
        return table[:, :2], table[:, 2] > 0

    def _find(self, heads: Ints) -> tuple[Ints, Ints]:
        place = np.array([len(self.corpus), 1])
        return join(heads @ place, self.view.heads @ place)

    def _sample(self, needed: Ints) -> tuple[Mask, Ints]:
        """Which documents are read, and the heads of the instances in them."""
        corpus = self.corpus
        one, other = map(self.matcher.constraints.tokens, self.types)
        one = one[corpus.is_evidence(one)]
        bounds, sentences, place = (
            corpus.sentence_bounds,
            corpus.sentence_of(one),
            np.searchsorted(other, one),
        )
        starts = np.searchsorted(other, np.maximum(bounds[sentences], one - LONGEST_GAP))
        stops = np.searchsorted(other, np.minimum(bounds[sentences + 1], one + LONGEST_GAP))
        starts, stops = np.maximum(starts, place - MOST_PARTNERS), np.minimum(stops, place + MOST_PARTNERS)

        documents = corpus.document_of(one)
        sizes = np.bincount(documents, stops - starts, len(corpus.digests))
        order = np.argsort(corpus.digests)  # digests are hashes, so this is a shuffle that lasts
        is_read = np.zeros(len(sizes), bool)
        is_read[order] = np.cumsum(sizes[order]) - sizes[order] < MOST_INSTANCES
        is_read[needed] = True
        kept = is_read[documents]
        owners, partners = spread(starts[kept], stops[kept])
        return is_read, np.column_stack([one[kept][owners], other[partners]])
