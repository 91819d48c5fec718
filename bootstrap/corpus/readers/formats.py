"""Which reader takes which file."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import PurePath

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers.file import File, Unreadable

_READERS = {".txt": "plain", ".jsonl": "json_lines"}
SUFFIXES = tuple(_READERS)


def read_file(file: File, *, named: bool) -> Iterator[Document | Notice]:
    reader = _READERS.get(PurePath(file.name).suffix.lower())
    if reader is None:
        yield file.notice(f"is not of a kind that Seedbed reads: {', '.join(SUFFIXES)}.", failed=named)
        return
    try:
        yield from import_module(f"{__package__}.{reader}").read(file)
    except Unreadable as error:
        yield file.notice(str(error), failed=True)
