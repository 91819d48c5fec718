"""Limits of size and nesting, well above real use, so that a wrong file is refused before it fills memory."""

from dataclasses import dataclass

MAX_FILE_BYTES = 2_000_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_OFFICE_XML_BYTES = 300_000_000  # parsed XML takes about ten times its size
MAX_DOCUMENT_CHARACTERS = 15_000_000  # analysing one takes 150 bytes a character
MAX_TEXT_FILE_BYTES = 200_000_000
MAX_NESTING = 10


class Unreadable(Exception):
    """The cause and the fix. Whoever catches it adds the name of the file."""


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Unreadable(f"is over the limit of {limit // 10**6:,} MB for {what}. Split it.")


@dataclass
class Unpacked:
    """How many bytes have come out of one file on disk, at any depth."""

    size: int = 0

    def add(self, size: int) -> None:
        self.size += size
        check_size(self.size, MAX_UNPACKED_BYTES, "what one file unpacks to")
