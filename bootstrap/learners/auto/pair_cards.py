"""Chooses the patterns that carry the facts, and those that are worth a question."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import logit

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.learners.auto.pair_labels import EXAMPLES, Settled
from seedbed.bootstrap.learners.auto.pair_wordings import Wordings
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Pattern

READABLE = 30
"""Patterns, beyond which the facts are left to the two that match any co-occurrence."""
MOST_STOPGAPS = 100
"""Patterns for the facts that those two cannot take, once they have a verdict."""
MOST_PROBES = 80
MOST_WORDS = 6
"""In one place of a pattern."""
ALIKE = 0.15
"""Words share a pattern if their instances' mean confidence is this close."""
LEAST_MATE = 0.05
"""Of what the best word of a pattern adds, the least that another must."""
TELLING = 0.7
"""A cue word means something if it shifts the log-odds this much."""
CUE = 0.4
"""How far a cue word is preferred, beside a link or a phrase."""
SMOOTHING = 3


class Draft(NamedTuple):
    pattern: Pattern
    rows: Ints
    """The instances that it would extract."""
    kept: bool
    """If not, it is a probe: it reaches below the threshold, to ask where that should lie."""
    is_vague: bool
    """Whether its gate does the work, more than its words."""


class Drafter:
    def __init__(
        self, pairing: Pairing, settled: list[Settled], confidence: Floats, passes: Mask, nearly: Mask
    ) -> None:
        """`passes` are the instances that pass the gate, and `nearly` those that pass a probe's."""
        self.pairing, self.confidence, self.passes, self.nearly = pairing, confidence, passes, nearly
        start = pairing.start
        self.unsigned = passes.copy()
        """The facts that neither a seed nor an accepted card extracts."""
        self.doubt = 4 * confidence * (1 - confidence)
        """What a mark on each instance would teach, from 0 to 1."""
        for pattern in start.seeding.patterns.keys() & start.trusted.keys():
            self.unsigned[pairing.matching(pattern)] = False
        for card in settled:
            self.unsigned[card.rows] &= not card.is_accepted
            self.doubt[card.rows] *= 1 - EXAMPLES / max(len(card.rows), EXAMPLES)
        self.doubt[pairing.marks[0]] = 0
        patterns = (*start.trusted, *(card.rule.pattern for card in settled))
        self.taken = {single for pattern in patterns for single in _singles(pattern)}

        self.wordings = Wordings(pairing, nearly)
        matrix, usual = self.wordings.matrix, float(confidence.mean().clip(0.01, 0.99))
        self.means = (matrix @ confidence + SMOOTHING * usual) / (np.diff(matrix.indptr) + SMOOTHING)
        """How right each wording would be with no gate."""
        self.shift = logit(self.means) - logit(usual)

    def drafts(self) -> list[Draft]:
        wordings, left = self.wordings, self.pairing.shares * self.unsigned
        is_clear = ~wordings.is_cue | (self.shift >= TELLING)
        merit = self.means**2 * np.where(wordings.is_cue, CUE, 1)
        found = list(self._covering(left, merit * is_clear, READABLE))
        for in_order, pattern in self.pairing.anywhere.items():
            if pattern not in self.taken:
                rows = np.flatnonzero(self.passes & (self.pairing.view.in_order == in_order))
                found.append(Draft(pattern, rows, kept=True, is_vague=True))
                left[rows] = 0
        found += self._covering(
            left, merit * np.where(is_clear | wordings.is_joint, 1, CUE / 2), MOST_STOPGAPS
        )
        return [draft for draft in (*found, *self._probes()) if len(draft.rows)]

    def _covering(self, left: Floats, merit: Floats, most: int) -> Iterator[Draft]:
        """Few patterns that extract many of the facts that are `left`, which it clears as it goes."""
        wordings = self.wordings
        while most and (gains := merit * (wordings.matrix @ left)).any():
            best = int(gains.argmax())
            is_mate = (wordings.frames == wordings.frames[best]) & (
                abs(self.means - self.means[best]) <= ALIKE
            )
            mates = np.flatnonzero(is_mate & (gains >= LEAST_MATE * gains[best]))
            chosen = mates[np.argsort(-gains[mates], kind="stable")][:MOST_WORDS].tolist()
            merit[chosen] = 0
            if draft := self._draft(chosen, kept=True):
                left[draft.rows], most = 0, most - 1
                yield draft

    def _probes(self) -> Iterator[Draft]:
        matrix, is_cue = self.wordings.matrix, self.wordings.is_cue
        sizes = matrix @ self.nearly
        lessons = matrix @ (self.doubt * self.nearly) / np.maximum(sizes, EXAMPLES)
        is_telling = (self.shift >= TELLING) | (self.wordings.is_joint & (self.shift <= -TELLING))
        worth = lessons * np.log(np.maximum(self._sentences(), 1)) * np.where(is_cue, CUE * is_telling, 1)
        for wording in np.argsort(-worth, kind="stable")[: MOST_PROBES + len(self.taken)].tolist():
            if worth[wording] and (draft := self._draft([wording], kept=False)):
                yield draft

    def _sentences(self) -> Ints:
        """How many different sentences a probe of each wording would draw its examples from."""
        rows = np.flatnonzero(self.nearly)
        sentences = np.unique(self.pairing.view.sentences[rows], return_inverse=True)[1]
        places = csr_array((np.ones(len(rows)), (rows, sentences)), (len(self.nearly), len(rows)))
        return np.diff((self.wordings.matrix @ places).indptr)

    def _draft(self, wordings: list[int], *, kept: bool) -> Draft | None:
        """Leaves out the words that another card already has in that place."""
        singles = {wording: self.wordings.pattern([wording]) for wording in wordings}
        if not (fresh := [wording for wording, single in singles.items() if single not in self.taken]):
            return None
        self.taken.update(singles.values())
        rows = self.wordings.rows(fresh)
        is_vague = self.wordings.is_cue[fresh[0]] and abs(self.shift[fresh[0]]) < TELLING
        return Draft(
            self.wordings.pattern(fresh),
            rows[(self.passes if kept else self.nearly)[rows]],
            kept,
            bool(is_vague),
        )


def _singles(pattern: Pattern) -> Iterator[Pattern]:
    """The pattern, and what it is with just one of the words that it lists in one place."""
    yield pattern
    for name, node in pattern.nodes.items():
        if len(node.terms) > 1:
            yield from (pattern.with_nodes({name: replace(node, terms=(term,))}) for term in node.terms)
