"""A pattern base: all that extraction needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from seedbed.bootstrap.corpus.analyser import Versions
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.language.morphology import stem
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import Constraint, Kind
from seedbed.bootstrap.patterns.term_lists import TermList, term_key


class Mistake(NamedTuple):
    """A fact that a reviewer marked wrong. It names its text by digest, so a base gives none of that away."""

    scenario: str
    digest: str
    fillers: tuple[tuple[str, int, int], ...]
    """Each a role, and the offsets of the words that matched."""


@dataclass(frozen=True)
class Base:
    roles: Mapping[str, Roles]
    """By scenario."""
    rules: tuple[Rule, ...]
    term_lists: Mapping[str, TermList]
    versions: Versions
    """What it was validated with."""
    mistakes: frozenset[Mistake] = frozenset()

    @cached_property
    def mistakes_by_digest(self) -> dict[str, list[Mistake]]:
        found: dict[str, list[Mistake]] = {}
        for mistake in self.mistakes:
            found.setdefault(mistake.digest, []).append(mistake)
        return found

    @cached_property
    def frames(self) -> dict[str, dict[tuple[str, str], set[str]]]:
        """By scenario, the roles that rules give a verb's arguments: ("appoint", "obj") is a Person."""
        found: dict[str, dict[tuple[str, str], set[str]]] = {rule.scenario: {} for rule in self.rules}
        for rule in self.rules:
            root = rule.pattern.root
            for verb, child in product(root.terms, root.children):
                if verb.kind is Kind.VERB and child.role:
                    found[rule.scenario].setdefault((verb.text, child.relation), set()).add(child.role)
        return found

    def preferred_name(self, text: str, constraint: Constraint) -> str:
        """What the constraint's term lists call this text, or ""."""
        for term in constraint:
            if term.kind is Kind.LIST and (names := self._preferred_names[term.text]):
                start, space, last = (key := term_key(text)).rpartition(" ")
                if name := names.get(key) or names.get(start + space + stem(last, "n")):
                    return name
        return ""

    @cached_property
    def _preferred_names(self) -> dict[str, dict[str, str]]:
        return {
            name: {
                term_key(text): best for term, best in sorted(terms.items()) if best for text in (best, term)
            }
            for name, terms in self.term_lists.items()
        }
