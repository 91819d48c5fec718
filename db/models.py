"""The tables. Any change here needs a migration."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def now() -> datetime:
    """In UTC, since SQLite keeps no zone."""
    return datetime.now(UTC).replace(tzinfo=None)


class Row(DeclarativeBase):
    type_annotation_map: ClassVar = {dict[str, Any]: JSON, list[Any]: JSON}


class SettingRow(Row):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class TextRow(Row):
    """Apart from the documents, so that listing those reads no text."""

    __tablename__ = "texts"

    digest: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]


class DocumentRow(Row):
    __tablename__ = "documents"

    id: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(ForeignKey("texts.digest"), index=True)
    source: Mapped[str]
    places: Mapped[list[Any]]
    fields: Mapped[dict[str, Any]]


class DocumentMarkRow(Row):
    """Append-only. The last for a text and a scenario holds, and None takes a mark back."""

    __tablename__ = "document_marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str]
    scenario: Mapped[str]
    relevant: Mapped[bool | None]
    reviewer: Mapped[str]
    time: Mapped[datetime] = mapped_column(default=now)


class SeedsRow(Row):
    """Each version of the seed file, with those of its term lists that were new or had changed."""

    __tablename__ = "seeds"

    id: Mapped[int] = mapped_column(primary_key=True)
    source: Mapped[str]
    toml: Mapped[str]
    term_lists: Mapped[dict[str, Any]]
    time: Mapped[datetime] = mapped_column(default=now)


class RunRow(Row):
    __tablename__ = "runs"

    id: Mapped[int] = mapped_column(primary_key=True)
    seeds_id: Mapped[int] = mapped_column(ForeignKey("seeds.id"))
    method: Mapped[str]
    options: Mapped[dict[str, Any]]
    reports: Mapped[list[Any]]
    time: Mapped[datetime] = mapped_column(default=now)


class RelevanceRow(Row):
    """Of the latest run alone."""

    __tablename__ = "relevance"

    scenario: Mapped[str] = mapped_column(primary_key=True)
    by_digest: Mapped[dict[str, Any]]


class CardRow(Row):
    """A reading: a pattern, with its roles, in one scenario. The id stays when a role is renamed."""

    __tablename__ = "cards"
    __table_args__ = (UniqueConstraint("scenario", "pattern"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    scenario: Mapped[str]
    pattern: Mapped[str]


class GateRow(Row):
    """A gate, which names its factors by id, or a factor."""

    __tablename__ = "gates"

    id: Mapped[str] = mapped_column(primary_key=True)
    content: Mapped[dict[str, Any]]


class ProposalRow(Row):
    __tablename__ = "proposals"

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), primary_key=True)
    card_id: Mapped[str] = mapped_column(ForeignKey("cards.id"), primary_key=True, index=True)
    round: Mapped[int]
    support: Mapped[float]
    precision: Mapped[float]
    because: Mapped[list[Any]]
    priority: Mapped[float | None]
    kept: Mapped[bool]
    checks: Mapped[list[Any]]
    """[slots, gate id] for each."""


class VerdictRow(Row):
    """Append-only: an undo is one more row."""

    __tablename__ = "verdicts"

    id: Mapped[int] = mapped_column(primary_key=True)
    card_id: Mapped[str] = mapped_column(ForeignKey("cards.id"), index=True)
    kind: Mapped[str]
    parent_id: Mapped[str | None] = mapped_column(ForeignKey("cards.id"))
    """The card that was edited into this one."""
    undoes: Mapped[int | None] = mapped_column(ForeignKey("verdicts.id"))
    checks: Mapped[list[Any]]
    """The gates under which the reviewer saw it."""
    comment: Mapped[str]
    reviewer: Mapped[str]
    time: Mapped[datetime] = mapped_column(default=now)


class MarkRow(Row):
    """An example called right or wrong. It names the text by content, so it outlasts documents and parses."""

    __tablename__ = "marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    verdict_id: Mapped[int] = mapped_column(ForeignKey("verdicts.id"), index=True)
    digest: Mapped[str]
    fillers: Mapped[list[Any]]
    """[role, start, end] for each."""
    right: Mapped[bool]
