"""Stored documents, and which of them users marked as relevant."""

from collections.abc import Collection, Iterable, Sequence
from itertools import batched

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from seedbed.bootstrap.corpus.document import Document, digest_of
from seedbed.bootstrap.corpus.intake import Known
from seedbed.db import settings
from seedbed.db.models import DocumentMarkRow, DocumentRow, TextRow

MOST_PARAMETERS = 10_000


def known(session: Session) -> dict[str, Known]:
    """By id, in order."""
    rows = session.execute(
        select(DocumentRow.id, DocumentRow.digest, DocumentRow.source).order_by(DocumentRow.id)
    )
    return {name: Known(digest, source) for name, digest, source in rows}


def digests(session: Session) -> list[str]:
    """Each distinct text once, in the order of its first id."""
    return list(
        session.scalars(select(DocumentRow.digest).group_by("digest").order_by(func.min(DocumentRow.id)))
    )


def edition(session: Session) -> str:
    """Stands for `digests`, and is quicker to ask."""
    return settings.get(session, "documents", "")


def fields(session: Session) -> dict[str, dict[str, str]]:
    return dict(session.execute(select(DocumentRow.id, DocumentRow.fields)).all())


def by_digest(session: Session, wanted: Collection[str]) -> dict[str, Document]:
    """Of documents with the same text, the one with the first id."""
    found: dict[str, Document] = {}
    for batch in batched(wanted, MOST_PARAMETERS, strict=False):
        for digest, document in _read(session, DocumentRow.digest.in_(batch)):
            found.setdefault(digest, document)
    return found


def by_id(session: Session, name: str) -> Document | None:
    return next((document for _, document in _read(session, DocumentRow.id == name)), None)


def save_texts(session: Session, documents: Sequence[Document]) -> None:
    if documents:
        rows = [{"digest": document.digest, "text": document.text} for document in documents]
        session.execute(insert(TextRow).on_conflict_do_nothing(), rows)


def save(session: Session, documents: Sequence[Document]) -> None:
    """Their texts are saved already."""
    rows = [
        {"id": d.id, "digest": d.digest, "source": d.source, "places": d.places, "fields": dict(d.fields)}
        for d in documents
    ]
    if rows:
        session.execute(insert(DocumentRow).prefix_with("OR REPLACE"), rows)
    _changed(session)


def remove(session: Session, names: Collection[str]) -> None:
    for batch in batched(names, MOST_PARAMETERS, strict=False):
        session.execute(delete(DocumentRow).where(DocumentRow.id.in_(batch)))
    _changed(session)


def mark(session: Session, scenario: str, marks: Iterable[tuple[str, bool | None]], reviewer: str) -> None:
    session.add_all(
        DocumentMarkRow(digest=digest, scenario=scenario, relevant=relevant, reviewer=reviewer)
        for digest, relevant in marks
    )


def marks(session: Session, scenario: str) -> dict[str, bool]:
    """By digest."""
    query = select(DocumentMarkRow).where(DocumentMarkRow.scenario == scenario).order_by(DocumentMarkRow.id)
    latest = {row.digest: row.relevant for row in session.scalars(query)}
    return {digest: relevant for digest, relevant in latest.items() if relevant is not None}


def _read(session: Session, condition: ColumnElement[bool]) -> Iterable[tuple[str, Document]]:
    query = select(DocumentRow, TextRow.text).join(TextRow).where(condition).order_by(DocumentRow.id)
    for row, text in session.execute(query):
        yield row.digest, Document(row.id, text, row.source, tuple(map(tuple, row.places)), row.fields)


def _changed(session: Session) -> None:
    session.execute(delete(TextRow).where(TextRow.digest.not_in(select(DocumentRow.digest))))
    settings.put(session, "documents", digest_of(" ".join(digests(session))))
