"""The scorer of instances: general priors, then the seeds, the corpus itself, and the verdicts."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import expit, logit

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.pairs import PAIR, SHUT, STATEMENT
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence, Part
from seedbed.bootstrap.learners.auto.pair_fitting import bias_for, fit
from seedbed.bootstrap.learners.auto.pair_labels import Labels
from seedbed.bootstrap.learners.auto.pair_seeds import Seeded

WORDING: tuple[Part, ...] = (Part.WORDING,)
FILLERS: tuple[Part, ...] = (Part.FIRST, Part.SECOND)
SEED_WORDING = 0.7
CONTEST = 3.0
"""Of two readings of the same two fillers, the less likely loses this many times their difference."""
SELF_TRAINING = 1.3
SELF_PENALTY = 3.0
SELF_SAMPLE = 36_000
SELF_COUNT = 6000
"""However large the corpus, its own guesses are worth no more than this many marks."""
SHARPNESS = 1.5
SLOPE = 0.4
"""The opinions overlap, so their sum is surer than it should be."""
REVIEW_PENALTY = 4.0
REVIEW_SPREADING = 0.5
ENOUGH_MARKS = 200
MOST_WEIGHTS = 6000
SURE = 3.0


class Scorer(NamedTuple):
    factor: Factor
    confidence: Floats
    """Of each instance."""


def train(evidence: PairEvidence, positives: list[Ints], labels: Labels) -> Scorer:
    """`positives` holds the instances of each seed."""
    matrix, layout, counts = evidence.matrix, evidence.layout() + evidence.hints(), list(evidence.counts())
    seeded, pupil = Seeded(evidence, positives, layout), _SelfTrainer(evidence)
    general = seeded.stating * (layout + sum(weight * opinion for weight, opinion in counts))
    worded, fillers = SEED_WORDING * seeded.wording(), seeded.fillers()
    # The words around the fillers and the fillers' own words teach each other.
    teacher = matrix @ (general + fillers + (seeded.gain - 1) * worded)
    by_wording = matrix @ worded
    teacher -= CONTEST * np.maximum(by_wording[evidence.pairing.mirrors] - by_wording, 0)
    wording = seeded.gain * worded + SELF_TRAINING * pupil.from_best(teacher, seeded.share, WORDING)
    fillers = fillers + SELF_TRAINING * pupil.from_best(matrix @ (general + wording), seeded.share, FILLERS)
    weights = SLOPE * (general + wording + fillers)
    bias = bias_for(matrix @ weights, seeded.share_right)
    if len(labels.rows):
        opinions = [weights, SLOPE * layout, SLOPE * wording, SLOPE * fillers, *(each for _, each in counts)]
        weights, bias = _reviewed(evidence, weights, bias, np.column_stack(opinions), labels)
        weights, bias = pupil.spread(weights, bias, labels)
    confidence = expit(matrix @ weights + bias)
    weights = _pruned(evidence, weights, confidence)
    return _overruled(evidence, weights, round(bias_for(matrix @ weights, confidence.mean()), 3))


class _SelfTrainer:
    """Fits one part of the features to what the scorer already believes of the whole corpus."""

    def __init__(self, evidence: PairEvidence) -> None:
        self.evidence = evidence
        self.rows = rows = evidence.sample(SELF_SAMPLE)
        self.matrix, counts = evidence.matrix[rows], evidence.pairing.shares[rows]
        self.counts = counts * min(1, SELF_COUNT / counts.sum())
        self.parts = {parts: evidence.narrowed(self.matrix, parts) for parts in (WORDING, FILLERS)}

    def from_best(self, odds: Floats, share: float, parts: tuple[Part, ...]) -> Floats:
        """Takes the best `share` of the instances, by these log-odds, to be right."""
        odds = odds[self.rows]
        return self._imitating(expit(SHARPNESS * (odds - np.quantile(odds, 1 - share))), parts)

    def spread(self, weights: Floats, bias: float, labels: Labels) -> tuple[Floats, float]:
        """Carries the verdicts on to words that they never met."""
        guesses, judged = expit(2 * (self.matrix @ weights + bias)), self.evidence.matrix[labels.rows]
        before = judged @ weights + bias
        extra = self._imitating(guesses, WORDING) + self._imitating(guesses, FILLERS)
        weights = weights + REVIEW_SPREADING * min(1, float(labels.counts.sum()) / ENOUGH_MARKS) * extra
        # Half of the certainty that this adds is only an echo. The judged instances hold the level.
        weights = weights * np.sqrt((before.std() + 0.1) / ((judged @ weights).std() + 0.1))
        mean = np.average(expit(before), weights=labels.counts)
        return weights, bias_for(judged @ weights, mean, labels.counts)

    def _imitating(self, guesses: Floats, parts: tuple[Part, ...]) -> Floats:
        matrix, columns = self.parts[parts]
        offset = float(logit(guesses.mean().clip(0.01, 0.99)))
        return self.evidence.widened(columns, fit(matrix, guesses, self.counts, offset, SELF_PENALTY)[0])


def _reviewed(
    evidence: PairEvidence, weights: Floats, bias: float, opinions: Floats, labels: Labels
) -> tuple[Floats, float]:
    """Verdicts weigh each opinion anew, which takes few of them, and correct single features."""
    judged = evidence.matrix[labels.rows]
    means = (
        np.ones(evidence.matrix.shape[0], np.float32) @ evidence.matrix @ opinions / evidence.matrix.shape[0]
    )
    features, columns = evidence.narrowed(judged, tuple(Part))
    matrix = hstack([csr_array(judged @ opinions - means, dtype=np.float32), features], format="csr")
    counts = labels.counts * evidence.pairing.shares[labels.rows]
    found, shift = fit(matrix, labels.right, counts, judged @ weights + bias, REVIEW_PENALTY, steps=30)
    trust, corrections = np.split(found, [len(means)])
    return weights + opinions @ trust + evidence.widened(columns, corrections), bias + shift - float(
        means @ trust
    )


def _pruned(evidence: PairEvidence, weights: Floats, confidence: Floats) -> Floats:
    """A gate is stored with every run and every base, so it keeps only the weights that matter most."""
    worth = weights**2 * (np.sqrt(confidence * (1 - confidence)) @ evidence.matrix)
    worth[evidence.part == Part.LAYOUT] = np.inf
    return np.where(worth >= np.sort(worth)[-MOST_WEIGHTS:][0], weights, 0)


def _overruled(evidence: PairEvidence, weights: Floats, bias: float) -> Scorer:
    """What the user said outright counts above what was learned."""
    pairing, matrix = evidence.pairing, evidence.matrix
    seeds = np.concatenate([np.zeros(0, np.int64), *pairing.seeds.values()])
    weights = weights + evidence.opinion(PAIR, SURE, seeds) + evidence.vetoes()
    rows, is_right = pairing.marks
    odds = matrix[rows] @ weights + bias
    shifts = np.where(is_right, np.maximum(SURE - odds, 0), SHUT - np.maximum(odds, 0))
    weights = (weights + evidence.opinion(STATEMENT, shifts, rows)).astype(float).round(2)
    named = {
        evidence.table.names[column]: float(weights[column]) for column in np.flatnonzero(weights).tolist()
    }
    return Scorer(Factor(named, bias), expit(matrix @ evidence.table.vector(named) + bias))
