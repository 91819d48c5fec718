"""A base as text that diffs well: sorted, with one thing a line, and with names that outlast a run."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.base_schema import (
    FORMAT,
    VERSION,
    BaseFile,
    CheckEntry,
    GateEntry,
    MistakeEntry,
    RuleEntry,
    ScenarioEntry,
)
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.gates.gate import Check, Factor, Gate
from seedbed.bootstrap.patterns.english import english
from seedbed.bootstrap.patterns.notation import write_term


def dump_base(base: Base) -> str:
    names = _gate_names(base)
    by_id = {check.gate.id: check.gate for rule in base.rules for check in rule.checks}
    gates, factors = _entries({name: by_id[gate] for gate, name in names.items()})
    file = BaseFile.model_construct(
        format=FORMAT,
        version=VERSION,
        validated_with=base.versions,
        scenarios={name: _scenario(name, base, names) for name in sorted(base.roles)},
        term_lists={name: dict(sorted(terms.items())) for name, terms in sorted(base.term_lists.items())},
        gates=dict(sorted(gates.items())),
        factors=dict(sorted(factors.items())),
    )
    return _laid_out(file.model_dump(mode="json", exclude_defaults=True)) + "\n"


def _scenario(name: str, base: Base, gate_names: dict[str, str]) -> ScenarioEntry:
    rules = [
        RuleEntry.model_construct(
            pattern=str(rule.pattern),
            reads=english(rule.pattern, base.roles[name], whole=True),
            id=rule.id,
            standing=rule.standing,
            confidence=rule.confidence,
            checks=[CheckEntry(slots=list(c.slots), gate=gate_names[c.gate.id]) for c in rule.checks],
        )
        for rule in base.rules
        if rule.scenario == name
    ]
    return ScenarioEntry.model_construct(
        roles={role: list(map(write_term, terms)) for role, terms in base.roles[name].items()},
        patterns=sorted(rules, key=lambda entry: entry.pattern),
        wrong=[
            MistakeEntry(text=digest, fillers=list(fillers))
            for scenario, digest, fillers in sorted(base.mistakes)
            if scenario == name
        ],
    )


def _gate_names(base: Base) -> dict[str, str]:
    """By id. Those that a run trains anew come first, and keep their names. Frozen ones add their ids."""
    subjects: dict[str, str] = {}
    last_words = Counter(rule.checks[-1].gate.id for rule in base.rules if rule.checks)
    for rule in base.rules:
        for check in rule.checks:
            subject = _subject(rule, check)
            subjects[check.gate.id] = min(subjects.get(check.gate.id, subject), subject)
    names: dict[str, str] = {}
    for gate in sorted(subjects, key=lambda gate: (-last_words[gate], gate)):
        names[f"{subjects[gate]} {gate}" if subjects[gate] in names else subjects[gate]] = gate
    return {
        names[name]: name for name in sorted(names, key=lambda name: (name != subjects[names[name]], name))
    }


def _subject(rule: Rule, check: Check) -> str:
    return f"{rule.scenario}.{'+'.join(rule.pattern.roles.get(slot, slot) for slot in check.slots)}"


def _entries(gates: dict[str, Gate]) -> tuple[dict[str, GateEntry], dict[str, Factor]]:
    """Gates share their big factors, so each stands once, named after the first gate that uses it."""
    entries, factors = {}, {}
    names: dict[str, str] = {}
    for name, gate in gates.items():
        for number, factor in enumerate(gate.factors, 1):
            if factor.id not in names:
                names[factor.id] = f"{name}/{number}"
                factors[names[factor.id]] = replace(factor, weights=dict(sorted(factor.weights.items())))
        entries[name] = GateEntry(factors=[names[f.id] for f in gate.factors], threshold=gate.threshold)
    return entries, factors


def _laid_out(value: Any, indent: str = "", *, in_one_line: bool = False) -> str:
    is_list = isinstance(value, list)
    if (
        in_one_line
        or not value
        or not isinstance(value, list | dict)
        or (is_list and isinstance(value[0], str))
    ):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + "  "
    if isinstance(value, list):
        lines = [_laid_out(item, inner, in_one_line=_is_small(item)) for item in value]
    else:
        lines = [f"{_laid_out(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
    opening, closing = "[]" if is_list else "{}"
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"


def _is_small(item: Any) -> bool:
    return isinstance(item, dict) and ("gate" in item or "fillers" in item)
