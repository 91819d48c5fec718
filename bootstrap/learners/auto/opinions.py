"""An opinion is a logistic model over one view of the fillers, with a column for each role or scenario."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.mentions import View
from seedbed.bootstrap.learners.auto.regression import Smoothing, pruned, shares


class Voice(NamedTuple):
    smoothing: Smoothing
    veto: float
    size: int
    """How many of its weights go into a gate."""


@dataclass(frozen=True, eq=False)
class Opinion:
    view: View
    voice: Voice
    weights: Floats
    bias: Floats

    @cached_property
    def effect(self) -> Floats:
        """What it adds to each filler's score: nothing at best."""
        sums = self.view.table.matrix @ self.weights + self.bias
        return Factor({}, veto=self.voice.veto).effect(sums)[self.view.rows]

    def factors(self, likely: Floats) -> list[Factor]:
        """As plain numbers. A weight matters by how often it touches fillers that other opinions favour."""
        table = self.view.table
        favoured = np.zeros((table.matrix.shape[0], likely.shape[1]), np.float32)
        np.add.at(favoured, self.view.rows, (likely * np.exp(-np.maximum(self.effect, -3))) ** 2)
        use = table.matrix.T @ shares(favoured)
        return [
            pruned(table.names, weights, used, self.voice.size, float(bias), self.voice.veto)
            for weights, used, bias in zip(self.weights.T, use.T, self.bias, strict=True)
        ]
