"""The log of what reviewers said, and where it leaves each card."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from seedbed.db.models import MarkRow, VerdictRow

DECISIONS = ("accept", "reject")


class Mark(NamedTuple):
    """An example called right or wrong. Each filler is a role and the offsets of the words that matched."""

    digest: str
    fillers: tuple[tuple[str, int, int], ...]
    right: bool


@dataclass(frozen=True)
class Entry:
    id: int
    card: str
    kind: str
    """accept, reject, skip, or note: a comment or marks with no decision."""
    parent: str | None
    checks: list[Any]
    marks: tuple[Mark, ...]
    comment: str
    reviewer: str
    time: datetime


def log(session: Session) -> list[Entry]:
    """Oldest first, less what was undone."""
    rows = session.scalars(select(VerdictRow).order_by(VerdictRow.id)).all()
    undone = {row.undoes for row in rows}
    return [_value(row) for row in rows if row.undoes is None and row.id not in undone]


def decisions(entries: Sequence[Entry]) -> dict[str, Entry]:
    """The entry that settles each card. An edit settles the card that it replaces, too."""
    found: dict[str, Entry] = {}
    for entry in entries:
        if entry.kind in DECISIONS:
            found |= {card: entry for card in (entry.parent, entry.card) if card}
    return found


def append(
    session: Session,
    card: str,
    kind: str,
    *,
    reviewer: str,
    parent: str | None = None,
    checks: Sequence[Any] = (),
    marks: Sequence[Mark] = (),
    comment: str = "",
    undoes: int | None = None,
) -> None:
    session.add(
        VerdictRow(
            card_id=card,
            kind=kind,
            parent_id=parent,
            undoes=undoes,
            checks=list(checks),
            comment=comment,
            reviewer=reviewer,
            marks=[MarkRow(digest=mark.digest, fillers=mark.fillers, right=mark.right) for mark in marks],
        )
    )


def _value(row: VerdictRow) -> Entry:
    marks = tuple(Mark(mark.digest, tuple(map(tuple, mark.fillers)), mark.right) for mark in row.marks)
    return Entry(
        row.id, row.card_id, row.kind, row.parent_id, row.checks, marks, row.comment, row.reviewer, row.time
    )
