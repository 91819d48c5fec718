"""A card: one pattern, with what a reviewer needs to judge it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

import numpy as np

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.extraction.rules import Hits, Rule
from seedbed.bootstrap.patterns.english import english
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.db.ledger import Evidence

EXAMPLES_A_CARD = 5
EXAMPLE_ID = re.compile(r"([0-9a-f]{20})((?::[\w.]+@\d+-\d+)*)")


@dataclass(frozen=True)
class Card:
    rule: Rule
    roles: Roles
    """All those of its scenario."""
    evidence: Evidence | None
    matches: int
    documents: int
    examples: dict[str, Hit]
    """By id."""

    @property
    def id(self) -> str:
        return self.rule.id

    @property
    def pattern(self) -> Pattern:
        return self.rule.pattern

    @property
    def english(self) -> str:
        return english(self.pattern, self.roles)

    def as_json(self) -> dict[str, Any]:
        found = self.evidence
        return {
            "id": self.id,
            "scenario": self.rule.scenario,
            "pattern": str(self.pattern),
            "english": self.english,
            "standing": self.rule.standing,
            "slots": {name: node.role or None for name, node in self.pattern.slots.items()},
            "matches": self.matches,
            "documents": self.documents,
            "run": found and found.run,
            "round": found and found.round,
            "support": found and round(found.support, 2),
            "precision": found and round(found.precision, 3),
            "because": list(found.because) if found else [],
            "examples": [{"id": name, **hit.as_json()} for name, hit in self.examples.items()],
        }


def sample(hits: Hits, size: int = EXAMPLES_A_CARD) -> Ints:
    """Rows drawn at random, from different documents where there are enough. A card always draws the same."""
    rows = np.random.default_rng(crc32(hits.rule.id.encode())).permutation(len(hits.matches))
    firsts = np.zeros(len(rows), bool)
    firsts[np.unique(hits.matches.documents[rows], return_index=True)[1]] = True
    return rows[np.argsort(~firsts, kind="stable")[:size]]


def example_id(hit: Hit) -> str:
    """Names the text and the fillers, so that a mark needs no stored example."""
    spans = (f":{slot}@{filler.matched.start}-{filler.matched.end}" for slot, filler in hit.slots.items())
    return hit.document.digest + "".join(spans)


def read_example_id(name: str, slots: Sequence[str]) -> tuple[str, dict[str, tuple[int, int]]]:
    """The text's digest, and each slot's offsets."""
    found = EXAMPLE_ID.fullmatch(name)
    spans = {slot: (int(a), int(b)) for slot, a, b in re.findall(r":([\w.]+)@(\d+)-(\d+)", name)}
    if not found or spans.keys() - set(slots):
        raise SeedbedError(
            f"{name} is not an example of this card. `seedbed queue --format jsonl` gives their ids."
        )
    return found[1], spans
