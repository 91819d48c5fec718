"""The log of what reviewers said, and where it leaves each card."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from seedbed.db.models import MarkRow, VerdictRow, now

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
    """Oldest first, less what was undone. Read as plain rows, since every key press reads it all."""
    marks: dict[int, list[Mark]] = {}
    for _, verdict, digest, fillers, right in session.execute(select(MarkRow.__table__).order_by("id")):
        marks.setdefault(verdict, []).append(Mark(digest, tuple(map(tuple, fillers)), right))
    rows = session.execute(select(VerdictRow.__table__).order_by("id")).all()
    undone = {row.undoes for row in rows}
    return [
        Entry(id, card, kind, parent, checks, tuple(marks.get(id, ())), comment, reviewer, time)
        for id, card, kind, parent, undoes, checks, comment, reviewer, time in rows
        if undoes is None and id not in undone
    ]


def decisions(entries: Sequence[Entry]) -> dict[str, Entry]:
    """The entry that settles each card. An edit settles the card that it replaces, too.

    Whoever judges a card again withdraws what they said of it before, with any edit that they made of it.
    """
    latest = {(e.reviewer, e.parent or e.card): e for e in entries if e.kind in DECISIONS}
    standing = sorted(latest.values(), key=lambda entry: entry.id)
    return {card: entry for entry in standing for card in (entry.parent, entry.card) if card}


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
) -> Entry:
    said = {"kind": kind, "checks": list(checks), "comment": comment, "reviewer": reviewer}
    row = {"card_id": card, "parent_id": parent, "undoes": undoes, "time": (time := now()), **said}
    id = session.connection().execute(insert(VerdictRow), row).lastrowid
    if marks:
        session.connection().execute(insert(MarkRow), [{"verdict_id": id, **m._asdict()} for m in marks])
    return Entry(id, card, kind, parent, list(checks), tuple(marks), comment, reviewer, time)
