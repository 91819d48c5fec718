"""A workspace's few settings, such as its spaCy model."""

from sqlalchemy.orm import Session

from seedbed.db.models import SettingRow


def get(session: Session, name: str, default: str) -> str:
    row = session.get(SettingRow, name)
    return row.value if row else default


def put(session: Session, name: str, value: str) -> None:
    session.merge(SettingRow(name=name, value=value))
