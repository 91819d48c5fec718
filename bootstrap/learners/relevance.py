"""Which documents are about a scenario, as far as its seeds and the user's marks tell."""

from collections.abc import Sequence

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.learners.interface import Proposal, Round, Start

RELEVANT = 0.5
"""The relevance from which a document counts as being about a scenario."""
FULL_DENSITY = 0.625
"""The density of seeds that leaves no doubt. The median document with any seed has 0.5."""


def seeded_relevance(start: Start, density: Floats | None = None) -> Floats:
    """From 0 to 1 for each document. `density` is by default that of the seeds themselves."""
    density = np.array(start.seeding.density if density is None else density)
    for pattern in start.trusted:
        documents = start.seeding.matches(pattern).documents
        density[documents] = np.maximum(density[documents], RELEVANT)
    return with_marks(start, np.minimum(1, density / FULL_DENSITY))


def ranking(start: Start, by_patterns: Floats, likeness: Floats) -> Floats:
    """Patterns alone saturate, so the words of a document have the larger say in its rank."""
    words = np.clip(likeness / likeness.max(initial=1e-9), 0, 1)
    return with_marks(start, (by_patterns + 2 * start.seeding.density + words) / 4)


def matched_relevance(start: Start, proposals: Sequence[Proposal]) -> Floats:
    """The chance that any of these patterns is right about each document."""
    doubt = np.ones(len(start.seeding.matcher.corpus.digests))
    for proposal in proposals:
        doubt[start.seeding.matches(proposal.pattern).documents] *= 1 - proposal.precision
    return 1 - doubt


def one_round(proposals: Sequence[Proposal], matched: Floats) -> list[Round]:
    """The record of a method that does not iterate."""
    precisions = [proposal.precision for proposal in proposals]
    return [Round(1, float(np.mean(precisions)), float(np.mean(matched > 0)))] if proposals else []


def with_marks(start: Start, relevance: Floats) -> Floats:
    for document, relevant in start.relevant.items():
        relevance[document] = relevant
    return relevance
