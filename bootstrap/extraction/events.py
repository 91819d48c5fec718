"""A partial event: some roles with their fillers, and the hits that gave them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.clauses import Clause, Name
from seedbed.bootstrap.extraction.hits import Filler, Hit


class Part(NamedTuple):
    """One filled role of a hit."""

    role: str
    filler: Filler
    token: int
    """The head of the words that matched."""
    name: Name
    is_pronoun: bool = False

    @property
    def claim(self) -> tuple[str, str]:
        return self.role, self.filler.key


class Sighting(NamedTuple):
    hit: Hit
    clause: Clause
    parts: tuple[Part, ...]


@dataclass(frozen=True, eq=False)
class Event:
    sightings: tuple[Sighting, ...]
    parts: Mapping[tuple[str, str], Part]
    """By claim."""
    status: Status
    lead: Clause
    """The clause that says most of it, and so gives its status."""
    lead_size: int

    @classmethod
    def of(cls, sighting: Sighting) -> Event:
        parts = {part.claim: part for part in sighting.parts}
        return cls((sighting,), parts, sighting.hit.status, sighting.clause, len(parts))

    @cached_property
    def claims(self) -> frozenset[tuple[str, str]]:
        return frozenset(self.parts)

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset(role for role, _ in self.parts)

    @cached_property
    def last_clause(self) -> Clause:
        return max((sighting.clause for sighting in self.sightings), key=lambda clause: clause.anchor)

    def agrees_with(self, other: Event) -> bool:
        """No role has different fillers in the two, and nothing has different roles."""
        ours, theirs = self.claims - other.claims, other.claims - self.claims
        return not any(
            role in event.roles or any(key == taken for _, taken in event.claims)
            for claims, event in ((ours, other), (theirs, self))
            for role, key in claims
        )

    def joined(self, later: Event) -> Event:
        parts = {**later.parts, **self.parts}
        sightings = self.sightings + later.sightings
        if self.lead.anchor == later.lead.anchor:
            return Event(sightings, parts, self.status, self.lead, len(parts))
        leader = later if later._overtakes(self) else self
        return Event(sightings, parts, leader.status, leader.lead, leader.lead_size)

    def _overtakes(self, earlier: Event) -> bool:
        """Whether it says more of the event, or says the same more firmly."""
        if self.lead.refers_back and self.status < earlier.status:
            return False
        ours, theirs = ((event.lead.is_verbal, event.lead_size) for event in (self, earlier))
        return ours > theirs or (
            ours == theirs and self.claims >= earlier.claims and self.status < earlier.status
        )
