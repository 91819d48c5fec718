"""What the seeds say of one role, before anything is learned."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, join
from seedbed.bootstrap.gates.mentions import is_filler
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.classes import CLASS_OF_LABEL
from seedbed.bootstrap.patterns.pattern import Constraint

WORDS_OF_LABEL = {label: name.split(".")[0].replace("_", " ") for label, name in CLASS_OF_LABEL.items()} | {
    "ORG": "company organization",
    "GPE": "city country",
    "FAC": "building",
    "MONEY": "money amount price",
    "PRODUCT": "product",
}
FEWEST_MATCHES = 3
"""With fewer, a role also starts from whatever stands next to the keywords."""
GUESS = 0.3


@dataclass(frozen=True)
class Foothold:
    scenario: str
    role: str
    constraint: Constraint
    tokens: Ints
    """The fillers that the seeds find."""
    weights: Floats
    exemplars: tuple[str, ...]
    """Words for the kind of thing that fills it."""
    labels: tuple[str, ...]
    """Of the examples' fillers, with "" for a plain noun."""


def roles_of(start: Start) -> dict[str, Constraint]:
    """The scenario's own, or else those that a reviewer has named."""
    named = sorted({role for rule in start.accepted for role in rule.pattern.roles.values()})
    return dict(start.seeding.scenario.roles) or dict.fromkeys(named, ())


def footholds_of(start: Start) -> Iterator[Foothold]:
    """Gated cards are left out. They are what the learner itself made of the seeds, and teach as verdicts."""
    gated = {rule.pattern for rule in start.accepted if rule.checks} - start.seeding.patterns.keys()
    trusted = [pattern for pattern in start.trusted if pattern not in gated]
    for number, (role, constraint) in enumerate(roles_of(start).items()):
        found = [
            np.unique(start.seeding.matches(p).of_role(role)) for p in trusted if role in p.roles.values()
        ]
        # A seed that matches everywhere should not drown the others.
        weights = [np.full(len(tokens), max(len(tokens), 1) ** -0.5) for tokens in found]
        if sum(map(len, found)) < FEWEST_MATCHES:
            tokens, guessed = _beside_keywords(start, constraint, is_first=number == 0)
            found, weights = [*found, tokens], [*weights, guessed]
        heads = start.seeding.example_fillers(role)
        exemplars = {WORDS_OF_LABEL.get(head.label, head.lemma) for head in heads} or {_spelled_out(role)}
        yield Foothold(
            start.name,
            role,
            constraint,
            np.concatenate(found),
            np.concatenate(weights),
            tuple(sorted(exemplars)),
            tuple(sorted({head.label for head in heads})),
        )


def _beside_keywords(start: Start, constraint: Constraint, is_first: bool) -> tuple[Ints, Floats]:
    """People name the doer first, so the first role leans to subjects and the others away from them."""
    matcher, corpus = start.seeding.matcher, start.seeding.matcher.corpus
    hits = np.unique(np.concatenate([np.zeros(0, np.int64), *start.seeding.keyword_hits.values()]))
    edges = join(hits, corpus.edge_source)[1]
    targets = corpus.edge_target[edges].astype(np.int64)
    fits = is_filler(corpus, targets) & matcher.constraints.allows(constraint, targets)
    leans = (corpus.edge_relation[edges] == corpus.id("subj")) == is_first
    return targets[fits], np.where(leans, 1, GUESS)[fits] * GUESS / max(int(fits.sum()), 1) ** 0.5


def _spelled_out(role: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", role).lower()
