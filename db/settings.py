"""A workspace's few named values, such as its spaCy model."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from seedbed.db.models import SettingRow


def get(session: Session, name: str, default: str) -> str:
    row = session.get(SettingRow, name)
    return row.value if row else default


def put(session: Session, name: str, value: str) -> None:
    session.merge(SettingRow(name=name, value=value))


def named(session: Session, prefix: str) -> set[str]:
    """The rest of each name that starts so."""
    names = session.scalars(select(SettingRow.name).where(SettingRow.name.startswith(prefix)))
    return {name.removeprefix(prefix) for name in names}
