"""From a pattern with no roles to the cards that an expert sees: its roles, and further slots."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.learners.roles import LEAST_FIT, LOOSE_RELATIONS, RoleSuggester, Suggestion
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Mark, Node, Pattern

FIRM_FIT = 0.5
"""What a role needs to ride along on a pattern that was chosen for another slot."""
USUAL_SHARE = 0.25
"""Of a pattern's matches, in which a slot must be filled to be worth showing."""
MOSTLY = 0.8
_ANY = " "
"""A role with no constraint, so that the matcher keeps every filler of a slot that is being tried."""


class Reader:
    def __init__(self, start: Start) -> None:
        self.seeding = start.seeding
        self.suggester = RoleSuggester(start)
        self.roles = self.suggester.roles
        named = {relation for relations in self.suggester.relations.values() for relation in relations}
        self._relations = sorted((named | {"subj", "obj"}) - {"", *LOOSE_RELATIONS})

    def readings(self, pattern: Pattern, slot: str) -> Iterator[Suggestion]:
        """The slot's best role, and any that takes other fillers: a person may attack, and so may a group.

        In a scenario with no roles, the pattern stands as it is.
        """
        if not self.roles:
            yield Suggestion(pattern, 1.0)
            return
        matches = self.seeding.matches(pattern)
        tokens = matches.column(slot)
        fits = {role: self.suggester.fit_of_slot(role, matches, slot) for role in self.roles}
        taken, offered = np.zeros(len(tokens), bool), list[Constraint]()
        for role in sorted(fits, key=lambda role: -fits[role]):
            if fits[role] < LEAST_FIT:
                return
            allowed = self.suggester.constraints.allows(self.roles[role], tokens)
            # With no example of a role yet, only the expert can say that a wider one should have the slot.
            is_untried = not self.suggester.relations[role] and self.roles[role] not in offered
            if is_untried or taken[allowed].mean() < 1 / 2:
                taken |= allowed
                offered.append(self.roles[role])
                yield Suggestion(pattern.with_roles({slot: role}), fits[role])

    def completed(self, pattern: Pattern) -> Pattern:
        """With roles for its other slots, and an optional slot for each role that its verb usually states."""
        if not pattern.roles:
            return pattern
        if pattern.slots.keys() - pattern.roles.keys():
            named, fit = self.suggester.suggest(self.seeding.matches(pattern))
            keeps_all = len(self.seeding.matches(named)) >= MOSTLY * len(self.seeding.matches(pattern))
            pattern = named if fit >= FIRM_FIT and keeps_all else pattern
        return self._with_usual_roles(pattern) if pattern.root.terms[0].kind is Kind.VERB else pattern

    def _with_usual_roles(self, pattern: Pattern) -> Pattern:
        present = {child.relation for child in pattern.root.children}
        size = len(self.seeding.matches(pattern))
        found = []
        for relation in (relation for relation in self._relations if relation not in present):
            wider = self.seeding.matcher.match(with_slot(pattern, Node(relation, role=_ANY)), self.roles)
            tokens = wider.column(relation)
            for role in (role for role in self.roles if role not in pattern.roles.values()):
                filled = self.suggester.constraints.allows(self.roles[role], tokens).sum()
                if filled >= max(2, USUAL_SHARE * size):
                    found.append((self.suggester.fit_of_slot(role, wider, relation), relation, role))
        for fit, relation, role in sorted(found, key=lambda each: -each[0]):
            if fit >= FIRM_FIT and relation not in pattern.nodes and role not in pattern.roles.values():
                pattern = with_slot(pattern, Node(relation, role=role, mark=Mark.OPTIONAL))
        return pattern


def with_slot(pattern: Pattern, slot: Node) -> Pattern:
    return Pattern(replace(pattern.root, children=(*pattern.root.children, slot)))
