"""The scorer of instances: general priors, then the seeds, the corpus itself, and the verdicts."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq
from scipy.sparse import csr_array, hstack
from scipy.special import expit, logit

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.pairs import PAIR, SHUT, STATEMENT
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence, Part
from seedbed.bootstrap.learners.auto.pair_fitting import fit
from seedbed.bootstrap.learners.auto.pair_labels import Labels
from seedbed.bootstrap.patterns.pattern import Constraint, Kind

BACKGROUND = 12_000
"""Instances that stand for the rest in a fit."""
FOLDS = 5
USUAL_SHARE = 0.25
SEED_WORDING = 0.7
SEED_FILLER = 1.0
SEED_PENALTY = 1.0
SELF_TRAINING = 1.3
SELF_PENALTY = 3.0
SELF_COUNT = 2000
"""However large the corpus, its own guesses are worth no more than this many marks."""
SHARPNESS = 1.5
SLOPE = 0.4
"""The opinions overlap, so their sum is surer than it should be."""
REVIEW_PENALTY = 4.0
REVIEW_SPREADING = 0.4
ENOUGH_MARKS = 200
MOST_WORDS = 4000
LEAST_WEIGHT = 0.01
SURE = 3.0
FILLER_PARTS = [Part.FIRST, Part.SECOND]


class Scorer(NamedTuple):
    factor: Factor
    confidence: Floats
    """Of each instance."""


def train(evidence: PairEvidence, positives: list[Ints], labels: Labels) -> Scorer:
    """`positives` holds the instances of each seed."""
    return _Trainer(evidence, positives).train(labels)


class _Trainer:
    def __init__(self, evidence: PairEvidence, positives: list[Ints]) -> None:
        self.evidence, self.pairing, self.matrix = evidence, evidence.pairing, evidence.matrix
        self.positives = positives
        self.layout = evidence.layout() + evidence.hints()
        self.sample = np.sort(np.random.default_rng(0).permutation(len(self.pairing))[:BACKGROUND])
        # A list or a label already says what a filler is. The seeds' few would only narrow that.
        is_vague = (all(term.kind is Kind.CLASS for term in terms) for terms in self.pairing.types)
        self.vague_parts = [Part(side) for side, vague in enumerate(is_vague) if vague]

    def train(self, labels: Labels) -> Scorer:
        share = self._share()
        counts = list(self.evidence.counts())
        general = self.layout + sum(weight * opinion for weight, opinion in counts)
        wording = SEED_WORDING * self._from_seeds(self.positives, [Part.WORDING])
        fillers = SEED_FILLER * sum(self._from_seeds(self.positives, [part]) for part in self.vague_parts)
        # The words around the fillers and the fillers' own words teach each other.
        wording = wording + SELF_TRAINING * self._imitating(
            self._guesses(general + fillers, share), [Part.WORDING]
        )
        fillers = fillers + SELF_TRAINING * self._imitating(
            self._guesses(general + wording, share), FILLER_PARTS
        )
        weights = SLOPE * (general + wording + fillers)
        bias = _bias_for(self.matrix @ weights, share * np.prod(list(map(_soundness, self.pairing.types))))
        if len(labels.rows):
            opinions = [
                SLOPE * self.layout,
                SLOPE * wording,
                SLOPE * fillers,
                weights,
                *(opinion for _, opinion in counts),
            ]
            weights, bias = self._reviewed(weights, bias, np.column_stack(opinions), labels)
            weights, bias = self._spread(weights, bias, labels.counts.sum())
        return self._scorer(self._pruned(weights), self.matrix @ weights + bias)

    def _share(self) -> float:
        """The share of instances that look as right as the seeds' do, when each seed is held out.

        If right instances made up a share s of all, and ranked first, a seed's would rank at s / 2 on average.
        """
        ranks, counts = [USUAL_SHARE / 2], [1.0]
        folds = min(FOLDS, len(self.positives))
        for fold in range(folds):
            known = [rows for place, rows in enumerate(self.positives) if place % folds != fold]
            odds = self.matrix @ (self.layout + self._from_seeds(known, [Part.WORDING, *self.vague_parts]))
            ordered = np.sort(odds[self.sample])
            for rows in self.positives[fold::folds]:
                ranks += list(1 - np.searchsorted(ordered, odds[rows]) / len(ordered))
                counts += [len(rows) ** -0.5] * len(rows)
        levels = np.linspace(0.3, 0.8, 11)  # the lowest ranks are sentences that hold a seed by chance
        found = np.quantile(ranks, levels, weights=counts, method="inverted_cdf")
        return float(np.clip(np.mean(found / levels), 0.005, 0.9))

    def _from_seeds(self, positives: list[Ints], parts: list[Part]) -> Floats:
        """What sets the seeds' instances apart from the rest, beyond their layout."""
        if not positives:
            return np.zeros(self.matrix.shape[1], np.float32)
        counts = np.concatenate([np.full(len(rows), len(rows) ** -0.5) for rows in positives])
        rows = np.concatenate([*positives, self.sample])
        labels = (np.arange(len(rows)) < len(counts)).astype(float)
        counts = np.append(counts, np.full(len(self.sample), counts.sum() / len(self.sample)))
        offset = self.matrix[rows] @ self.layout
        return self._fitted(rows, parts, labels, counts, offset - offset.mean(), SEED_PENALTY)

    def _guesses(self, weights: Floats, share: float) -> Floats:
        odds = self.matrix[self.sample] @ weights
        return expit(SHARPNESS * (odds - np.quantile(odds, 1 - share)))

    def _imitating(self, guesses: Floats, parts: list[Part]) -> Floats:
        counts = self.evidence.shares[self.sample]
        counts = counts * min(1, SELF_COUNT / counts.sum())
        return self._fitted(
            self.sample, parts, guesses, counts, float(logit(guesses.mean().clip(0.01, 0.99))), SELF_PENALTY
        )

    def _fitted(
        self,
        rows: Ints,
        parts: list[Part],
        labels: Floats,
        counts: Floats,
        offset: Floats | float,
        penalty: float,
    ) -> Floats:
        matrix, columns = self._narrowed(rows, np.isin(self.evidence.part, parts))
        weights = np.zeros(self.matrix.shape[1], np.float32)
        weights[columns] = fit(matrix, labels, counts, offset=offset, penalty=penalty)[0]
        return weights

    def _narrowed(self, rows: Ints, allowed: Mask) -> tuple[csr_array, Ints]:
        matrix = self.matrix[rows]
        is_used = np.bincount(matrix.indices, minlength=len(allowed)) > 0
        columns = np.flatnonzero(allowed & is_used & self.evidence.is_recurrent)
        return matrix[:, columns], columns

    def _reviewed(
        self, weights: Floats, bias: float, opinions: Floats, labels: Labels
    ) -> tuple[Floats, float]:
        """Verdicts weigh each opinion anew, which takes few of them, and then correct single features."""
        means = (self.matrix[self.sample] @ opinions).mean(axis=0)
        dense = (self.matrix[labels.rows] @ opinions - means).astype(np.float32)
        sparse, columns = self._narrowed(labels.rows, self.evidence.is_recurrent)
        offset = self.matrix[labels.rows] @ weights + bias
        matrix = hstack([csr_array(dense), sparse], format="csr")
        found, shift = fit(
            matrix, labels.right, labels.counts, offset=offset, penalty=REVIEW_PENALTY, steps=30
        )
        trust, corrections = np.split(found, [len(means)])
        weights = weights + opinions @ trust
        weights[columns] += corrections
        return weights, bias + shift - float(means @ trust)

    def _spread(self, weights: Floats, bias: float, labelled: float) -> tuple[Floats, float]:
        """Carries the verdicts on to words that they never met. The mean confidence stays as it is."""
        before = self.matrix[self.sample] @ weights + bias
        extra = sum(self._imitating(expit(2 * before), parts) for parts in ([Part.WORDING], FILLER_PARTS))
        weights = weights + REVIEW_SPREADING * min(1, labelled / ENOUGH_MARKS) * extra
        return weights, _bias_for(self.matrix[self.sample] @ weights, expit(before).mean())

    def _pruned(self, weights: Floats) -> Floats:
        """A gate is stored with every run and every base, so it keeps only the words that matter most."""
        is_word = np.isin(self.evidence.part, [Part.WORDING, Part.FIRST, Part.SECOND])
        least = np.sort(np.abs(weights[is_word]))[-MOST_WORDS:][0]
        return np.where(np.abs(weights) < np.maximum(LEAST_WEIGHT, least * is_word), 0, weights)

    def _scorer(self, weights: Floats, unpruned: Floats) -> Scorer:
        """What the user said outright overrules what was learned."""
        evidence, pairing = self.evidence, self.pairing
        bias = round(_bias_for(self.matrix @ weights, expit(unpruned).mean()), 3)
        for rows in pairing.seeds.values():
            weights[evidence.column[PAIR][rows]] += SURE
        weights = weights + evidence.vetoes()
        rows, right = np.array(list(pairing.marks), np.int64), np.array(list(pairing.marks.values()), bool)
        odds = self.matrix[rows] @ weights + bias
        weights = (
            (
                weights
                + evidence.opinion(
                    STATEMENT, np.where(right, np.maximum(SURE - odds, 0), SHUT - np.maximum(odds, 0)), rows
                )
            )
            .astype(float)
            .round(2)
        )
        named = {
            evidence.table.names[column]: float(weights[column])
            for column in np.flatnonzero(weights).tolist()
        }
        return Scorer(Factor(named, bias), expit(self.matrix @ evidence.table.vector(named) + bias))


def _soundness(terms: Constraint) -> float:
    """How often a filler in the right place is right in its kind and extent too."""
    if not terms:
        return 0.6
    return 1.0 if all(term.kind is Kind.LIST for term in terms) else 0.8


def _bias_for(odds: Floats, share: float) -> float:
    """The bias with which the confidences average `share`."""
    reach = float(np.abs(odds).max()) + 20
    return float(
        brentq(lambda bias: expit(odds + bias).mean() - np.clip(share, 1e-4, 0.999), -reach, reach, xtol=1e-4)
    )
