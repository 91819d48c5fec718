"""Takes in what the readers return, so that no two different documents share an id."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers import read
from seedbed.bootstrap.corpus.readers.file import some, storable
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.progress import Progress, silent

type Source = str | Path | Document
"""A file, a folder, or a document made in Python."""
SHORTEST_SUFFIX = 6
_SUFFIX = re.compile(rf"~[0-9a-f]{{{SHORTEST_SUFFIX},}}$")


class Known(NamedTuple):
    digest: str
    source: str


@dataclass
class Intake:
    added: list[Document] = field(default_factory=list)
    updated: list[Document] = field(default_factory=list)
    """Their file now has another text under the same id."""
    unchanged: list[Document] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        return any(notice.failed for notice in self.notices)


def gather_documents(
    sources: Sequence[Source],
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    progress: Progress = silent,
) -> list[Document | Notice]:
    paths = [source for source in sources if not isinstance(source, Document)]
    items: list[Document | Notice] = [_checked(source) for source in sources if isinstance(source, Document)]
    for item in read(paths, text_column=text_column, id_column=id_column):
        items.append(item)
        progress("Reading", len(items), None)
    return items


def _checked(document: Document) -> Document | Notice:
    """Holds a document made in Python to what the readers promise of theirs."""
    if not isinstance(document.id, str) or not document.id or not isinstance(document.text, str):
        raise SeedbedError(
            f'Document {document.id!r} needs a string for its id and its text: Document("a1", "...").'
        )
    if not document.text.strip():
        return Notice(document.source or document.id, "holds no text.")
    return replace(document, id=storable(document.id), text=storable(document.text))


def take_in(items: Iterable[Document | Notice], known: Mapping[str, Known] | None = None) -> Intake:
    """`known` holds the documents that are there already, by id."""
    intake, ids = Intake(), _Ids(known or {})
    renamed: list[Document] = []
    for item in items:
        if isinstance(item, Notice):
            intake.notices.append(item)
        elif document := ids.claim(item):
            if document.id not in ids.known:
                intake.added.append(document)
                renamed += [document] * (document.id != item.id)
            elif ids.known[document.id].digest == document.digest:
                intake.unchanged.append(document)
            else:
                intake.updated.append(document)
    if not ids.claimed:
        causes = "\n".join(map(str, intake.notices))
        raise SeedbedError(causes or "No text was found there. Give text files, or folders that hold some.")
    intake.notices += [
        *_by_source("uses an id that another text has. Both are kept, and its own is now {}.", renamed),
        *_by_source("has changed. Updated: {}.", intake.updated),
        *_by_source("no longer holds {}, which stays until you run `seedbed remove`.", ids.left_behind()),
    ]
    return intake


class _Ids:
    """Gives a document the id that it had before, or else one that no other text has."""

    def __init__(self, known: Mapping[str, Known]) -> None:
        self.known = known
        self.claimed: dict[str, Document] = {}
        self._by_origin: dict[tuple[str, str], list[str]] = {}
        for name, (_, source) in known.items():
            self._by_origin.setdefault(_origin(name, source), []).append(name)

    def claim(self, document: Document) -> Document | None:
        """None if it only repeats one that came before it."""
        before = self._by_origin.get(_origin(document.id, document.source), [])
        names = chain(
            sorted(before, key=lambda name: self.known[name].digest != document.digest),
            [document.id],
            (f"{document.id}~{document.digest[:size]}" for size in count(SHORTEST_SUFFIX)),
        )
        name = next(name for name in names if self._is_free(name, document, before))
        if name in self.claimed:
            return None
        self.claimed[name] = document if name == document.id else replace(document, id=name)
        return self.claimed[name]

    def left_behind(self) -> list[Document]:
        """What is stored from a file that was read again, and is no longer in it."""
        sources = {document.source for document in self.claimed.values()} - {""}
        return [
            Document(name, "", source)
            for name, (_, source) in self.known.items()
            if source in sources and name not in self.claimed
        ]

    def _is_free(self, name: str, document: Document, before: Sequence[str]) -> bool:
        if name in self.claimed:
            return self.claimed[name].digest == document.digest
        return name not in self.known or name in before or self.known[name].digest == document.digest


def _origin(id: str, source: str) -> tuple[str, str]:
    """Where a document stands on disk, whichever folder above its file was named."""
    id = _SUFFIX.sub("", id)
    path, mark, rest = id.partition("#")
    return source, mark + rest if f"/{path}#" in source.replace("\\", "/") + "#" else id


def _by_source(message: str, documents: Iterable[Document]) -> list[Notice]:
    """One notice a file, however many records it has."""
    ids: dict[str, list[str]] = {}
    for document in documents:
        ids.setdefault(document.source or document.id, []).append(document.id)
    return [Notice(source, message.format(some(names))) for source, names in ids.items()]
