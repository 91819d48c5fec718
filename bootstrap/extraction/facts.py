"""Facts: what a base says of a document, once its rules' hits are put together."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.hits import Filler, Hit, Span

ID_LENGTH = 16


@dataclass(frozen=True)
class Fact:
    document: Document
    scenario: str
    roles: Mapping[str, list[Filler]]
    """One filler each, unless a pattern gives two of its slots the same role."""
    status: Status
    confidence: float
    """That of its least certain filler."""
    hits: tuple[Hit, ...]
    """The fullest first."""

    @cached_property
    def id(self) -> str:
        """It depends on the text and on what is said of it, and not on the file or the rules."""
        fillers = sorted((role, filler.key) for role, found in self.roles.items() for filler in found)
        return stable_id(self.document.digest, self.scenario, self.status.name, fillers)

    @property
    def sentences(self) -> list[Span]:
        return sorted({hit.sentence for hit in self.hits}, key=lambda sentence: sentence.start)

    @property
    def patterns(self) -> list[str]:
        return list(dict.fromkeys(hit.notation for hit in self.hits))

    @property
    def place(self) -> str | None:
        """The pages or row of the words that matched."""
        starts = sorted(filler.matched.start for hit in self.hits for filler in hit.slots.values())
        return ", ".join(dict.fromkeys(filter(None, map(self.document.place, starts)))) or None

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "doc": self.document.id,
            "scenario": self.scenario,
            "roles": {
                role: [filler.as_full_json() for filler in found] for role, found in self.roles.items()
            },
            "status": self.status.name.lower(),
            "confidence": self.confidence,
            "file": self.document.source or None,
            "place": self.place,
            "fields": dict(self.document.fields),
            "patterns": self.patterns,
            "sentences": [sentence.text for sentence in self.sentences],
            "explanation": list(map(_explanation, self.hits)),
        }


def stable_id(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:ID_LENGTH]


def _explanation(hit: Hit) -> dict[str, Any]:
    return {
        "card": hit.rule.id,
        "pattern": hit.notation,
        "reads": hit.reads,
        "standing": hit.rule.standing,
        "confidence": hit.confidence,
        "sentence": {"start": hit.sentence.start, "end": hit.sentence.end},
        "matched": {
            role: [filler.matched.as_json() for filler in found] for role, found in hit.roles.items()
        },
        "reasons": [{"text": reason.text, "weight": reason.weight} for reason in hit.reasons],
    }
