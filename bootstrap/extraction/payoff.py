"""What each pattern adds to those before it, and how sure a sample lets one be."""

from collections import defaultdict
from math import sqrt

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.patterns.matcher import ABSENT

Z_95 = 1.96


class Harvest:
    """The fillers found so far. Each counts once, however many patterns find it."""

    def __init__(self, corpus: Corpus) -> None:
        self._worth: dict[tuple[str, str], Floats] = defaultdict(lambda: np.zeros(len(corpus)))
        self.documents = np.zeros(len(corpus.digests), bool)

    def add(self, hits: Hits, *, is_trusted: bool) -> float:
        """How many are new. Unless the pattern is trusted, each counts only as its chance of being right."""
        chances, gain = np.ones(len(hits.matches)) if is_trusted else hits.confidence, 0.0
        for slot, role in hits.rule.pattern.outputs.items():
            worth, tokens = self._worth[hits.rule.scenario, role], hits.matches.column(slot)
            present = tokens != ABSENT
            distinct = np.unique(tokens[present])
            before = worth[distinct].sum()
            np.maximum.at(worth, tokens[present], chances[present])
            gain += float(worth[distinct].sum() - before)
        self.documents[hits.matches.documents] = True
        return gain


def wilson_interval(right: int, total: int) -> tuple[float, float]:
    """Where the true share lies, 95 times in 100. It holds for small samples and for shares near 1."""
    centre = right + Z_95**2 / 2
    margin = Z_95 * sqrt(right * (total - right) / total + Z_95**2 / 4)
    return max((centre - margin) / (total + Z_95**2), 0.0), min((centre + margin) / (total + Z_95**2), 1.0)
