"""A gate: plain numbers that give each match a confidence, and a bar for it to pass."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats


@dataclass(frozen=True)
class Factor:
    """One opinion on a match: the bias plus the weights of the features that the match has."""

    weights: Mapping[str, float]
    bias: float = 0.0
    veto: float = 0.0
    """With 0 the sum counts as it is. Otherwise it is a log-odds that counts only against, so many times."""

    @cached_property
    def id(self) -> str:
        return _digest([sorted(self.weights.items()), self.bias, self.veto])

    def effect(self, sums: Floats) -> Floats:
        """What it adds to the log-odds of matches whose features have these sums."""
        return -self.veto * np.logaddexp(0, -sums) if self.veto else sums


@dataclass(frozen=True)
class Gate:
    factors: tuple[Factor, ...]
    threshold: float
    """The least confidence that passes. Confidence is the logistic function of the factors' total."""

    @cached_property
    def id(self) -> str:
        return _digest([[factor.id for factor in self.factors], self.threshold])

    @cached_property
    def weights(self) -> dict[str, float]:
        """Each feature's weights in all factors together, for telling what counted."""
        total: dict[str, float] = {}
        for factor in self.factors:
            for name, weight in factor.weights.items():
                total[name] = total.get(name, 0) + weight * (factor.veto or 1)
        return total


class Reason(NamedTuple):
    """Something that counted for a match, or against it if the weight is negative."""

    text: str
    weight: float


class Check(NamedTuple):
    """A gate on one slot of a pattern, or on a pair of slots."""

    slots: tuple[str, ...]
    gate: Gate


def logistic(log_odds: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -log_odds))


def _digest(content: object) -> str:
    return sha256(json.dumps(content).encode()).hexdigest()[:10]
