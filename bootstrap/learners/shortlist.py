"""Which of a learner's findings become cards, and in what order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from seedbed.bootstrap.learners.filters import Thresholds, merit
from seedbed.bootstrap.learners.interface import Proposal, Start
from seedbed.bootstrap.learners.mistakes import Mistakes
from seedbed.bootstrap.learners.readings import Reader
from seedbed.bootstrap.patterns.matcher import ABSENT, Matches
from seedbed.bootstrap.patterns.pattern import Pattern

MOSTLY = 0.8


class Coverage:
    """What some patterns already say, so that no card only repeats them."""

    def __init__(self, said: Iterable[Matches] = ()) -> None:
        self._claims: set[object] = set()
        for matches in said:
            self.add(matches)

    def add(self, matches: Matches) -> None:
        self._claims |= _claims(matches)

    def holds(self, matches: Matches) -> bool:
        claims = _claims(matches)
        return len(claims & self._claims) >= MOSTLY * len(claims)


def settled(start: Start) -> list[Pattern]:
    """The seeds, and the patterns that were accepted or rejected."""
    return [*start.trusted, *(rule.pattern for rule in start.rejected)]


def shortlist(
    found: Iterable[Proposal], start: Start, reader: Reader, thresholds: Thresholds, known: Iterable[Pattern]
) -> Iterator[Proposal]:
    """Each with its further slots, less those that only repeat a better one or the `known` patterns."""
    matches, mistakes = start.seeding.matches, Mistakes(start)
    covered, seen = Coverage(map(matches, known)), set(settled(start))
    ranked = (
        replace(p, priority=merit(p.support, p.precision), kept=thresholds.admit(p.support, p.precision))
        for p in found
    )
    for proposal in sorted(ranked, key=lambda p: (not p.kept, -(p.priority or 0), str(p.pattern))):
        pattern = proposal.pattern
        if pattern in seen or covered.holds(matches(pattern)):
            continue
        fuller = reader.completed(pattern)
        if fuller in seen or mistakes.wrong(matches(fuller)).any():
            fuller = pattern
        seen |= {pattern, pattern.shape, fuller}
        covered.add(matches(fuller))
        yield replace(proposal, pattern=fuller)


def _claims(matches: Matches) -> set[object]:
    """Each filler in its role, or else with its verb, and each two that a match links."""
    pattern, claims = matches.pattern, set[object]()
    columns = [matches.column(slot).tolist() for slot in pattern.outputs]
    for anchor, *tokens in zip(matches.anchors.tolist(), *columns, strict=True):
        senses = list(pattern.roles.values()) or [str(anchor)] * len(tokens)
        fillers = sorted(filler for filler in zip(senses, tokens, strict=True) if filler[1] != ABSENT)
        claims.update(fillers, combinations(fillers, 2))
    return claims
