"""A search, with what is commonest among all its matches."""

from dataclasses import dataclass

from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.patterns.survey import commonest_fillers, commonest_phrasings
from seedbed.workspace.exploring import Exploring, Found


@dataclass(frozen=True)
class Survey:
    found: Found
    documents: int
    fillers: dict[str, list[tuple[str, int]]]
    """By role or slot, with their counts."""
    phrasings: list[tuple[Pattern, int]]
    """Patterns that say more than the query did, with their counts."""


class Surveying(Exploring):
    def survey(self, query: str, *, limit: int = 20) -> Survey:
        """`limit` is of the hits shown. The counts are of them all."""
        found, matcher = self.search(query, limit=limit), self.matcher()
        matches = matcher.match(found.pattern)
        documents = len(set(matches.documents.tolist()))
        return Survey(
            found, documents, commonest_fillers(matcher, matches), commonest_phrasings(matcher, matches)
        )
