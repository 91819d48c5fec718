"""Turns every kind of verdict into fillers that are right or wrong in a role."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.learners.interface import Start

IMPLIED = {"accepted": (0.85, 4.0), "rejected": (0.0, 10.0)}
"""What a verdict says of the card's matches if none is marked: how many are right, and with what weight."""
MARKS_A_CARD = 5
STAND_INS = 12


class Lesson(NamedTuple):
    scenario: str
    role: str
    token: int
    right: float
    weight: float


def lessons(start: Start, judged: Sequence[Hits]) -> Iterator[Lesson]:
    """`judged` is what the scenario's accepted and rejected cards extracted when they were judged."""
    marked = Counter(mark.pattern for mark in start.marks)
    for rule, matches, _ in judged:
        right, weight = IMPLIED[rule.standing]
        weight *= max(1 - marked[rule.pattern] / MARKS_A_CARD, 0) * (marked[rule.pattern] < len(matches))
        roles = sorted(set(rule.pattern.roles.values())) if weight else []
        for role in roles:
            tokens = np.random.default_rng(0).permutation(matches.of_role(role))[:STAND_INS].tolist()
            share = min(weight / max(len(tokens), 1), 1) / (1 if right else len(roles))
            yield from (Lesson(start.name, role, token, right, share) for token in tokens)
    for _, fillers, is_right in start.marks:
        # A wrong example does not say which of its fillers is at fault.
        share = 1 if is_right else 1 / max(len(fillers), 1)
        yield from (Lesson(start.name, role, token, is_right, share) for role, token in fillers)
