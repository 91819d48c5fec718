"""What a reader is given, and how it says that it cannot go on."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.errors import SeedbedError

MAX_BYTES = 1_000_000_000
_SURROGATE = re.compile("[\ud800-\udfff]")


class Unreadable(Exception):
    """The cause and the fix. Whoever catches it adds the name of the file."""


@dataclass(frozen=True)
class File:
    """A file on disk, in an archive or attached to a mail."""

    id: str
    source: str
    name: str
    data: bytes
    text_column: str | None = None
    id_column: str | None = None

    def member(self, label: str, name: str, data: bytes) -> "File":
        return replace(self, id=f"{self.id}#{label}", source=f"{self.source}#{label}", name=name, data=data)

    def document(
        self,
        text: str,
        *,
        id: str | None = None,
        places: Iterable[tuple[int, str]] = (),
        fields: Mapping[str, str] | None = None,
    ) -> Document:
        return Document(
            storable(id or self.id),
            storable(text),
            storable(self.source),
            tuple(places),
            {storable(name): storable(value) for name, value in (fields or {}).items()},
        )

    def notice(self, message: str, *, failed: bool = False) -> Notice:
        return Notice(storable(self.source), storable(message), failed)


Found = Iterator[Document | Notice | File]
"""What a reader yields. A file that it finds inside its own is read in turn."""


def storable(text: str) -> str:
    """The text without NULs and lone surrogates, which SQLite and UTF-8 cannot hold. No offset moves."""
    text = text.replace("\0", " ")
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def paragraphs(texts: Iterable[str]) -> str:
    """Blocks of text with a blank line between them, so that no sentence runs from one into the next."""
    return "\n\n".join(filter(None, map(str.strip, texts)))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"holds over {MAX_BYTES // 10**6:,} MB, the limit for one file. Split it.")


def load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("is a folder. Name a file in it.")
        check_size(path.stat().st_size)
        return path.read_bytes()
    except FileNotFoundError:
        raise Unreadable("no such file. Check the name and the folder.") from None
    except OSError as error:
        raise Unreadable(f"cannot be opened ({error.strerror}). Check its permissions.") from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """For a file that a command cannot do without."""
    try:
        yield
    except Unreadable as error:
        raise SeedbedError(f"{path}: {error}") from None
