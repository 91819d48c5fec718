"""Opens a workspace's SQLite file, and brings it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, event, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from seedbed.bootstrap.errors import SeedbedError

FORMAT = "0001"
"""The newest migration. Knowing it saves loading Alembic for every command."""
PATIENCE_SECONDS = 120


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # With no pool, no file stays open between calls: threads share nothing, and the folder can be moved.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": None},
        )
        event.listen(self._engine, "begin", _begin)
        with self.reading() as session:
            found = _format(session)
        if found != FORMAT:
            self._migrate(found)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view, which waits for no writer."""
        with self._session("DEFERRED") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """All or nothing. Writers take turns, so keep it short."""
        with self._session("IMMEDIATE") as session:
            yield session

    @contextmanager
    def _session(self, mode: str) -> Iterator[Session]:
        try:
            with Session(self._engine.execution_options(begin=mode), expire_on_commit=False) as session:
                yield session
                session.commit()
        except DatabaseError as error:
            if type(error.orig) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
                raise
            raise SeedbedError(
                f"Cannot use {self.path}: {error.orig}. Nothing in it was changed. Check that it is a "
                "Seedbed workspace, that you may write there, and that the disk has room."
            ) from error

    def _migrate(self, found: str | None) -> None:
        from alembic import command, config

        if found and found > FORMAT:
            raise SeedbedError(
                f"{self.path} is from a newer Seedbed (format {found}). Upgrade Seedbed to open it."
            )
        settings = config.Config()
        settings.set_main_option("script_location", "seedbed.db:migrations")
        with closing(sqlite3.connect(self.path, timeout=PATIENCE_SECONDS)) as connection:
            if found:
                with closing(sqlite3.connect(self.path.with_suffix(f".{found}.backup.db"))) as backup:
                    connection.backup(backup)
            connection.execute("PRAGMA journal_mode = WAL")
        with self.writing() as session:
            settings.attributes["connection"] = session.connection()
            command.upgrade(settings, "head")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("PRAGMA foreign_keys = ON")
    connection.exec_driver_sql(f"BEGIN {connection.get_execution_options()['begin']}")


def _format(session: Session) -> str | None:
    if session.scalar(text("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'")):
        return session.scalar(text("SELECT version_num FROM alembic_version"))
    return None
