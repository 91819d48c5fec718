"""Logistic models, several at once, in which words of like meaning share what they learn."""

from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.gates.gate import Factor, logistic
from seedbed.bootstrap.gates.table import Table
from seedbed.bootstrap.learners.auto.lexicon import Meanings

EVIDENCE = 100
"""The positives count as this many examples, and so do the negatives, whatever the corpus's size."""
STEPS = 15


class Smoothing(NamedTuple):
    stiffness: float
    """How firmly weights are held near zero."""
    sharing: float
    """How much a word's meaning counts beside the word itself."""


def fit(
    table: Table, meanings: Meanings, rows: Ints, positive: Floats, negative: Floats, smoothing: Smoothing
) -> tuple[Floats, Floats]:
    """The weights and biases, a column a model. `positive` and `negative` weigh each of the `rows`."""
    from scipy.optimize import minimize

    stiffness, sharing = smoothing
    seen = np.unique(table.matrix[rows].indices)
    matrix, projection = table.matrix[rows][:, seen], meanings.of(seen)
    positive, negative = (EVIDENCE * shares(each) for each in (positive, negative))
    both, count = positive + negative, positive.shape[1]
    shapes = [(len(seen), count), (projection.vectors.shape[1], meanings.families, count), (count,)]
    # With each unknown on the scale of its curvature, a few steps are enough.
    scales = [(stiffness + matrix.power(2).T @ both / 10) ** -0.5, stiffness**-0.5 / 2, 0.3]
    bounds = np.cumsum([np.prod(shape) for shape in shapes])

    def unpack(flat: Floats) -> list[Floats]:
        parts = np.split(flat.astype(np.float32), bounds[:-1])
        return [part.reshape(shape) * scale for part, shape, scale in zip(parts, shapes, scales, strict=True)]

    def loss(flat: Floats) -> tuple[float, Floats]:
        own, directions, bias = unpack(flat)
        sums = matrix @ (own + sharing * projection.weights(directions)) + bias
        misfit = (both * np.logaddexp(0, sums) - positive * sums).sum(dtype=np.float64)
        errors = both * logistic(sums) - positive
        pull = matrix.T @ errors
        slopes = (
            pull + stiffness * own,
            sharing * projection.directions(pull) + stiffness * directions,
            errors.sum(0),
        )
        return (
            misfit + stiffness / 2 * float(np.vdot(own, own) + np.vdot(directions, directions)),
            np.concatenate(
                [(s * scale).ravel() for s, scale in zip(slopes, scales, strict=True)], dtype=np.float64
            ),
        )

    best = minimize(
        loss, np.zeros(bounds[-1]), jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 4}
    )
    own, directions, bias = unpack(best.x)
    weights = sharing * meanings.of(np.arange(table.width)).weights(directions)
    weights[seen] += own
    return weights, bias


def shares(weights: Floats | Mask) -> Floats:
    """Each column scaled to add up to 1, unless it is empty."""
    return (weights / np.maximum(weights.sum(axis=0), 1e-30)).astype(np.float32)


def pruned(names: list[str], weights: Floats, use: Floats, size: int, bias: float, veto: float) -> Factor:
    """The weights that matter most, where `use` is each feature's mean value among the fillers that matter.

    What the others added on average goes into the bias.
    """
    kept = np.argsort(-(weights**2) * use, kind="stable")[:size]
    rounded = {names[column]: round(float(weights[column]), 2) for column in kept[use[kept] > 0]}
    dropped = float(weights @ use - weights[kept] @ use[kept])
    return Factor(
        {name: rounded[name] for name in sorted(rounded) if rounded[name]}, round(bias + dropped, 2), veto
    )
