"""Long shots, for a role that has run out of cards.

A small or formulaic corpus teaches the gate the seeds' own wording and no other. A probe has no gate, so
once it is accepted, it joins the seeds.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.learners.auto.cues import cues_of, pattern_of
from seedbed.bootstrap.learners.interface import Proposal, Start

PATIENCE = 3
"""How many of a role's probes may be rejected before no more are offered."""
LAST_IN_LINE = 1e-9


def probes(
    start: Start, role: str, tokens: Ints, odds: Floats, counts: Mapping[int, int]
) -> Iterator[Proposal]:
    """`tokens` are the best fillers that failed the gate, and `counts` has all matches of each cue's key."""
    corpus = start.seeding.matcher.corpus
    known = [*start.trusted, *(rule.pattern for rule in start.rejected)]
    asked = [start.seeding.matches(pattern).of_role(role) for pattern in known]
    is_new = ~np.isin(tokens, np.concatenate([[-1], *asked])) & corpus.is_evidence(tokens)
    tokens, odds = tokens[is_new], odds[is_new]
    misses = sum(role in rule.pattern.roles.values() and not rule.checks for rule in start.rejected)
    found = {
        cue: rows
        for cue, (key, rows) in cues_of(corpus, tokens).items()
        if cue.relation and 2 * len(rows) > counts[key]
    }
    ranked = sorted(found, key=lambda cue: (-odds[found[cue]].mean() - np.log(len(found[cue])), cue))
    for place, cue in enumerate(ranked[: max(PATIENCE - misses, 0)], 1):
        yield Proposal(
            start.name,
            pattern_of([cue], role),
            round=2,
            support=len(np.unique(corpus.document_of(tokens[found[cue]]))),
            precision=0.5 / place,
            because=tuple(start.seeding.hits)[:1],
            priority=LAST_IN_LINE / place,
            kept=False,
        )
