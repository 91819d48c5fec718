"""Opens a workspace's SQLite file, and brings it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, create_engine, event, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.output import replacing, writing_to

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
        if self._format() != FORMAT:
            self._migrate()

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
        engine = self._engine.execution_options(begin=mode)
        with self._explaining(), Session(engine, expire_on_commit=False) as session:
            yield session
            session.commit()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DatabaseError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DatabaseError) else error
            if type(cause) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
                raise  # a fault of ours, such as a broken constraint
            raise SeedbedError(
                f"Cannot use {self.path}: {cause}. What it held is unchanged. Check that the disk has room, "
                "that you may write there, and that it is a Seedbed workspace."
            ) from error

    def _format(self) -> str | None:
        with self.reading() as session:
            if not session.scalar(text("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'")):
                return None
            found = session.scalar(text("SELECT version_num FROM alembic_version"))
        if found and found > FORMAT:
            raise SeedbedError(
                f"{self.path} is from a newer Seedbed (format {found}). Upgrade Seedbed to open it."
            )
        return found

    def _migrate(self) -> None:
        from alembic import command, config

        settings = config.Config()
        settings.set_main_option("script_location", "seedbed.db:migrations")
        # SQLite does not wait its turn to change the journal mode, so processes take turns here.
        with writing_to(self.path), FileLock(self.path.with_suffix(".lock")), self._explaining():
            if (found := self._format()) == FORMAT:
                return
            with closing(sqlite3.connect(self.path, timeout=PATIENCE_SECONDS)) as connection:
                if found:
                    _back_up(connection, self.path.with_suffix(f".{found}.backup.db"))
                connection.execute("PRAGMA journal_mode = WAL")
            with self.writing() as session:
                settings.attributes["connection"] = session.connection()
                command.upgrade(settings, "head")


def _back_up(connection: sqlite3.Connection, path: Path) -> None:
    with replacing(path) as draft, closing(sqlite3.connect(draft)) as backup:
        connection.backup(backup)


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("PRAGMA foreign_keys = ON")
    connection.exec_driver_sql(f"BEGIN {connection.get_execution_options()['begin']}")
