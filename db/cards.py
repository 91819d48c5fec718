"""Cards: the patterns that runs proposed or reviewers wrote, and the gates that go with them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from seedbed.bootstrap.gates.gate import Check, Factor, Gate
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.db.models import CardRow, GateRow, MarkRow, VerdictRow

ID_LENGTH = 10


def ids(session: Session, scenario: str, patterns: Sequence[Pattern]) -> list[str]:
    """Each pattern's card, made if it is new. A new id comes from the content, so workspaces agree on it."""
    texts = list(map(str, patterns))
    known = dict(
        session.execute(select(CardRow.pattern, CardRow.id).where(CardRow.scenario == scenario)).all()
    )
    if new := [text for text in dict.fromkeys(texts) if text not in known]:
        taken = set(session.scalars(select(CardRow.id)))
        for text in new:
            known[text] = _card_id(f"{scenario}\n{text}")
            while known[text] in taken:  # by a card whose role was renamed since
                known[text] = _card_id(known[text])
        session.execute(insert(CardRow), [{"id": known[t], "scenario": scenario, "pattern": t} for t in new])
    return [known[text] for text in texts]


def rename_roles(session: Session, scenario: str, names: Mapping[str, str]) -> None:
    rows = session.scalars(select(CardRow).where(CardRow.scenario == scenario)).all()
    taken = {row.pattern for row in rows}
    for row in rows:
        renamed = str(parse(row.pattern).with_renamed_roles(names))
        if renamed not in taken:
            row.pattern = renamed
    judged = select(MarkRow).join(VerdictRow).join(CardRow, CardRow.id == VerdictRow.card_id)
    for mark in session.scalars(judged.where(CardRow.scenario == scenario)):
        mark.fillers = [[names.get(role, role), start, end] for role, start, end in mark.fillers]


def stored_checks(checks: Iterable[Check]) -> list[Any]:
    return [[list(check.slots), check.gate.id] for check in checks]


def save_gates(session: Session, checks: Iterable[Check]) -> None:
    """A factor has a row of its own, since gates of many runs and roles share the big ones."""
    stored = set(session.scalars(select(GateRow.id)))
    new = {check.gate.id: check.gate for check in checks if check.gate.id not in stored}
    factors = {factor.id: factor for gate in new.values() for factor in gate.factors}
    rows = {name: asdict(factor) for name, factor in factors.items() if name not in stored}
    for name, gate in new.items():
        rows[name] = {"factors": [factor.id for factor in gate.factors], "threshold": gate.threshold}
    if rows:
        session.execute(insert(GateRow), [{"id": name, "content": content} for name, content in rows.items()])


class Gates:
    """Loads each gate and factor once. Neither ever changes, so this may outlive a transaction."""

    def __init__(self) -> None:
        self._gates: dict[str, Gate] = {}
        self._factors: dict[str, Factor] = {}

    def get(self, session: Session, name: str) -> Gate:
        if name not in self._gates:
            content = session.get_one(GateRow, name).content
            for factor in set(content["factors"]) - self._factors.keys():
                self._factors[factor] = Factor(**session.get_one(GateRow, factor).content)
            factors = tuple(self._factors[factor] for factor in content["factors"])
            self._gates[name] = Gate(factors, content["threshold"])
        return self._gates[name]


def _card_id(text: str) -> str:
    """It starts with a letter, or a spreadsheet would take some, such as 0012345e10, for numbers."""
    name = sha256(text.encode()).hexdigest()
    return "abcdef"[int(name[0], 16) % 6] + name[1:ID_LENGTH]
