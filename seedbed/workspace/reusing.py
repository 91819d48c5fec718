"""Bringing in a base from elsewhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from seedbed.bootstrap.corpus.document import Notice
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.base import Base, Mistake
from seedbed.bootstrap.extraction.compatibility import mismatches
from seedbed.bootstrap.extraction.rules import Rule, apply_rules
from seedbed.bootstrap.learners.interface import Proposal
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.db import imports, runs
from seedbed.db import seeds as stored_seeds
from seedbed.workspace.learning import Learning

AHEAD_OF_THE_QUEUE = 1e9
"""Imported cards come before a learner's, whatever scale its priorities have."""


class Arrival(NamedTuple):
    """What became of one of the base's scenarios."""

    origin: str
    scenario: str
    roles: Mapping[str, str]
    """Each of the base's roles, and the one that it has here, or ""."""
    cards: int
    unmatched: int
    """Of the cards, those that match nothing here. The queue passes over them."""
    dropped: int
    """Patterns that were left with no role."""


@dataclass(frozen=True)
class Imported:
    scenarios: Sequence[Arrival]
    notices: Sequence[Notice]


class Reusing(Learning):
    def import_base(
        self,
        path: str | Path,
        *,
        scenario: str | None = None,
        into: str | None = None,
        roles: Mapping[str, str] | None = None,
    ) -> Imported:
        """Puts a base's patterns at the head of the queue, to be validated on this corpus.

        `scenario` picks one of the base's, and `into` names it here. Where this workspace has that
        scenario with other roles, they are matched by name or by their fillers, or as `roles` says.
        """
        from seedbed.bootstrap.extraction.base_file import read_base

        base, source, given = read_base(Path(path)), f"imported from {Path(path).name}", dict(roles or {})
        targets = _targets(base, scenario, into, given)
        known, lists = self.scenarios(), self.term_lists()
        notices = mismatches(base, self.analyser(), str(path))
        notices += (
            Notice(str(path), f"has another term list called {name}. This workspace's own is used.")
            for name, terms in base.term_lists.items()
            if lists.get(name, terms) != terms
        )
        lists = {**base.term_lists, **lists}
        matcher = self.matcher(lists)
        rules = {origin: [rule for rule in base.rules if rule.scenario == origin] for origin in targets}
        new = self._new_seeds(base, {o: t for o, t in targets.items() if t not in known}, given, source)
        seeds = Seeds({**(new.scenarios if new else {}), **known}, lists)
        arrivals, proposals = [], {}
        for origin, target in targets.items():
            here = replace(seeds, scenarios={target: seeds.scenarios[target]})
            names, kept = self._typified(base, origin, rules[origin], here, given)
            found = proposals[target] = _proposals(kept, here, matcher, source)
            unmatched = sum(not proposal.support for proposal in found)
            arrivals.append(
                Arrival(origin, target, names, len(found), unmatched, len(rules[origin]) - len(kept))
            )
        if not any(proposals.values()):
            raise SeedbedError(f"No pattern of {path} has a role that fits here. Name them: --role OLD=NEW.")

        versions = [replace(each, term_lists=lists) for each in (new, self.seeds()) if each]
        with self.ledger(writing=True) as ledger:
            session = ledger.session
            version = [stored_seeds.save(session, each) for each in versions][-1]  # the user's stay in force
            run = ledger.run or runs.save(session, version, "import", {}, []).id
            for target, found in proposals.items():
                imports.save(session, run, target, found)
            imports.save_mistakes(session, _mistakes(base, arrivals))
        return Imported(arrivals, notices)

    def _new_seeds(
        self, base: Base, targets: dict[str, str], given: dict[str, str], source: str
    ) -> Seeds | None:
        from seedbed.bootstrap.extraction.base_seeds import seeds_for

        roles = {
            target: {
                new: terms for role, terms in base.roles[origin].items() if (new := given.get(role, role))
            }
            for origin, target in targets.items()
        }
        rules = {
            target: [r for r in base.rules if r.scenario == origin] for origin, target in targets.items()
        }
        return seeds_for(roles, rules, {**base.term_lists, **self.term_lists()}, source) if targets else None

    def _typified(
        self, base: Base, origin: str, rules: list[Rule], seeds: Seeds, given: Mapping[str, str]
    ) -> tuple[dict[str, str], list[Rule]]:
        """`seeds` holds just the scenario that they join."""
        from seedbed.bootstrap.extraction.typifying import match_roles, typified
        from seedbed.bootstrap.learners.roles import RoleSuggester

        [start] = self.starts(seeds)
        ours, matcher, suggester = start.seeding.scenario.roles, start.seeding.matcher, RoleSuggester(start)
        if not ours:  # such a scenario takes any role
            names = {role: given.get(role, role) for role in base.roles[origin]}
        else:
            for role in base.roles[origin].keys() & given.keys():
                if given[role] and given[role] not in ours:
                    raise SeedbedError(
                        f"{start.name} has no role {given[role]}. {choices(given[role], ours)}"
                    )
            names = match_roles(rules, base.roles[origin], matcher, suggester, given)
        found = (typified(rule, names, matcher, suggester) for rule in rules)
        return names, [replace(rule, scenario=start.name) for rule in found if rule]


def _targets(base: Base, scenario: str | None, into: str | None, given: Mapping[str, str]) -> dict[str, str]:
    """The scenarios to import, each with its name here."""
    if scenario is not None and scenario not in base.roles:
        raise SeedbedError(f"The base has no scenario {scenario}. {choices(scenario, base.roles)}")
    chosen = [name for name in base.roles if scenario in (None, name)]
    if into and len(chosen) > 1:
        raise SeedbedError(f"Say with --scenario which one goes into {into}: {', '.join(chosen)}.")
    if not any(rule.scenario in chosen for rule in base.rules):
        raise SeedbedError(
            "The base holds no patterns to import. Export it with --unreviewed, or accept some."
        )
    roles = [role for name in chosen for role in base.roles[name]]
    for role in sorted(given.keys() - set(roles)):
        raise SeedbedError(f"The base has no role {role}. {choices(role, roles)}")
    return {name: into or name for name in chosen}


def _proposals(rules: list[Rule], seeds: Seeds, matcher: Matcher, source: str) -> list[Proposal]:
    """Those that would add the most right facts come first."""
    roles = {name: scenario.roles for name, scenario in seeds.scenarios.items()}
    found = {}
    for rule, matches, confidence in apply_rules(rules, matcher, roles):
        because = f"{source}, where it was {'a seed' if rule.standing == 'seed' else rule.standing}"
        priority = AHEAD_OF_THE_QUEUE + float(confidence.sum())
        found[rule.pattern] = Proposal(
            rule.scenario,
            rule.pattern,
            1,
            len(matches),
            rule.confidence,
            (because,),
            priority,
            checks=rule.checks,
        )
    return list(found.values())


def _mistakes(base: Base, arrivals: Sequence[Arrival]) -> list[Mistake]:
    return [
        Mistake(arrival.scenario, digest, tuple((arrival.roles.get(r, r), a, b) for r, a, b in fillers))
        for arrival in arrivals
        for scenario, digest, fillers in base.mistakes
        if scenario == arrival.origin and all(arrival.roles.get(role, role) for role, _, _ in fillers)
    ]
