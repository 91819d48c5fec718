"""Logistic regression on soft labels, on top of scores that are already there."""

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.sparse import csr_array
from scipy.special import expit

from seedbed.bootstrap.arrays import Floats


def fit(
    matrix: csr_array, labels: Floats, counts: Floats, offset: Floats | float, penalty: float, steps: int = 12
) -> tuple[Floats, float]:
    """The weights and the bias. scikit-learn has no offset, which is how one opinion corrects another."""
    # Scaling each weight by its curvature lets a dozen steps do the work of a hundred.
    scale = 1 / np.sqrt(0.1 * np.append(counts @ matrix.power(2), counts.sum()) + penalty)
    penalties = np.append(np.full(matrix.shape[1], penalty), 0.5)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        odds = matrix @ weights[:-1].astype(np.float32) + weights[-1] + offset
        errors = (counts * (expit(odds) - labels)).astype(np.float32)
        value = counts @ (np.logaddexp(0, odds) - labels * odds) + penalties @ weights**2 / 2
        return value, (np.append(errors @ matrix, errors.sum()) + penalties * weights) * scale

    found = (
        minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options={"maxiter": steps}).x
        * scale
    )
    return found[:-1], float(found[-1])


def bias_for(odds: Floats, mean: float, counts: Floats | None = None) -> float:
    """The bias with which the confidences have this mean."""
    reach, mean = float(np.abs(odds).max()) + 20, min(max(mean, 1e-4), 0.999)
    return float(
        brentq(lambda bias: np.average(expit(odds + bias), weights=counts) - mean, -reach, reach, xtol=1e-4)
    )
