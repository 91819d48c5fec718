"""A seed file for the scenarios of a base, so that a workspace that lacks them can take it in."""

from collections import Counter
from collections.abc import Mapping, Sequence

import tomlkit

from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.notation import write_term
from seedbed.bootstrap.patterns.pattern import Kind, Term
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_file import FILE_PREFIX, list_name, parse_seeds

KEYWORDS = 8


def seeds_for(
    roles: Mapping[str, Roles],
    rules: Mapping[str, Sequence[Rule]],
    lists: Mapping[str, TermList],
    source: str,
) -> Seeds:
    """Both go by scenario. The patterns are no seeds, since a seed is trusted without review."""
    tables = {
        name: {
            "keywords": _keywords(rules[name]),
            "roles": {role: list(map(_entry, terms)) for role, terms in roles[name].items()},
        }
        for name in roles
    }
    return parse_seeds(tomlkit.dumps(tables), source, None, lambda file, role: lists[list_name(file)])


def _keywords(rules: Sequence[Rule]) -> list[str]:
    trusted = [rule for rule in rules if rule.standing != "unreviewed"] or rules
    words = Counter(
        term.text
        for rule in trusted
        for term in rule.pattern.root.terms
        if term.kind in (Kind.VERB, Kind.NOUN)
    )
    return [word for word, _ in words.most_common(KEYWORDS)]


def _entry(term: Term) -> str:
    return f"{FILE_PREFIX}{term.text}.txt" if term.kind is Kind.LIST else write_term(term)
