"""Suggests a role for each slot, from the seeds and from the slots that the expert has named."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.classes import Head, broad_term
from seedbed.bootstrap.patterns.matcher import ABSENT, Matches
from seedbed.bootstrap.patterns.pattern import Pattern

LEAST_FIT = 0.1
UNSEEN_ROLE_LIKENESS = 0.4
"""For a role that has a constraint, but no fillers yet."""
OTHER_SIDE = 0.3
"""How much less likely a role is as a subject, if it was never seen as one, and the other way round."""
SIDES = {"subj": "doer", "by": "doer", "obj": "target"}

Profile = dict[object, float]


class Suggestion(NamedTuple):
    pattern: Pattern
    fit: float
    """Of its worst-fitting role, from 0 to 1. Also 0 if no role fits any slot."""


class RoleSuggester:
    def __init__(self, start: Start) -> None:
        self.constraints = start.seeding.matcher.constraints
        self.roles = start.seeding.scenario.roles
        self.sides: dict[str, set[str]] = {role: set() for role in self.roles}
        heads = {role: start.seeding.example_fillers(role) for role in self.roles}
        for pattern in start.trusted:
            for slot, role in pattern.roles.items():
                if role in self.roles:
                    heads[role] += self._heads(start.seeding.matches(pattern).of_role(role))
                    self.sides[role].add(SIDES.get(pattern.nodes[slot].relation, ""))
        for pair in start.seeding.scenario.pairs:
            for role, tokens in zip(self.roles, start.seeding.pair_hits(pair).T, strict=False):
                heads[role] += self._heads(tokens)
        self.profiles = {role: _profile(found) for role, found in heads.items()}

    def suggest(self, matches: Matches) -> Suggestion:
        """Names the slots of these matches' pattern that have no role, each role at most once."""
        pattern = matches.pattern
        fits = [
            (self.fit(role, node.relation, matches.column(slot)), slot, role)
            for slot, node in pattern.slots.items()
            if not node.role
            for role in self.roles
        ]
        chosen, worst = dict(pattern.roles), 1.0
        for fit, slot, role in sorted(fits, key=lambda found: -found[0]):
            if fit >= LEAST_FIT and slot not in chosen and role not in chosen.values():
                chosen[slot], worst = role, fit
        return Suggestion(pattern.with_roles(chosen), worst if chosen else 0.0)

    def fit(self, role: str, relation: str, tokens: Ints) -> float:
        """How much these fillers, in this relation, are like the role's: from 0 to 1."""
        tokens = tokens[tokens != ABSENT]
        allowed = tokens[self.constraints.allows(self.roles[role], tokens)]
        if not len(allowed):
            return 0.0
        theirs, ours = self.profiles[role], _profile(self._heads(allowed))
        likeness = sum(weight * theirs.get(trait, 0) for trait, weight in ours.items())
        if self.roles[role]:
            likeness = max(likeness, UNSEEN_ROLE_LIKENESS)
        elif not theirs:
            likeness = LEAST_FIT
        sides, side = self.sides[role], SIDES.get(relation, "")
        agrees = not sides or side in sides or (not side and "target" in sides)
        return sqrt(len(allowed) / len(tokens)) * likeness * (1 if agrees else OTHER_SIDE)

    def _heads(self, tokens: Ints) -> list[Head]:
        heads, places = self.constraints.heads(self.constraints.corpus.referent(tokens))
        return [heads[place] for place in np.sort(places).tolist()]


def _profile(heads: Iterable[Head]) -> Profile:
    """A unit vector: half the fillers' words, and half their broad classes."""
    counts, classes = Counter(heads), Counter[object]()
    for head, count in counts.items():
        classes[broad_term(head)] += count
    total = 2 * counts.total()
    return {trait: sqrt(count / total) for trait, count in (*counts.items(), *classes.items())}
