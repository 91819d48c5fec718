"""Why a rule matched, in words. It costs as much as the matching, so it waits until someone asks."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.gates.gate import Reason
from seedbed.bootstrap.gates.scoring import reasons
from seedbed.bootstrap.patterns.english import english
from seedbed.bootstrap.patterns.matcher import Matcher, Roles
from seedbed.bootstrap.patterns.pattern import Constraint, Pattern

type Reasons = list[tuple[Reason, ...]]


class Wording:
    def __init__(self, pattern: Pattern, roles: Roles) -> None:
        self.pattern, self.roles = pattern, roles

    @cached_property
    def notation(self) -> str:
        return str(self.pattern)

    @cached_property
    def english(self) -> str:
        return english(self.pattern, self.roles)


class Explainer:
    """Shared by one rule's hits in one corpus."""

    def __init__(self, hits: Hits, matcher: Matcher) -> None:
        self.wording = _wording(hits.rule.pattern, tuple(hits.matches.roles.items()))
        self._reasons: Reasons | Callable[[], Reasons] = partial(
            reasons, matcher, hits.matches, hits.rule.checks
        )

    def reasons(self) -> Reasons:
        """For each match. Once they are known, it lets go of the corpus."""
        if callable(found := self._reasons):
            found = self._reasons = found()
        return found


@lru_cache(10_000)
def _wording(pattern: Pattern, roles: tuple[tuple[str, Constraint], ...]) -> Wording:
    return Wording(pattern, dict(roles))
