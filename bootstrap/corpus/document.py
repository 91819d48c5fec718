"""What the readers return."""

import hashlib
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Document:
    """A text exactly as its reader returned it. Every offset in Seedbed indexes this text."""

    id: str
    text: str
    source: str = ""
    places: tuple[tuple[int, str], ...] = ()
    """Where each page or row starts, in order: `((0, "page 1"), (1800, "page 2"))`."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """What else the file said of it, such as a table's other columns."""

    @cached_property
    def digest(self) -> str:
        return digest_of(self.text)

    def place(self, offset: int) -> str | None:
        index = bisect_right(self.places, offset, key=lambda place: place[0])
        return self.places[index - 1][1] if index else None


@dataclass(frozen=True)
class Notice:
    """Something in a file that was not read, or not as the user might expect."""

    source: str
    message: str
    failed: bool = False
    """Whether text that the user asked for is missing, so that a command should exit non-zero."""

    def __str__(self) -> str:
        return f"{self.source}: {self.message}"


def digest_of(text: str) -> str:
    """Names the content, so that parses and marks outlast a change of id or file."""
    return hashlib.sha256(text.encode()).hexdigest()[:20]
