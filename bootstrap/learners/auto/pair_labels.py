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
CONTRARY_VERDICT = 1
"""And when its marks say the opposite, which is most often a slip."""
DOUBT = 0.03
"""Reviewers slip."""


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
    gates = {id(check.gate): check.gate for rule in rules for check in rule.checks if len(check.slots) == 2}
    passes = {name: gate_confidence(gate, evidence.table) >= gate.threshold for name, gate in gates.items()}
    found = []
    for rule in rules:
        rows = pairing.matching(rule.pattern)
        for name in passes.keys() & {id(check.gate) for check in rule.checks}:
            rows = rows[passes[name][rows]]
        found.append(Settled(rule, rows))
    return found


def labels_of(evidence: PairEvidence, settled: list[Settled]) -> Labels:
    """A mark speaks of one instance. A verdict is shared among its card's unmarked ones."""
    pairing = evidence.pairing
    rights, counts = np.zeros(len(pairing)), np.zeros(len(pairing))

    def add(rows: Ints, right: Floats | float, count: Floats | float) -> None:
        rights[rows] += count * np.clip(right, DOUBT, 1 - DOUBT)
        counts[rows] += count

    marked, is_right = pairing.marks
    add(marked, is_right.astype(float), 1)
    add(pairing.negatives, 0, pairing.shares[pairing.negatives])
    for card in settled:
        if len(rows := np.setdiff1d(card.rows, marked)):
            marks = [mark.right for mark in pairing.start.marks if mark.pattern == card.rule.pattern]
            right, worth = _beyond_marks(card, marks)
            add(rows, right, min(worth / len(rows), BARE_VERDICT / EXAMPLES))
    rows = np.flatnonzero(counts)
    return Labels(rows, rights[rows] / counts[rows], counts[rows])


def _beyond_marks(card: Settled, marks: list[bool]) -> tuple[float, float]:
    """What a verdict adds to the marks: the share of the rest that are right, and its worth in marks.

    A reviewer is taken to accept a card if half of its examples are right.
    """
    if not marks:
        return card.is_accepted, BARE_VERDICT
    shown = max(min(EXAMPLES, len(card.rows)), len(marks))
    unmarked, needed = shown - len(marks), (shown + 1) // 2 - sum(marks)
    if 0 < needed <= unmarked:
        fewest, most = (needed, unmarked) if card.is_accepted else (0, needed - 1)
        return (fewest + most) / 2 / unmarked, unmarked / (1 + most - fewest)
    is_implied = card.is_accepted == (needed <= 0)
    return card.is_accepted, 0 if is_implied else CONTRARY_VERDICT
