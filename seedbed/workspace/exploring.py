"""Looking through a workspace's corpus."""

from dataclasses import dataclass

import numpy as np

from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.extraction.rules import Rule, apply_rules
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.patterns.query import read_query
from seedbed.workspace.core import Core


@dataclass(frozen=True)
class Found:
    pattern: Pattern
    """What the query was taken to mean."""
    total: int
    hits: list[Hit]


class Exploring(Core):
    def search(self, query: str, *, limit: int | None = None) -> Found:
        """Finds a word or phrase, a pattern, or what is said the way an example sentence says it."""
        matcher = self.matcher()
        pattern = read_query(query, matcher, self.vocabulary(), self.analyser().analyse)
        [hits] = apply_rules([Rule("", "", pattern)], matcher, {})
        shown = hits.where(np.arange(len(hits.matches))[:limit])
        return Found(pattern, len(hits.matches), self.read(shown, matcher))
