"""What verdicts and marks say of each instance."""

from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.gates.pairs import gate_confidence
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence

EXAMPLES = 5
"""On a card."""
BARE_VERDICT = 12
"""The marks that a verdict is worth when it is the reviewer's only word on a card."""
DOUBT = 0.03
"""Reviewers slip."""
VERDICT_DOUBT = 0.3
"""Of the examples that were left unmarked beside marked ones, this many go against the verdict."""


class Settled(NamedTuple):
    """A card with a verdict, and the instances that it extracted when it was shown."""

    rule: Rule
    rows: Ints

    @property
    def is_accepted(self) -> bool:
        return self.rule.standing == "accepted"


class Labels(NamedTuple):
    rows: Ints
    right: Floats
    counts: Floats


def settled_cards(evidence: PairEvidence) -> list[Settled]:
    pairing = evidence.pairing
    rules = [
        rule for rule in (*pairing.start.accepted, *pairing.start.rejected) if pairing.slots(rule.pattern)
    ]
    gates = {check.gate.id: check.gate for rule in rules for check in rule.checks if len(check.slots) == 2}
    passes = {name: gate_confidence(gate, evidence.table) >= gate.threshold for name, gate in gates.items()}
    found = []
    for rule in rules:
        rows = pairing.matching(rule.pattern)
        for name in passes.keys() & {check.gate.id for check in rule.checks}:
            rows = rows[passes[name][rows]]
        found.append(Settled(rule, rows))
    return found


def labels_of(evidence: PairEvidence, settled: list[Settled]) -> Labels:
    """A mark speaks of one instance. A verdict is shared among its card's unmarked ones."""
    pairing = evidence.pairing
    rights, counts = np.zeros(len(pairing)), np.zeros(len(pairing))

    def add(rows: Ints, right: bool, count: Floats | float, doubt: float) -> None:
        rights[rows] += count * (1 - doubt if right else doubt)
        counts[rows] += count

    marked = np.array(list(pairing.marks), np.int64)
    is_right = np.array(list(pairing.marks.values()), bool)
    add(marked[is_right], True, 1, DOUBT)
    add(marked[~is_right], False, 1, DOUBT)
    add(pairing.negatives, False, evidence.shares[pairing.negatives], DOUBT)
    for card in settled:
        marks = sum(mark.pattern == card.rule.pattern for mark in pairing.start.marks)
        if len(rows := np.setdiff1d(card.rows, marked)):
            worth = (
                max(min(EXAMPLES, len(card.rows)) - marks, 0) if marks else min(BARE_VERDICT, 3 * len(rows))
            )
            add(rows, card.is_accepted, worth / len(rows), VERDICT_DOUBT if marks else DOUBT)
    rows = np.flatnonzero(counts)
    return Labels(rows, rights[rows] / counts[rows], counts[rows])
