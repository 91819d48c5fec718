"""Tells a renamed role from a new one, so that verdicts follow the name."""

from seedbed.bootstrap.scenarios.scenario import Scenario


def renamed_roles(old: Scenario, new: Scenario) -> dict[str, str]:
    """New names by old. A role is renamed if another takes its place, its constraint and its examples."""
    return {
        before: after
        for before, after in zip(old.roles, new.roles, strict=False)
        if before not in new.roles and after not in old.roles and _uses(old, before) == _uses(new, after)
    }


def _uses(scenario: Scenario, role: str) -> tuple[object, ...]:
    marks = {(e.text, mark.start) for e in scenario.examples for mark in e.marks if mark.role == role}
    slots = {(p.shape, slot) for p in scenario.patterns for slot, name in p.roles.items() if name == role}
    return set(scenario.roles[role]), marks, slots
