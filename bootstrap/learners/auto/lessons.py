"""Turns every kind of verdict into fillers that are right or wrong in a role."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.learners.interface import MarkedExample, Start

IMPLIED = {"accepted": (0.85, 4.0), "rejected": (0.0, 10.0)}
"""What a verdict says of the card's matches if none is marked: how many are right, and with what weight."""
MARKS_A_CARD = 5
STAND_INS = 12
FIRST_DIGEST = 100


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
    for mark in start.marks:
        yield from _of_mark(start.name, mark)


def digested(starts: Iterable[Start]) -> list[Lesson]:
    """The first 100 marks, or 200, or 400. Learning afresh is slow, so it waits until they double."""
    marks = sorted(
        ((start.name, mark) for start in starts for mark in start.marks), key=lambda each: each[1].turn
    )
    count = FIRST_DIGEST * 2 ** int(np.log2(len(marks) / FIRST_DIGEST)) if len(marks) >= FIRST_DIGEST else 0
    return [lesson for scenario, mark in marks[:count] for lesson in _of_mark(scenario, mark)]


def _of_mark(scenario: str, mark: MarkedExample) -> Iterator[Lesson]:
    # A wrong example does not say which of its fillers is at fault.
    share = 1 if mark.right else 1 / max(len(mark.fillers), 1)
    return (Lesson(scenario, role, token, mark.right, share) for role, token in mark.fillers)
