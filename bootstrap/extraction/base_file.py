"""A base as JSON: sorted, with one thing a line, so that it diffs well. See docs/base-format.md."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from seedbed.bootstrap.corpus.analyser import Versions
from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.gates.gate import Check, Gate
from seedbed.bootstrap.output import replacing
from seedbed.bootstrap.patterns.english import english
from seedbed.bootstrap.patterns.notation import parse, parse_term, write_term
from seedbed.bootstrap.patterns.vocabulary import Vocabulary

FORMAT = "seedbed-base"
VERSION = 1


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Check(_Entry):
    slots: list[str]
    gate: str


class _Rule(_Entry):
    pattern: str
    reads: str = ""
    id: str = ""
    standing: Literal["seed", "accepted", "unreviewed"]
    confidence: float
    checks: list[_Check] = []


class _Scenario(_Entry):
    roles: dict[str, list[str]]
    patterns: list[_Rule]


class _File(_Entry):
    format: str
    version: int
    validated_with: Versions
    scenarios: dict[str, _Scenario]
    term_lists: dict[str, dict[str, str]] = {}
    gates: dict[str, Gate] = {}


def write_base(base: Base, path: Path) -> None:
    """Replaces an earlier base, and no other kind of file."""
    if path.exists() and not _is_base(path):
        raise SeedbedError(
            f"{path} exists and is not a pattern base, so it was left alone. Choose another name."
        )
    with replacing(path) as draft:
        draft.write_bytes(dump_base(base).encode())


def dump_base(base: Base) -> str:
    scenarios = {
        name: _Scenario(
            roles={role: list(map(write_term, terms)) for role, terms in roles.items()},
            patterns=sorted(
                (_entry(rule, base) for rule in base.rules if rule.scenario == name), key=lambda r: r.pattern
            ),
        )
        for name, roles in sorted(base.roles.items())
    }
    gates = {check.gate.id: check.gate for rule in base.rules for check in rule.checks}
    file = _File(
        format=FORMAT,
        version=VERSION,
        validated_with=base.versions,
        scenarios=scenarios,
        term_lists={name: dict(sorted(terms.items())) for name, terms in sorted(base.term_lists.items())},
        gates=dict(sorted(gates.items())),
    )
    return file.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def read_base(path: Path) -> Base:
    return load_base(read_text(path), str(path))


def load_base(text: str, source: str) -> Base:
    content = _content(text, source)
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise SeedbedError(f"{source} is from a newer Seedbed (format {version}). Upgrade Seedbed.")
    try:
        file = _File.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise SeedbedError(
            f"{source}, at {place}: {first['msg']}. Mend it, or export the base again."
        ) from None
    roles, rules = {}, list[Rule]()
    for name, scenario in file.scenarios.items():
        vocabulary = Vocabulary(None, file.term_lists, scenario.roles)
        try:
            roles[name] = {
                role: tuple(vocabulary.term(parse_term(term)) for term in terms)
                for role, terms in scenario.roles.items()
            }
            rules += (_rule(entry, name, vocabulary, file.gates) for entry in scenario.patterns)
        except SeedbedError as error:
            raise SeedbedError(f"{source}, scenario {name}: {error}") from None
    return Base(roles, tuple(rules), file.term_lists, file.validated_with)


def _content(text: str, source: str) -> dict[str, object]:
    fix = "Give a file that `seedbed export` wrote."
    try:
        content = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        raise SeedbedError(f"{source} is not a pattern base: {error}. {fix}") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise SeedbedError(f"{source} is not a pattern base. {fix}")
    return content


def _is_base(path: Path) -> bool:
    try:
        return bool(_content(read_text(path), str(path)))
    except SeedbedError:
        return False


def _entry(rule: Rule, base: Base) -> _Rule:
    assert rule.standing != "rejected"
    return _Rule(
        pattern=str(rule.pattern),
        reads=english(rule.pattern, base.roles[rule.scenario]),
        id=rule.id,
        standing=rule.standing,
        confidence=round(rule.confidence, 2),
        checks=[_Check(slots=list(check.slots), gate=check.gate.id) for check in rule.checks],
    )


def _rule(entry: _Rule, scenario: str, vocabulary: Vocabulary, gates: dict[str, Gate]) -> Rule:
    pattern = vocabulary.pattern(parse(entry.pattern))
    for check in entry.checks:
        if check.gate not in gates or len(check.slots) not in (1, 2) or set(check.slots) - set(pattern.nodes):
            raise SeedbedError(
                f"`{pattern}` has a check on a gate or slot that is missing. Export the base again."
            )
    checks = tuple(Check(tuple(check.slots), gates[check.gate]) for check in entry.checks)
    return Rule(entry.id, scenario, pattern, entry.standing, entry.confidence, checks)
