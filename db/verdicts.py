"""The log of what reviewers said, and where it leaves each card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from seedbed.db.models import MarkRow, SeedsRow, VerdictRow, now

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


class Log:
    """Reads each entry once, since every key press needs them all. It may outlive a transaction."""

    def __init__(self) -> None:
        self._read: tuple[int, list[tuple[Entry, int | None]]] = (0, [])

    def entries(self, session: Session) -> list[Entry]:
        """Oldest first, less what was undone."""
        version, rows = self._read
        seeds = session.scalar(select(func.max(SeedsRow.id))) or 0  # new seeds may rename the marks' roles
        last = session.scalar(select(func.max(VerdictRow.id))) or 0
        # Another thread may have seen further than this transaction does.
        rows = [row for row in rows if row[0].id <= last] if version == seeds else []
        rows += _after(session, rows[-1][0].id if rows else 0)
        self._read = seeds, rows
        undone = {undoes for _, undoes in rows}
        return [entry for entry, undoes in rows if undoes is None and entry.id not in undone]


def _after(session: Session, seen: int) -> Iterator[tuple[Entry, int | None]]:
    """Each with the id of the entry that it undoes."""
    marks: dict[int, list[Mark]] = {}
    new_marks = select(MarkRow.__table__).where(MarkRow.verdict_id > seen).order_by("verdict_id", "id")
    for _, verdict, digest, fillers, right in session.execute(new_marks):
        marks.setdefault(verdict, []).append(Mark(digest, tuple(map(tuple, fillers)), right))
    new = select(VerdictRow.__table__).where(VerdictRow.id > seen).order_by("id")
    for id, card, kind, parent, undoes, checks, comment, reviewer, time in session.execute(new):
        yield Entry(id, card, kind, parent, checks, tuple(marks.get(id, ())), comment, reviewer, time), undoes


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
