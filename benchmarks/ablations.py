"""Switches that take one part out of `auto`, to measure what it is worth."""

from contextlib import ExitStack
from unittest.mock import patch

import numpy as np

from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.language.meaning import Encoder, from_wordnet
from seedbed.bootstrap.learners.auto import self_training
from seedbed.bootstrap.learners.auto.pair_evidence import PairEvidence

AUTO = "seedbed.bootstrap.learners.auto"
SILENT = 1e-6
"""A veto of exactly 0 would mean another kind of factor."""

PARTS: dict[str, dict[str, object]] = {
    "relevance": {
        "self_training.DOCUMENT": self_training.DOCUMENT._replace(veto=SILENT),
        "self_training.SENTENCE": self_training.SENTENCE._replace(veto=SILENT),
    },
    "self-training": {"prior.MOST_ROUNDS": 1, "pair_model.SELF_TRAINING": 0},
    "encoder": {"lexicon.encoder": lambda: Encoder(from_wordnet)},
    "likeness": {"self_training.LIKENESS_IN_SEEDS": 0, "self_training.LIKENESS_IN_FILLERS": 0},
    "hunches": {"self_training.hunch": lambda *_: Factor({})},
    "rivals": {"self_training.RIVALS_SHARE": 0, "self_training.CONFUSED": 2},
    "retraining": {"lessons.FIRST_DIGEST": 10**9},
    "layout": {"pair_evidence.PairEvidence.layout": lambda self: np.zeros_like(PairEvidence.hints(self))},
    "seed-wording": {"pair_model.SEED_WORDING": 0},
    "counts": {"pair_evidence.PairEvidence.counts": lambda _: ()},
}


def without(parts: list[str]) -> ExitStack:
    stack = ExitStack()
    for part in parts:
        for name, value in PARTS[part].items():
            stack.enter_context(patch(f"{AUTO}.{name}", value))
    return stack
