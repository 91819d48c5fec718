"""Facts: what a base says of a document, once its rules' hits are put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.hits import Filler, Hit


@dataclass(frozen=True)
class Fact:
    document: Document
    scenario: str
    roles: Mapping[str, list[Filler]]
    status: Status
    confidence: float
    hits: tuple[Hit, ...]

    def as_json(self) -> dict[str, Any]:
        return {
            "doc": self.document.id,
            "scenario": self.scenario,
            "roles": {role: [filler.as_json() for filler in found] for role, found in self.roles.items()},
            "status": self.status.name.lower(),
            "confidence": self.confidence,
            "patterns": list(dict.fromkeys(str(hit.rule.pattern) for hit in self.hits)),
            "sentences": list(dict.fromkeys(hit.sentence.text for hit in self.hits)),
        }


def facts_of(hits: Iterable[Hit]) -> list[Fact]:
    """One document's facts. A hit that only repeats part of another in its sentence joins that one."""
    groups: dict[tuple[int, str], list[list[Hit]]] = {}
    for hit in sorted(hits, key=lambda hit: (hit.sentence.start, -len(hit.slots))):
        if hit.slots and hit.status is not Status.DENIED:
            found = groups.setdefault((hit.sentence.start, hit.rule.scenario), [])
            if group := next((group for group in found if _fillers(hit) <= _fillers(group[0])), None):
                group.append(hit)
            else:
                found.append([hit])
    return [_fact(group) for found in groups.values() for group in found]


def _fillers(hit: Hit) -> set[tuple[str, int, int]]:
    return {(role, filler.start, filler.end) for role, found in hit.roles.items() for filler in found}


def _fact(hits: list[Hit]) -> Fact:
    fullest = hits[0]
    confidence = max(hit.confidence for hit in hits)
    return Fact(
        fullest.document, fullest.rule.scenario, fullest.roles, fullest.status, confidence, tuple(hits)
    )
