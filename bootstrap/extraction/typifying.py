"""Gives a base's patterns the roles of another scenario, as ESSENCE's typification does."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.learners.roles import LEAST_FIT, RoleSuggester
from seedbed.bootstrap.patterns.matcher import Matcher, Roles
from seedbed.bootstrap.patterns.pattern import Pattern


def match_roles(
    rules: Sequence[Rule], old: Roles, matcher: Matcher, suggester: RoleSuggester, given: Mapping[str, str]
) -> dict[str, str]:
    """Each old role's new one, or "": as given, or its namesake, or the one that its fillers fit best."""
    names = {role: role for role in old if role in suggester.roles and role not in given.values()}
    names |= {role: given[role] for role in old if role in given}
    free = [role for role in suggester.roles if role not in names.values()]
    fits: dict[tuple[str, str], float] = {}
    sizes = dict.fromkeys(old, 0)
    for rule in rules if free and old.keys() - names.keys() else ():
        matches = matcher.match(rule.pattern, old)
        for slot, role in rule.pattern.roles.items():
            sizes[role] += len(matches)
            for new in free if role not in names else ():
                fit = suggester.fit(new, rule.pattern.nodes[slot].relation, matches.column(slot))
                fits[role, new] = fits.get((role, new), 0) + fit * len(matches)
    means = {pair: total / sizes[pair[0]] for pair, total in fits.items() if total}
    for role, new in sorted(means, key=lambda pair: -means[pair]):
        if means[role, new] >= LEAST_FIT and role not in names and new not in names.values():
            names[role] = new
    return {role: names.get(role, "") for role in old}


def typified(rule: Rule, names: Mapping[str, str], matcher: Matcher, suggester: RoleSuggester) -> Rule | None:
    """None if the new scenario has a use for none of the roles that it had."""
    pattern = rule.pattern.with_renamed_roles(names)
    if not rule.pattern.roles and suggester.roles:
        pattern = suggester.suggest(matcher.match(pattern)).pattern
    elif rule.pattern.roles and not pattern.roles:
        return None
    slots = _moved_slots(rule.pattern, pattern, names)
    checks = (check._replace(slots=tuple(slots.get(s, s) for s in check.slots)) for check in rule.checks)
    return replace(rule, pattern=pattern, checks=tuple(checks))


def _moved_slots(old: Pattern, new: Pattern, names: Mapping[str, str]) -> dict[str, str]:
    """Two like slots are numbered in the order of their roles, so new roles may swap their names."""
    homes = {role: slot for slot, role in new.roles.items()}
    return {
        slot: homes[names[role]]
        for slot, role in old.roles.items()
        if names.get(role) and new.roles.get(slot) != names[role]
    }
