"""What every learner is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.progress import Progress, silent
from seedbed.bootstrap.scenarios.seeding import Seeding

type Options = Mapping[str, float]


class MarkedExample(NamedTuple):
    """A match that a reviewer called right or wrong: each filler's role and head token."""

    pattern: Pattern | None
    fillers: tuple[tuple[str, int], ...]
    right: bool
    turn: int = 0
    """Orders the marks of all scenarios, oldest first."""


@dataclass(frozen=True)
class Start:
    """All that is known of one scenario before a run."""

    seeding: Seeding
    accepted: Sequence[Rule] = ()
    rejected: Sequence[Rule] = ()
    marks: Sequence[MarkedExample] = ()
    relevant: Mapping[int, bool] = field(default_factory=dict)
    """The documents that a user marked, by their number in the corpus."""

    @property
    def name(self) -> str:
        return self.seeding.scenario.name

    @property
    def trusted(self) -> dict[Pattern, str]:
        """The seed patterns and the accepted ones, each with the words to cite it by."""
        rejected = {rule.pattern for rule in self.rejected}
        seeds = {pattern: seed for pattern, seed in self.seeding.patterns.items() if pattern not in rejected}
        return seeds | {
            rule.pattern: str(rule.pattern) for rule in self.accepted if rule.pattern not in seeds
        }


@dataclass(frozen=True)
class Problem:
    matcher: Matcher
    starts: Sequence[Start]
    options: Options = field(default_factory=dict)
    """Every option of the method, with the user's values over the defaults."""
    progress: Progress = silent
    scratch: Path | None = None
    """A folder for work that the next run may reuse. Deleting it changes no result."""


@dataclass(frozen=True)
class Proposal:
    scenario: str
    pattern: Pattern
    round: int
    """0 for a seed."""
    support: float
    precision: float
    """The learner's own estimate, from 0 to 1."""
    because: tuple[str, ...]
    """The seeds or patterns that led to it."""
    priority: float | None = 0.0
    """The queue shows the highest first, and never one with None."""
    kept: bool = True
    """Whether `export --unreviewed` writes it."""
    checks: tuple[Check, ...] = ()


class Round(NamedTuple):
    number: int
    precision: float
    """Of what this round added."""
    coverage: float
    """The share of the documents that the patterns so far match."""


@dataclass(frozen=True)
class Outcome:
    """What was learned of one scenario."""

    proposals: Sequence[Proposal]
    relevance: Floats
    """Of each document."""
    stopped: str
    """Why, as a clause: "no pattern was left that ..."."""
    rounds: Sequence[Round] = ()
    notes: Sequence[str] = ()


type Learner = Callable[[Problem], list[Outcome]]
"""Returns an outcome for each start, in their order. It is deterministic."""
