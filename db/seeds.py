"""The seed files that a workspace has been given."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_file import list_name, parse_seeds
from seedbed.db.models import SeedsRow


def latest_id(session: Session) -> int:
    return session.scalar(select(func.max(SeedsRow.id))) or 0


def history(session: Session) -> list[Seeds]:
    """Oldest first."""
    return [_value(row) for row in session.scalars(select(SeedsRow).order_by(SeedsRow.id))]


def save(session: Session, seeds: Seeds) -> int:
    """The same seeds again are not a new version."""
    content = (seeds.source, seeds.toml, seeds.term_lists)
    row = session.get(SeedsRow, latest_id(session))
    if row is None or (row.source, row.toml, row.term_lists) != content:
        row = SeedsRow(source=seeds.source, toml=seeds.toml, term_lists=seeds.term_lists)
        session.add(row)
        session.flush()
    return row.id


def _value(row: SeedsRow) -> Seeds:
    return parse_seeds(row.toml, row.source, None, lambda file: row.term_lists[list_name(file)])
