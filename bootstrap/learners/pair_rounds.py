"""What DIPRE and Snowball share: the pairs known at the start, and the patterns and pairs at the end."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.gates.pairs import known_pairs_gate, wrong_pairs_gate
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Round
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Pattern

CITED = 3


class Found(NamedTuple):
    round: int
    rows: Ints
    precision: float
    because: tuple[str, ...]


def pairings(problem: Problem, method: str) -> list[Pairing]:
    for start in problem.starts:
        if not start.seeding.scenario.pairs:
            raise SeedbedError(
                f"{method} starts from known pairs, and [{start.name}] has none. "
                'Add some, such as pairs = [["Acme", "Jane Roe"]], or use --method auto.'
            )
    return [Pairing(start) for start in problem.starts]


class PairRounds:
    """The state of one scenario's bootstrapping. Its arrays go by pair."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing, start = pairing, pairing.start
        self.patterns: dict[Pattern, Found] = {}
        self.rounds: list[Round] = []
        self.rejected = {rule.pattern for rule in start.rejected}
        self.settled = self.rejected | set(start.trusted)
        marked, right = pairing.marks
        self.is_given = np.zeros(len(pairing.pairs), bool)
        """By the seeds or by a reviewer."""
        for rows in (*pairing.seeds.values(), marked[right]):
            self.is_given[pairing.pair_of[rows]] = True
        self.is_wrong = np.zeros(len(pairing.pairs), bool)
        self.is_wrong[pairing.pair_of[marked[~right]]] = True
        self.is_wrong &= ~self.is_given  # a true pair may share a sentence that does not state it
        self.is_wrong[pairing.pair_of[pairing.negatives]] = True
        self.is_banned = np.zeros(len(pairing), bool)
        """By instance: whether a rejected pattern matches it. Such a context teaches and proves nothing."""
        for pattern in self.rejected - set(pairing.anywhere.values()):
            self.is_banned[pairing.matching(pattern)] = True
        for pattern in start.trusted.keys() - set(pairing.anywhere.values()):
            self.is_given[pairing.pair_of[pairing.matching(pattern)]] = True
        self.is_given &= ~self.is_wrong
        self.confidence: Floats = self.is_given.astype(float)

    @property
    def can_start(self) -> bool:
        return bool(self.is_given.any() and self.pairing.is_typed.any())

    def add(self, pattern: Pattern, rows: Ints, precision: float, teachers: Ints) -> None:
        """`teachers` are the instances that it was learned from."""
        if pattern not in self.settled and pattern not in self.patterns:
            shown = Counter(self.pairing.pair_of[teachers].tolist()).most_common(CITED)
            because = tuple(" / ".join(self.pairing.pairs[pair]) for pair, _ in shown)
            self.patterns[pattern] = Found(len(self.rounds) + 1, rows, precision, because)

    def close_round(self, least: float) -> None:
        """`least` is the confidence from which a pair counts as found."""
        number = len(self.rounds) + 1
        new = [found.precision for found in self.patterns.values() if found.round == number]
        coverage = self.pairing.coverage(self.confidence[self.pairing.pair_of] >= least)
        self.rounds.append(Round(number, float(np.mean(new)) if new else 0.0, coverage))

    def outcome(self, least: float, stopped: str) -> Outcome:
        pairing, name = self.pairing, self.pairing.start.name
        if not self.can_start:
            return pairing.nothing()
        proposals = []
        for pattern, (number, rows, precision, because) in self.patterns.items():
            support = len(pairing.pairs_in(rows))
            priority = precision * float(np.log1p(support))
            proposals.append(
                Proposal(
                    name,
                    pattern,
                    number,
                    support,
                    precision,
                    because,
                    priority,
                    checks=self._without_wrong(pattern, rows, precision),
                )
            )
        known = np.flatnonzero(self.confidence >= least)
        gate = known_pairs_gate({pairing.pairs[pair]: self.confidence[pair] for pair in known.tolist()})
        for pattern in pairing.anywhere.values():
            precision, because = float(self.confidence[known].mean()), ("the pairs that were found",)
            number = max(len(self.rounds), 1)
            proposals.append(
                Proposal(
                    name,
                    pattern,
                    number,
                    len(known),
                    precision,
                    because,
                    checks=pairing.checks(pattern, gate),
                )
            )
        confidence = np.where(self.confidence >= least, self.confidence, 0)[pairing.pair_of]
        notes = [
            f"It knows {len(known):,} pairs, of which {self.is_given.sum():,} were given.",
            *pairing.notes,
        ]
        return Outcome(proposals, pairing.relevance(confidence), stopped, self.rounds, notes)

    def _without_wrong(self, pattern: Pattern, rows: Ints, precision: float) -> tuple[Check, ...]:
        """A gate, if the pattern matches a pair that is known to be wrong."""
        pairs = self.pairing.pairs_in(rows)
        wrong = [self.pairing.pairs[pair] for pair in pairs[self.is_wrong[pairs]].tolist()]
        return self.pairing.checks(pattern, wrong_pairs_gate(wrong, precision)) if wrong else ()
