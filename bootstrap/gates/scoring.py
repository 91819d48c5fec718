"""Puts gates to work on matches."""

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.gates.pairs import pair_feature
from seedbed.bootstrap.patterns.fillers import filler_keys
from seedbed.bootstrap.patterns.matcher import Matcher, Matches


def confidences(matcher: Matcher, checked: list[tuple[Matches, Check]]) -> list[Floats]:
    """The confidence of each match under its check's gate."""
    found = []
    for matches, check in checked:
        first, second = (filler_keys(matcher, matches, slot) for slot in check.slots)
        features = list(map(pair_feature, first, second))
        total = sum(
            np.array([f.bias + f.weights.get(name, 0) for name in features]) for f in check.gate.factors
        )
        found.append(1 / (1 + np.exp(-total)))
    return found
