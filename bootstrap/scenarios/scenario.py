"""The values that a seed file holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from seedbed.bootstrap.patterns.examples import Example
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.patterns.term_lists import TermList

type Pair = tuple[str, str]


@dataclass(frozen=True)
class Scenario:
    name: str
    roles: Roles = field(default_factory=dict)
    keywords: tuple[str, ...] = ()
    """Words, phrases, or senses such as `kill.v.01`."""
    examples: tuple[Example, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    pairs: tuple[Pair, ...] = ()
    """Fillers of the first two roles."""
    negative_pairs: tuple[Pair, ...] = ()


@dataclass(frozen=True)
class Seeds:
    scenarios: Mapping[str, Scenario]
    term_lists: Mapping[str, TermList]
    toml: str = ""
    """As the user wrote it, comments and all."""
    source: str = "the seeds"
    """The file, for messages."""
