"""The order in which one role's cards are worth an expert's time."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from seedbed.bootstrap.arrays import Floats, Ints

NOTHING_NEW = 0.1
"""A card is not shown if less than this share of its facts are new."""
LEAST_HOPE = 0.2
"""Even a rejection teaches something."""


def priorities(
    facts: Sequence[Ints], precision: Floats, clarity: Floats, confidence: Floats, signed: Ints
) -> list[float | None]:
    """The share of the role's facts that each card is expected to add to those before it.

    The first three are by card. `confidence` is by fact, and `signed` are the facts that need no card.
    """
    cells = np.repeat(np.arange(len(facts)), list(map(len, facts))), np.concatenate(facts)
    finds = csr_array((np.ones(len(cells[0])), cells), (len(facts), len(confidence))).sign()
    worth, left = finds @ confidence, confidence.copy()
    left[signed] = 0
    three_of_five = precision**3 * (10 - 15 * precision + 6 * precision**2)
    hope = LEAST_HOPE + (1 - LEAST_HOPE) * three_of_five
    appeal = hope * np.sqrt(clarity)
    found: list[float | None] = [None] * len(facts)
    while (gains := (new := finds @ left) * appeal * (new >= NOTHING_NEW * worth)).any():
        best = int(gains.argmax())
        found[best], appeal[best] = float(gains[best] / confidence.sum()), 0
        left[finds.indices[finds.indptr[best] : finds.indptr[best + 1]]] *= 1 - hope[best]
    return found
