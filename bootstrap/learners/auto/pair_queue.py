"""The order in which to ask about the drafts."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import bdtrc

from seedbed.bootstrap.arrays import Ints, Mask
from seedbed.bootstrap.learners.auto.pair_cards import Draft, Drafter
from seedbed.bootstrap.learners.auto.pair_labels import EXAMPLES, Settled

SAME_QUESTION = 0.6
"""Two cards ask the same if they share this much of all that they extract."""
SIGNING = 3.0
"""What signing off all the facts is worth, in cards of five doubtful examples."""
VAGUE_LESSON = 0.5
BREADTH = 8
"""A card with examples from this many sentences teaches half as much as one with very many."""
PATIENCE = 40
"""Verdicts, before a vague card has its full value. It keeps the gate that it is shown with."""


def priorities(drafts: list[Draft], drafter: Drafter, settled: list[Settled]) -> list[float | None]:
    """A card is worth what it would teach and sign off, once those before it are answered."""
    confidence = drafter.confidence
    matrix = _membership([draft.rows for draft in drafts], len(confidence))
    sizes = np.diff(matrix.indptr)
    accepted = bdtrc(EXAMPLES // 2, EXAMPLES, np.minimum(matrix @ confidence / sizes, 1))
    is_vague = np.array([draft.is_vague for draft in drafts], bool)
    readiness = np.where(is_vague, min(1, (len(settled) + 1) / PATIENCE) ** 2, 1)
    sentences = np.array([len(np.unique(drafter.pairing.view.sentences[draft.rows])) for draft in drafts])
    teaching = np.where(is_vague, VAGUE_LESSON, 1) * sentences / (sentences + BREADTH) / sizes
    is_open = ~_alike(matrix, _membership([card.rows for card in settled], len(confidence))).any(axis=1)
    twins = _alike(matrix, matrix)

    facts = confidence * drafter.pairing.shares * drafter.passes
    doubt, gain = drafter.doubt.copy(), facts * drafter.unsigned / max(float(facts.sum()), 1e-9)
    found: list[float | None] = [None] * len(drafts)
    while is_open.any():
        values = readiness * (teaching * (matrix @ doubt) + SIGNING * accepted * np.sqrt(matrix @ gain))
        best = int(np.where(is_open, values, -1).argmax())
        found[best], rows = round(float(values[best]), 4), drafts[best].rows
        doubt[rows] *= (1 - EXAMPLES / max(len(rows), EXAMPLES)) / 2
        gain[rows] *= 1 - accepted[best]
        is_open &= ~twins[best]
    return found


def _membership(groups: list[Ints], size: int) -> csr_array:
    columns, bounds = np.concatenate([np.zeros(0, np.int64), *groups]), np.cumsum([0, *map(len, groups)])
    return csr_array((np.ones(len(columns)), columns, bounds), (len(groups), size))


def _alike(cards: csr_array, others: csr_array) -> Mask:
    shared = (cards @ others.T).toarray()
    return shared >= SAME_QUESTION * (np.diff(cards.indptr)[:, None] + np.diff(others.indptr) - shared)
