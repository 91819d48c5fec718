"""What has changed in a workspace, told from a few counts."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from seedbed.db import runs, seeds
from seedbed.db.models import DocumentMarkRow, DocumentRow, RunRow, VerdictRow
from seedbed.db.verdicts import DECISIONS


def document_count(session: Session) -> int:
    return session.scalar(select(func.count()).select_from(DocumentRow)) or 0


def latest_ids(session: Session) -> tuple[int | None, ...]:
    """These tables only grow."""
    marks = (session.scalar(select(func.max(table.id))) for table in (VerdictRow, DocumentMarkRow))
    return runs.latest_id(session), seeds.latest_id(session), *marks


def decisions_since_last_run(session: Session) -> int:
    last = select(func.max(RunRow.time)).scalar_subquery()
    undone = select(VerdictRow.undoes).where(VerdictRow.undoes.is_not(None))
    fresh = VerdictRow.kind.in_(DECISIONS), VerdictRow.time > last, VerdictRow.id.not_in(undone)
    return session.scalar(select(func.count()).select_from(VerdictRow).where(*fresh)) or 0


def has_unlearned_seeds(session: Session) -> bool:
    return seeds.latest_id(session) > (session.scalar(select(func.max(RunRow.seeds_id))) or 0)
