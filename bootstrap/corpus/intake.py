"""Takes in what the readers return, so that no two different documents share an id."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers import read
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.progress import Progress, silent

Source = str | Path | Document
"""A file, a folder, or a document made in Python."""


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
    items: list[Document | Notice] = [source for source in sources if isinstance(source, Document)]
    for item in read(paths, text_column=text_column, id_column=id_column):
        items.append(item)
        progress("Reading", len(items), None)
    return items


def take_in(items: Iterable[Document | Notice], known: Mapping[str, Known] | None = None) -> Intake:
    """`known` holds the documents that are there already, by id."""
    intake, known = Intake(), known or {}
    claimed: dict[str, str] = {}
    for item in items:
        if isinstance(item, Notice):
            intake.notices.append(item)
            continue
        document = replace(item, id=name) if (name := _free_id(item, known, claimed)) != item.id else item
        if name in claimed:
            continue
        claimed[name] = document.digest
        if name not in known:
            intake.added.append(document)
            if name != item.id:
                message = f"another document has the id {item.id}, so this one is called {name}"
                intake.notices.append(Notice(item.source, message))
        elif known[name].digest == document.digest:
            intake.unchanged.append(document)
        else:
            intake.updated.append(document)
            intake.notices.append(Notice(item.source, f"{name} has changed, and was updated"))
    if not claimed:
        causes = "\n".join(map(str, intake.notices))
        raise SeedbedError(causes or "No text was found there. Give text files, or folders that hold some.")
    return intake


def _free_id(document: Document, known: Mapping[str, Known], claimed: Mapping[str, str]) -> str:
    def is_its_own(name: str) -> bool:
        if name in claimed:
            return claimed[name] == document.digest
        return (
            name not in known
            or known[name].digest == document.digest
            or known[name].source == document.source
        )

    if is_its_own(document.id):
        return document.id
    names = (f"{document.id}~{document.digest[:size]}" for size in count(6))
    return next(filter(is_its_own, names))
