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
    seeds = _seed_instances(pairing)
    has_keywords = any(map(len, start.seeding.keyword_hits.values()))
    if not pairing.is_typed.any() or not (seeds or has_keywords or start.accepted):
        return pairing.nothing()
    evidence = PairEvidence(pairing)
    settled = settled_cards(evidence)
    problem.progress("Weighing pairs", 0, None)
    factor, confidence = train(evidence, list(seeds.values()), labels_of(evidence, settled))
    confidence = confidence * pairing.is_typed

    strictness = logit(np.clip(problem.options["strictness"], 0.001, 0.999))
    bar = logit(best_threshold(pairing.by_pair(confidence))) + strictness
    gate, probe = (Gate((factor,), float(f"{expit(odds):.4g}")) for odds in (bar, bar - PROBING))
    passes = confidence >= gate.threshold

    def proposal(pattern: Pattern, rows: Ints, priority: float | None, kept: bool) -> Proposal:
        support, checks = len(pairing.pairs_in(rows)), pairing.checks(pattern, gate if kept else probe)
        because = _because(rows, seeds)
        return Proposal(
            start.name, pattern, 1, support, _mean(confidence[rows]), because, priority, kept, checks
        )

    drafter = Drafter(pairing, settled, confidence, passes, confidence >= probe.threshold)
    drafts = drafter.drafts()
    proposals = [
        proposal(draft.pattern, draft.rows, priority, draft.kept)
        for draft, priority in zip(drafts, priorities(drafts, drafter, settled), strict=True)
    ]
    # A pattern that was signed with no gate, such as one that the reviewer wrote, stays as it is.
    signed = (card for card in settled if card.is_accepted and card.rule.checks)
    proposals += [proposal(card.rule.pattern, card.rows[passes[card.rows]], None, True) for card in signed]
    stopped = f"pairs with a confidence under {gate.threshold:.0%} would have done more harm than good"
    rounds = [Round(1, _mean(confidence[passes]), pairing.coverage(passes))]
    return Outcome(proposals, pairing.relevance(confidence), stopped, rounds, pairing.notes)


def best_threshold(confidences: Floats) -> float:
    """A pair helps if its chance is over half of the best F1 that these confidences expect of themselves."""
    ordered = np.sort(confidences)[::-1]
    halves = np.cumsum(ordered) / (np.arange(1, len(ordered) + 1) + ordered.sum() / REACH)
    return max(float(halves.max()), 0.02)


def _seed_instances(pairing: Pairing) -> dict[str, Ints]:
    """Of each seed pair, and of each seed pattern or example that has both roles."""
    start = pairing.start
    found = {
        seed: pairing.matching(p)
        for p, seed in start.trusted.items()
        if p in start.seeding.patterns and pairing.slots(p)
    }
    return {seed: rows for seed, rows in found.items() if len(rows)} | pairing.seeds


def _because(rows: Ints, seeds: dict[str, Ints]) -> tuple[str, ...]:
    shared = Counter({seed: int(np.isin(found, rows).sum()) for seed, found in seeds.items()})
    return tuple(seed for seed, count in shared.most_common(CITED) if count) or ("the seeds as a whole",)


def _mean(values: Floats) -> float:
    return float(values.sum() / max(len(values), 1))
