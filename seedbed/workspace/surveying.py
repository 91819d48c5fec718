"""A search, with what is commonest among all its matches."""

from dataclasses import dataclass, replace

import numpy as np

from seedbed.bootstrap.extraction.rules import Hits, Rule
from seedbed.bootstrap.patterns.matcher import Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.patterns.survey import commonest_fillers, commonest_phrasings
from seedbed.workspace.exploring import Exploring, Found

MOST_LISTED = 6

type Counts = list[tuple[str, int]]


@dataclass(frozen=True)
class Phrasing:
    """A pattern that has one slot more than the query."""

    pattern: Pattern
    matches: int
    fillers: Counts
    """Of that slot."""


@dataclass(frozen=True)
class Survey:
    found: Found
    documents: int
    fillers: dict[str, Counts]
    """By slot."""
    phrasings: list[Phrasing]


class Surveying(Exploring):
    def survey(self, query: str, *, limit: int = 20) -> Survey:
        """`limit` is of the hits shown. The counts are of them all."""
        found, matcher = self.search(query, limit=limit), self.matcher()
        matches = matcher.match(found.pattern)
        fillers = {slot: self._fillers(matcher, matches, slot) for slot in found.pattern.outputs}
        phrasings = [
            Phrasing(each.pattern, len(each), self._fillers(matcher, each, slot))
            for each in commonest_phrasings(matcher, matches, MOST_LISTED)
            for slot in [name for name in each.pattern.slots if name not in found.pattern.slots][:1]
        ]
        return Survey(found, len(np.unique(matches.documents)), fillers, phrasings)

    def _fillers(self, matcher: Matcher, matches: Matches, slot: str) -> Counts:
        counts = commonest_fillers(matcher, matches, slot, MOST_LISTED)
        rows = np.fromiter(counts, np.int64)
        chosen = replace(matches.where(rows), pattern=matches.pattern.with_roles({slot: slot}))
        hits = self.read(Hits(Rule("", "", chosen.pattern), chosen, np.ones(len(rows))), matcher)
        return [(hit.slots[slot].name, count) for hit, count in zip(hits, counts.values(), strict=True)]
