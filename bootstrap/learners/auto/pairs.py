"""The auto method for a scenario with seed pairs. docs/methods/auto-pairs.md says what it computes."""

from collections import Counter

import numpy as np
from scipy.special import expit, logit

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Gate
from seedbed.bootstrap.learners.auto.pair_cards import Drafter
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence
from seedbed.bootstrap.learners.auto.pair_labels import labels_of, settled_cards
from seedbed.bootstrap.learners.auto.pair_model import train
from seedbed.bootstrap.learners.auto.pair_queue import priorities
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Round, Start
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Pattern

REACH = 0.8
"""The share of the facts that lie in one sentence, with both fillers recognised."""
PROBING = 0.8
"""How far below the threshold a probe reaches, in log-odds."""
CITED = 3


def learn_pairs(start: Start, problem: Problem) -> Outcome:
    problem.progress("Finding pairs", 0, None)
    pairing = Pairing(start)
    if not pairing.is_typed.any():
        return pairing.nothing()
    evidence = PairEvidence(pairing)
    seeds = {
        seed: rows
        for pattern, seed in start.trusted.items()
        if pattern in start.seeding.patterns and len(rows := pairing.matching(pattern))
    } | pairing.seeds
    settled = settled_cards(evidence)
    problem.progress("Weighing pairs", 0, None)
    factor, confidence = train(evidence, list(seeds.values()), labels_of(evidence, settled))

    strictness = logit(np.clip(problem.options["strictness"], 0.001, 0.999))
    bar = logit(best_threshold(pairing.by_pair(confidence * pairing.is_typed))) + strictness
    gate, probe = (Gate((factor,), round(float(expit(odds)), 4)) for odds in (bar, bar - PROBING))
    passes = pairing.is_typed & (confidence >= gate.threshold)
    drafter = Drafter(
        pairing, settled, confidence, passes, pairing.is_typed & (confidence >= probe.threshold)
    )

    def proposal(pattern: Pattern, rows: Ints, priority: float | None, kept: bool) -> Proposal:
        shared = Counter({seed: len(np.intersect1d(rows, found)) for seed, found in seeds.items()})
        because = tuple(seed for seed, count in shared.most_common(CITED) if count) or (
            "the seeds as a whole",
        )
        precision = float(confidence[rows].sum() / max(len(rows), 1))
        checks = pairing.checks(pattern, gate if kept else probe)
        return Proposal(
            start.name, pattern, 1, len(pairing.pairs_in(rows)), precision, because, priority, kept, checks
        )

    drafts = drafter.drafts()
    proposals = [
        proposal(pattern, rows, priority, kept)
        for (pattern, rows, kept, _), priority in zip(
            drafts, priorities(drafts, drafter, settled), strict=True
        )
    ]
    # A pattern that was signed with no gate, such as one that the reviewer wrote, stays as it is.
    signed = (card for card in settled if card.is_accepted and card.rule.checks)
    proposals += [proposal(card.rule.pattern, card.rows[passes[card.rows]], None, True) for card in signed]
    precision = float(confidence[passes].sum() / max(passes.sum(), 1))
    stopped = f"pairs with a confidence under {gate.threshold:.0%} would have done more harm than good"
    rounds = [Round(1, precision, pairing.coverage(passes))]
    return Outcome(
        proposals, pairing.relevance(confidence * pairing.is_typed), stopped, rounds, pairing.notes
    )


def best_threshold(confidences: Floats) -> float:
    """The one with the best F1 that these confidences expect of themselves."""
    ordered = np.sort(confidences)[::-1]
    expected = np.cumsum(ordered) / (np.arange(1, len(ordered) + 1) + ordered.sum() / REACH)
    return float(np.clip(expected.max(), 0.02, 0.5))  # a pair helps if its chance is over half of F1
