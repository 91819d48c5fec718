"""DIPRE: the exact wordings that known pairs stand in give new pairs, and those give new wordings.

docs/methods/dipre.md gives the rules.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, distinct_rows
from seedbed.bootstrap.learners.interface import Options, Outcome, Problem
from seedbed.bootstrap.learners.pair_rounds import PairRounds, pairings
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Pattern

OPTIONS = {"least_pairs": 2, "least_specificity": 6, "rounds": 5}
LONGEST_MIDDLE = 6
TYPE_LETTERS = 2
"""What a role's constraint adds to a wording's specificity, which is counted in letters."""
LEAST_CONFIDENCE = 0.01
WRONG = 2
"""How many known pairs it takes to outweigh a wrong one."""
LEAST_SHARE = 0.1
"""Of a later wording's pairs, this many must be known already. It keeps the rounds from drifting."""
SIDES = ((), (0,), (1,), (0, 1))
"""Which of the prefix and the suffix a wording keeps, from the most general to the least."""


def learn(problem: Problem) -> list[Outcome]:
    return [_bootstrap(pairing, problem) for pairing in pairings(problem, "dipre")]


class _Wording(NamedTuple):
    pattern: Pattern
    rows: Ints


def _bootstrap(pairing: Pairing, problem: Problem) -> Outcome:
    state, contexts = PairRounds(pairing), _Contexts(pairing)
    stopped = "it had run the number of rounds that it was given"
    for number in range(1, int(problem.options["rounds"]) + 1):
        problem.progress("Learning", number, None)
        known = state.confidence.copy()
        for pattern, rows in contexts.new_wordings(state, problem.options):
            pairs = pairing.pairs_in(rows)
            # Its known pairs vouch for it as far as they are trusted themselves.
            precision = float(known[pairs].sum() / (np.count_nonzero(known[pairs]) + 1))
            state.add(pattern, rows, precision, rows[known[pairing.pair_of[rows]] > 0])
            found = pairing.pairs_in(rows[pairing.is_typed[rows]])
            found = found[~state.is_wrong[found]]
            state.confidence[found] = 1 - (1 - state.confidence[found]) * (1 - precision)
        if np.array_equal(known, state.confidence):
            stopped = "no new wording was specific enough and held enough known pairs"
            break
        state.close_round(LEAST_CONFIDENCE)
    return state.outcome(LEAST_CONFIDENCE, stopped)


class _Contexts:
    """Each instance as its order, its middle, and the word on either side."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing, view = pairing, pairing.view
        self.rows, middles = view.gap_words(LONGEST_MIDDLE)
        self.middles = np.column_stack([view.in_order[self.rows], middles])
        ends = np.zeros((len(view), 2), np.int64)
        for side, beside in enumerate((view.spans[:, 0].min(axis=0) - 1, view.spans[:, 1].max(axis=0) + 1)):
            rows, tokens = view.beside(beside)
            ends[rows, side] = pairing.corpus.word[tokens]
        self.ends = ends[self.rows]
        self.is_taken = np.zeros(len(self.rows), bool)
        self.letters = np.array([sum(map(str.isalpha, word)) for word in pairing.corpus.strings])

    def new_wordings(self, state: PairRounds, options: Options) -> Iterator[_Wording]:
        """The most general wordings that are specific enough, for the contexts that no pattern has yet."""
        pairs = self.pairing.pair_of[self.rows]
        is_known, is_wrong = state.confidence[pairs] > 0, state.is_wrong[pairs] | state.is_banned[self.rows]
        for sides in SIDES:
            ends = self.ends * np.isin((0, 1), sides)
            firsts, groups = distinct_rows(np.hstack([self.middles, ends]))

            def pairs_with(mask: Mask, groups: Ints = groups, size: int = len(firsts)) -> Ints:
                return np.bincount(
                    groups[mask][distinct_rows(np.column_stack([groups, pairs])[mask])[0]], minlength=size
                )

            support = pairs_with(is_known & ~self.is_taken)
            specificity = self.letters[np.hstack([self.middles[firsts, 1:], ends[firsts]])].sum(axis=1)
            specificity += TYPE_LETTERS * sum(map(bool, self.pairing.types))
            is_good = (support >= options["least_pairs"]) & (specificity >= options["least_specificity"])
            is_good &= (ends[firsts][:, list(sides)] != 0).all(axis=1) & (
                pairs_with(is_wrong) * WRONG < support
            )
            is_good &= support >= LEAST_SHARE * pairs_with(np.ones(len(pairs), bool)) * bool(state.rounds)
            for group in np.flatnonzero(is_good).tolist():
                members = groups == group
                self.is_taken |= members
                (in_order, *middle), (prefix, suffix) = (
                    self.middles[firsts[group]].tolist(),
                    ends[firsts[group]].tolist(),
                )
                before, between, after = map(self.pairing.literals, ([prefix], middle, [suffix]))
                yield _Wording(
                    self.pairing.phrase(bool(in_order), between, before=before, after=after),
                    self.rows[members],
                )
