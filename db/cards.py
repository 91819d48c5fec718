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
    rows = session.execute(select(CardRow.id, CardRow.scenario, CardRow.pattern)).all()
    taken = {card for card, _, _ in rows}
    known = {pattern: card for card, owner, pattern in rows if owner == scenario}
    texts, new = list(map(str, patterns)), []
    for text in texts:
        if text not in known:
            card = _hash(f"{scenario}\n{text}")
            while card in taken:  # by a card whose role was renamed since
                card = _hash(card)
            known[text] = card
            new.append({"id": card, "scenario": scenario, "pattern": text})
    if new:
        session.execute(insert(CardRow), new)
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
    for name, gate in {check.gate.id: check.gate for check in checks}.items():
        session.execute(insert(GateRow).values(id=name, content=asdict(gate)).on_conflict_do_nothing())


def load_gate(session: Session, name: str) -> Gate:
    content = session.get_one(GateRow, name).content
    return Gate(tuple(Factor(**factor) for factor in content["factors"]), content["threshold"])


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:ID_LENGTH]
