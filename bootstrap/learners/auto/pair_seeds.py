"""What the seeds say: which words mark the relation, and how common it is."""

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence, Part
from seedbed.bootstrap.learners.auto.pair_fitting import fit
from seedbed.bootstrap.patterns.pattern import Constraint, Kind

BACKGROUND = 8000
"""Instances that stand for all those that are not seeds."""
PENALTY = 1.0
LEAST_COUNT = 12
"""However few the seeds' sentences are, they count for this many."""
CHANCE_GAIN = 1.4
"""A few seeds can gain this much by luck."""
MOST_GAIN = 3
CLOSENESS = 0.5
"""Sentences that state a relation rank within about this share, by their layout alone."""
PRIOR_IN_RANKS = 0.4
FOLDS = 5
USUAL_SHARE = 0.25
LEVELS = np.linspace(0.3, 0.8, 11)
"""Quantiles of the seeds' ranks. The worst ranks are of sentences that hold a seed pair by chance."""


class Seeded:
    def __init__(self, evidence: PairEvidence, positives: list[Ints], prior: Floats) -> None:
        """`positives` holds the instances of each seed, and `prior` the weights that need no seed."""
        self.evidence, self.positives, self.prior = evidence, positives, prior
        self.background = evidence.sample(BACKGROUND)
        types = evidence.pairing.types
        # A list or a label already says what a filler is. The seeds' few would only narrow that.
        self.vague = tuple(
            Part(side) for side in (0, 1) if all(term.kind is Kind.CLASS for term in types[side])
        )
        worded, plain = self._share((Part.WORDING, *self.vague)), self._share(self.vague)
        self.gain = float(np.clip(plain / worded / CHANCE_GAIN, 1, MOST_GAIN))
        """How many times better the seeds' wording finds other seeds than the layout does alone."""
        # Famous pairs meet in many sentences that do not relate them. Then only the words find the seeds.
        self.stating = float(np.clip((1 - plain) / CLOSENESS, self.gain**-2, 1))
        """The share of the seeds' sentences that seem to state the relation."""
        self.share = worded * self.stating
        """Of the instances, those that look as right as the seeds' do."""
        self.share_right = self.share * _soundness(types[0]) * _soundness(types[1])

    def wording(self) -> Floats:
        return self._contrast(self.positives, (Part.WORDING,))

    def fillers(self) -> Floats:
        return sum((self._contrast(self.positives, (part,)) for part in self.vague), 0 * self.prior)

    def _share(self, parts: tuple[Part, ...]) -> float:
        """If a share s of the instances were right and came first, a held-out seed would rank within s."""
        ranks, counts = [USUAL_SHARE / 2], [1.0]
        matrix, folds = self.evidence.matrix, min(FOLDS, len(self.positives))
        for fold in range(folds):
            known = [rows for place, rows in enumerate(self.positives) if place % folds != fold]
            odds = matrix @ (PRIOR_IN_RANKS * self.prior + self._contrast(known, parts))
            ordered = np.sort(odds[self.background])
            for rows in self.positives[fold::folds]:
                ranks += list(1 - np.searchsorted(ordered, odds[rows]) / len(ordered))
                counts += [len(rows) ** -0.5] * len(rows)
        found = np.quantile(ranks, LEVELS, weights=counts, method="inverted_cdf")
        return float(np.clip(np.mean(found / LEVELS), 0.005, 0.9))

    def _contrast(self, positives: list[Ints], parts: tuple[Part, ...]) -> Floats:
        """What sets these instances apart from the rest, beyond the prior."""
        if not positives or not parts:
            return 0 * self.prior
        rows = np.concatenate(positives)
        counts = np.concatenate([np.full(len(each), len(each) ** -0.5) for each in positives])
        counts *= max(1, LEAST_COUNT / counts.sum())
        # Where both roles have one type, only the seeds can say which way round the relation runs.
        mirrors = self.evidence.pairing.mirrors[rows]
        is_swapped = ~np.isin(mirrors, rows)
        chosen = self.evidence.matrix[np.concatenate([rows, mirrors[is_swapped], self.background])]
        labels = (np.arange(chosen.shape[0]) < len(rows)).astype(float)
        rest = np.full(len(self.background), counts.sum() / len(self.background))
        counts = np.concatenate([counts, counts[is_swapped], rest])
        matrix, columns = self.evidence.narrowed(chosen, parts)
        offset = chosen @ self.prior
        return self.evidence.widened(columns, fit(matrix, labels, counts, offset - offset.mean(), PENALTY)[0])


def _soundness(terms: Constraint) -> float:
    """How often a filler in the right place is right in its kind and extent too."""
    if not terms:
        return 0.6
    return 1.0 if all(term.kind is Kind.LIST for term in terms) else 0.75
