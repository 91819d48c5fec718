"""What a reader is given, and what it makes of it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers.limits import MAX_FILE_BYTES, Unpacked, Unreadable, check_size
from seedbed.bootstrap.errors import SeedbedError

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class File:
    """A file on disk, in an archive or attached to a mail."""

    id: str
    source: str
    name: str
    data: bytes
    text_column: str | None = None
    id_column: str | None = None
    depth: int = 0
    unpacked: Unpacked = field(default_factory=Unpacked)

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    def member(self, name: str, data: bytes, *, label: str | None = None) -> File:
        """A file inside this one. Its id and source end in the label, which is its name by default."""
        end = f"#{label or name}"
        return replace(
            self, id=self.id + end, source=self.source + end, name=name, data=data, depth=self.depth + 1
        )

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
            {storable(name): storable(value) for name, value in (fields or {}).items() if value},
        )

    def notice(self, message: str, *, failed: bool = False) -> Notice:
        return Notice(storable(self.source), storable(message), failed)


type Found = Iterator[Document | Notice | File]
"""What a reader yields. A file that it finds inside its own is read in turn."""


class Names:
    """Hands out names that differ: `notes`, then `notes (2)`."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def claim(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else self.claim(f"{name} ({self._uses[name]})")


def storable(text: str) -> str:
    """The text without NULs and lone surrogates, which SQLite and UTF-8 cannot hold. No offset moves."""
    text = text.replace("\0", " ")
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def paragraphs(texts: Iterable[str]) -> str:
    """Blocks of text with a blank line between them, so that no sentence runs from one into the next."""
    return "\n\n".join(filter(None, map(str.strip, texts)))


def some(names: Sequence[object], shown: int = 5) -> str:
    """The first few of a list that may be long, for a message."""
    rest = f" and {len(names) - shown:,} more" if len(names) > shown else ""
    return ", ".join(map(str, names[:shown])) + rest


def is_clutter(name: str) -> bool:
    """Whether a system or an office program left this file or folder behind."""
    return name.startswith((".", "~$")) or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("is a folder. Name a file in it.")
        check_size(path.stat().st_size, MAX_FILE_BYTES, "one file")
        return path.read_bytes()
    except FileNotFoundError:
        raise Unreadable("no such file. Check the name and the folder.") from None
    except OSError as error:
        raise Unreadable(f"cannot be opened ({error.strerror}). Check its permissions.") from None


@contextmanager
def damage_reported(kind: str) -> Iterator[None]:
    """Format libraries raise errors of any class on a damaged file."""
    try:
        yield
    except Unreadable:
        raise
    except RecursionError:
        raise Unreadable("is nested too deeply to read. Save it in a flatter form.") from None
    except Exception as error:
        cause = str(error)[:150].rstrip(".") or type(error).__name__
        raise Unreadable(f"is damaged, or is not {kind} ({cause}). Save or fetch it again.") from error


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """For a file that a command cannot do without."""
    try:
        yield
    except Unreadable as error:
        raise SeedbedError(f"{path}: {error}") from None
