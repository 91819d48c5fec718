"""A rule is a pattern of one scenario, with its gates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.gates.scoring import confidences
from seedbed.bootstrap.patterns.matcher import Matcher, Matches, Roles
from seedbed.bootstrap.patterns.pattern import Pattern

type Standing = Literal["seed", "accepted", "unreviewed", "rejected"]


@dataclass(frozen=True)
class Rule:
    id: str
    """That of its card."""
    scenario: str
    pattern: Pattern
    standing: Standing = "unreviewed"
    confidence: float = 1.0
    """Of its facts, unless a gate gives each its own."""
    checks: tuple[Check, ...] = ()
    """A match must pass them all. The last gives its confidence."""


class Hits(NamedTuple):
    """A rule's matches that passed its gates."""

    rule: Rule
    matches: Matches
    confidence: Floats

    def where(self, rows: Mask | Ints) -> Hits:
        return Hits(self.rule, self.matches.where(rows), self.confidence[rows])


def apply_rules(rules: Sequence[Rule], matcher: Matcher, roles: Mapping[str, Roles]) -> list[Hits]:
    """`roles` is by scenario. Give all rules in one call, since their gates share work."""
    matched = [(rule, matcher.match(rule.pattern, roles.get(rule.scenario))) for rule in rules]
    scores = iter(
        confidences(matcher, [(matches, check) for rule, matches in matched for check in rule.checks])
    )
    found = []
    for rule, matches in matched:
        confidence, passed = np.full(len(matches), rule.confidence), np.ones(len(matches), bool)
        for check in rule.checks:
            confidence = next(scores)
            passed &= confidence >= check.gate.threshold
        found.append(Hits(rule, matches, confidence).where(passed))
    return found
