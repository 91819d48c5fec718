"""Corrects the prior by what reviewers said, so that one verdict moves all that is like it.

It is a Gaussian process over the gate's own features. Lessons are few, so it is solved exactly, with an
unknown for each lesson, and then written out as weights.
"""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Factor, logistic
from seedbed.bootstrap.gates.mentions import Sight
from seedbed.bootstrap.learners.auto.footholds import Foothold
from seedbed.bootstrap.learners.auto.lessons import Lesson
from seedbed.bootstrap.learners.auto.lexicon import Lexicon, Meanings
from seedbed.bootstrap.learners.auto.regression import pruned, shares


class Reach(NamedTuple):
    """How far lessons may move one view's weights, as variances."""

    own: float
    meaning: float
    to_scenario: float
    """The share that also goes to the scenario's other roles."""
    to_namesake: float
    """And to roles of the same name in other scenarios."""


REACHES = (
    Reach(0.05, 0.05, to_scenario=0.1, to_namesake=0.2),  # context
    Reach(0.025, 0.1, to_scenario=0.0, to_namesake=0.3),  # filler
    Reach(0.3, 0.2, to_scenario=0.6, to_namesake=0.0),  # sentence
    Reach(0.25, 0.075, to_scenario=0.7, to_namesake=0.0),  # document
    Reach(0.05, 0.0, to_scenario=0.7, to_namesake=0.0),  # place
)
ROLE_SHIFT = 0.02
COMMON_SHIFT = 0.1
NEWTON_STEPS = 5
SIZE = 600
MOST_LESSONS = 2500
"""The latest. Exact solving is cubic in their number."""


class Taught(NamedTuple):
    """A row a lesson."""

    rows: Ints
    """Of the sight."""
    roles: Ints
    right: Floats
    weights: Floats

    @classmethod
    def of(cls, lessons: Sequence[Lesson], roles: Sequence[Foothold], tokens: Ints) -> Taught:
        """Those about these roles and fillers."""
        numbers = {(role.scenario, role.role): number for number, role in enumerate(roles)}
        is_seen = np.isin([lesson.token for lesson in lessons], tokens)
        kept = [each for each in compress(lessons, is_seen) if each[:2] in numbers][-MOST_LESSONS:]
        return cls(
            np.searchsorted(tokens, [lesson.token for lesson in kept]),
            np.array([numbers[lesson[:2]] for lesson in kept], np.int64),
            np.array([lesson.right for lesson in kept], float),
            np.array([lesson.weight for lesson in kept]),
        )


def corrections(
    sight: Sight, odds: Floats, taught: Taught, roles: Sequence[Foothold], lexicon: Lexicon
) -> list[Factor]:
    """A factor for each role. `odds` is the prior's, for each filler of the sight in each role."""
    shifts = ROLE_SHIFT * np.eye(len(roles)) + COMMON_SHIFT
    kernel = shifts[np.ix_(taught.roles, taught.roles)]
    parts = []
    for (table, rows), reach in zip(sight, REACHES, strict=True):
        matrix = table.matrix[rows[taught.rows]]
        seen, meanings, coupling = (
            np.unique(matrix.indices),
            Meanings(table, lexicon),
            _coupling(roles, reach),
        )
        alike = reach.own * (matrix @ matrix.T).toarray() + reach.meaning * meanings.of(seen).overlap(
            matrix[:, seen]
        )
        kernel = kernel + alike * coupling[np.ix_(taught.roles, taught.roles)]
        parts.append((matrix, meanings.of(np.arange(table.width)), coupling))
    pulls = _solve(kernel, odds[taught.rows, taught.roles], taught)[:, None]

    weights, uses, likely = [], [], shares(logistic(odds))
    for (table, rows), reach, (matrix, projection, coupling) in zip(sight, REACHES, parts, strict=True):
        own = (matrix.T @ (pulls * coupling[taught.roles])).astype(np.float32)
        weights.append(reach.own * own + reach.meaning * projection.weights(projection.directions(own)))
        by_row = np.zeros((table.matrix.shape[0], len(roles)), np.float32)
        np.add.at(by_row, rows, likely)
        uses.append(table.matrix.T @ by_row)
    names = [name for view in sight for name in view.table.names]
    biases = (pulls * shifts[taught.roles]).sum(axis=0).tolist()
    return [
        pruned(names, found, use, SIZE, bias, veto=0)
        for found, use, bias in zip(np.vstack(weights).T, np.vstack(uses).T, biases, strict=True)
    ]


def _coupling(roles: Sequence[Foothold], reach: Reach) -> Floats:
    same_scenario = np.array([[one.scenario == other.scenario for one in roles] for other in roles])
    same_name = np.array([[one.role == other.role for one in roles] for other in roles])
    return np.maximum(np.eye(len(roles)), reach.to_scenario * same_scenario + reach.to_namesake * same_name)


def _solve(kernel: Floats, prior: Floats, taught: Taught) -> Floats:
    """Newton's method for the most likely correction. Returns each lesson's pull on the weights."""
    pulls: Floats = np.zeros(len(prior))
    for _ in range(NEWTON_STEPS):
        moved = kernel @ pulls
        chance = logistic(prior + moved)
        # The floor keeps a step from overshooting where the prior was sure and wrong.
        curvature = taught.weights * np.maximum(chance * (1 - chance), 0.1)
        target = curvature * moved + taught.weights * (taught.right - chance)
        pulls = np.linalg.solve(np.eye(len(prior)) + curvature[:, None] * kernel, target)
    return pulls
