"""Writes a user's file whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from seedbed.bootstrap.errors import SeedbedError


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Explains a full disk, or a place where the user may not write."""
    try:
        yield
    except OSError as error:
        raise SeedbedError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Check that the disk has room and that you may write there, then run the command again."
        ) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` if the block ends well."""
    with writing_to(path):
        target = path.resolve()  # a link stays a link
        if target.exists() and not target.is_file():
            raise SeedbedError(f"{path} is not a file. Give the name of a file to write.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=target.parent) as scratch:
            draft = Path(scratch, path.name)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
