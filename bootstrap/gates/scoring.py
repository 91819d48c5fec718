"""Puts gates to work on matches."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.gates.gate import Check, Gate, Reason
from seedbed.bootstrap.gates.pairs import pair_features
from seedbed.bootstrap.patterns.matcher import Matcher, Matches

REASONS_A_SIDE = 3


def confidences(matcher: Matcher, checked: list[tuple[Matches, Check]]) -> list[Floats]:
    """The confidence of each match under its check's gate."""
    return [
        confidence_of(check.gate, pair_features(matcher, matches, check.slots)) for matches, check in checked
    ]


def confidence_of(gate: Gate, rows: Sequence[Sequence[str]]) -> Floats:
    """Each row is the names of one match's features."""
    total = np.zeros(len(rows))
    for factor in gate.factors:
        odds = factor.bias + np.array([sum(factor.weights.get(name, 0) for name in row) for row in rows])
        total += -factor.veto * np.logaddexp(0, -odds) if factor.veto else odds
    return np.exp(-np.logaddexp(0, -total))


def reasons(matcher: Matcher, matches: Matches, checks: Sequence[Check]) -> list[tuple[Reason, ...]]:
    """For each match, what counted most for and against it in the gate that gave its confidence."""
    if not checks:
        return [()] * len(matches)
    found = []
    for row in pair_features(matcher, matches, checks[-1].slots):
        weights = {name: sum(f.weights.get(name, 0) for f in checks[-1].gate.factors) for name in row}
        ranked = [Reason(name, round(weight, 2)) for name, weight in Counter(weights).most_common() if weight]
        found.append(tuple(dict.fromkeys([*ranked[:REASONS_A_SIDE], *ranked[-REASONS_A_SIDE:]])))
    return found
