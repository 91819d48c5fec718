"""A pattern base: all that extraction needs."""

from collections.abc import Mapping
from dataclasses import dataclass

from seedbed.bootstrap.corpus.analyser import Versions
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.term_lists import TermList


@dataclass(frozen=True)
class Base:
    roles: Mapping[str, Roles]
    """By scenario."""
    rules: tuple[Rule, ...]
    term_lists: Mapping[str, TermList]
    versions: Versions
    """What it was validated with."""
