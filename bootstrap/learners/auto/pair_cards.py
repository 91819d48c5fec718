"""Chooses the patterns that carry the facts, and the order in which to ask about them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import bdtrc

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence
from seedbed.bootstrap.learners.auto.pair_labels import EXAMPLES, Settled
from seedbed.bootstrap.learners.auto.pair_wordings import Wordings
from seedbed.bootstrap.patterns.pattern import Pattern

READABLE = 40
"""Patterns, beyond which the rest of the facts are left to the two that match any co-occurrence."""
MOST_PATTERNS = 200
MOST_WORDS = 6
"""In one place of a pattern."""
ALIKE = 0.15
"""Words share a pattern if their instances' mean confidence is this close."""
MOST_PROBES = 60
SAME_QUESTION = 0.6
"""Two cards ask the same if they share this much of all that they match."""
SIGNING = 3.0
"""What signing off all the facts is worth, in cards of five doubtful examples."""
PATIENCE = 30
"""Verdicts, before the widest cards are worth their full value. They keep the gate that they are shown with."""


class Draft(NamedTuple):
    pattern: Pattern
    rows: Ints
    """The instances that it would extract."""
    kept: bool
    """If not, it is a probe: it reaches below the threshold, to ask where that should lie."""


class Cards:
    def __init__(
        self, evidence: PairEvidence, settled: list[Settled], confidence: Floats, passes: Mask, nearly: Mask
    ) -> None:
        self.pairing, self.shares = evidence.pairing, evidence.shares
        self.settled, self.confidence = settled, confidence
        self.passes, self.nearly = passes & self.pairing.is_typed, nearly & self.pairing.is_typed
        self.wordings = Wordings(self.pairing, self.nearly)
        self.taken = {card.rule.pattern for card in settled} | set(self.pairing.start.trusted)
        self.unsigned = self.passes.copy()
        """The facts that neither a seed nor an accepted card extracts."""
        self.unseen = np.ones(len(confidence))
        """The chance that each instance was never an example on a card."""
        for pattern in self.pairing.start.seeding.patterns.keys() & self.pairing.start.trusted.keys():
            self.unsigned[self.pairing.matching(pattern)] = False
        for card in settled:
            self.unsigned[card.rows] &= not card.is_accepted
            self.unseen[card.rows] *= 1 - EXAMPLES / max(len(card.rows), EXAMPLES)
        self.unseen[list(self.pairing.marks)] = 0
        self.doubt = 4 * confidence * (1 - confidence)

    def drafts(self) -> list[Draft]:
        widest = [
            Draft(pattern, np.flatnonzero(self.passes & (self.pairing.view.in_order == in_order)), True)
            for in_order, pattern in self.pairing.anywhere.items()
            if pattern not in self.taken
        ]
        found = [*self._covering(widest), *widest, *self._probes()]
        return [draft for draft in found if len(draft.rows)]

    def priorities(self, drafts: list[Draft]) -> list[float | None]:
        """Greedy: each card is valued as if those before it had been answered."""
        matrix = self._membership([draft.rows for draft in drafts])
        sizes = np.diff(matrix.indptr)
        accepted = bdtrc(EXAMPLES // 2, EXAMPLES, np.minimum(matrix @ self.confidence / sizes, 1))
        is_widest = np.array([draft.pattern in self.pairing.anywhere.values() for draft in drafts], bool)
        readiness = np.where(is_widest, (min(1, len(self.settled) / PATIENCE) + 0.01) ** 2, 1)
        is_open = ~_alike(matrix, self._membership([card.rows for card in self.settled])).any(axis=1)
        twins = _alike(matrix, matrix)
        doubt = self.doubt * self.unseen
        gain = (
            self.confidence
            * self.shares
            * self.unsigned
            / max((self.confidence * self.shares)[self.passes].sum(), 1e-9)
        )
        found: list[float | None] = [None] * len(drafts)
        while is_open.any():
            lesson = matrix @ doubt / np.maximum(sizes, EXAMPLES)
            values = np.where(is_open, readiness * (lesson + SIGNING * accepted * np.sqrt(matrix @ gain)), -1)
            best = int(values.argmax())
            found[best], rows = round(float(values[best]), 4), drafts[best].rows
            doubt[rows] *= (1 - EXAMPLES / max(len(rows), EXAMPLES)) / 2
            gain[rows] *= 1 - accepted[best]
            is_open &= ~twins[best]
        return found

    def _covering(self, widest: list[Draft]) -> Iterator[Draft]:
        """Few patterns that extract many of the facts, and that would mostly be right with no gate."""
        wordings, matrix = self.wordings, self.wordings.matrix
        means = matrix @ self.confidence / np.maximum(np.diff(matrix.indptr), 1)
        merit = wordings.clarity * means**2
        left = self.shares * self.unsigned
        for count in range(MOST_PATTERNS):
            if count == READABLE:
                for draft in widest:
                    left[draft.rows] = 0
            gains = matrix @ left
            if not (gains * merit).any():
                return
            best = int((gains * merit).argmax())
            is_mate = (wordings.frames == wordings.frames[best]) & (abs(means - means[best]) <= ALIKE)
            mates = np.flatnonzero(is_mate & (gains * merit > 0))
            chosen = mates[np.argsort(-(gains * merit)[mates], kind="stable")][:MOST_WORDS].tolist()
            merit[chosen] = 0
            if draft := self._draft(chosen, kept=True):
                left[draft.rows] = 0
                yield draft

    def _probes(self) -> Iterator[Draft]:
        matrix = self.wordings.matrix
        sizes = matrix @ self.nearly
        lessons = matrix @ (self.doubt * self.unseen * self.nearly) / np.maximum(sizes, EXAMPLES)
        worth = lessons * np.log1p(sizes) * np.sqrt(self.wordings.clarity) * (sizes > 1)
        for wording in np.argsort(-worth, kind="stable")[:MOST_PROBES].tolist():
            if worth[wording] and (draft := self._draft([wording], kept=False)):
                yield draft

    def _draft(self, wordings: list[int], *, kept: bool) -> Draft | None:
        pattern, rows = self.wordings.pattern(wordings), self.wordings.rows(wordings)
        if pattern in self.taken:
            return None
        self.taken.add(pattern)
        return Draft(pattern, rows[(self.passes if kept else self.nearly)[rows]], kept)

    def _membership(self, groups: list[Ints]) -> csr_array:
        columns, bounds = np.concatenate([np.zeros(0, np.int64), *groups]), np.cumsum([0, *map(len, groups)])
        return csr_array((np.ones(len(columns)), columns, bounds), (len(groups), len(self.confidence)))


def _alike(cards: csr_array, others: csr_array) -> Mask:
    shared = (cards @ others.T).toarray()
    return shared >= SAME_QUESTION * (np.diff(cards.indptr)[:, None] + np.diff(others.indptr) - shared)
