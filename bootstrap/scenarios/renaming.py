"""Tells a renamed role from a new one, so that verdicts follow the name."""

from collections import Counter
from collections.abc import Hashable

from seedbed.bootstrap.scenarios.scenario import Scenario


def renamed_roles(old: Scenario, new: Scenario) -> dict[str, str]:
    """New names by old. Where it is not plain which role became which, none counts as renamed."""
    gone = [role for role in old.roles if role not in new.roles]
    come = [role for role in new.roles if role not in old.roles]
    alike = [(before, after) for before in gone for after in come if _is_same(old, before, new, after)]
    befores, afters = Counter(before for before, _ in alike), Counter(after for _, after in alike)
    return {before: after for before, after in alike if befores[before] == afters[after] == 1}


def _is_same(old: Scenario, before: str, new: Scenario, after: str) -> bool:
    """They mark the same words in a seed. Or no seed has either, and their place and constraint agree."""
    uses_before, uses_after = _uses(old, before), _uses(new, after)
    if uses_before or uses_after:
        return not uses_before.isdisjoint(uses_after)
    same_place = list(old.roles).index(before) == list(new.roles).index(after)
    return same_place and set(old.roles[before]) == set(new.roles[after])


def _uses(scenario: Scenario, role: str) -> set[Hashable]:
    place = list(scenario.roles).index(role)
    return {
        *((e.text, mark.start) for e in scenario.examples for mark in e.marks if mark.role == role),
        *((p.shape, slot) for p in scenario.patterns for slot, name in p.roles.items() if name == role),
        *((pair, place) for pair in scenario.pairs if place < len(pair)),
    }
