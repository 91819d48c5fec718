"""Putting documents into a workspace, reading them and taking them out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.intake import Intake, Known, Source, gather_documents, take_in
from seedbed.bootstrap.errors import SeedbedError
from seedbed.db import documents, runs, settings
from seedbed.workspace.core import Core

CHARACTERS_A_TRANSACTION = 5_000_000
"""Few enough that a reviewer's verdict never waits for long."""


@dataclass(frozen=True)
class Listing:
    """A document without its text."""

    id: str
    digest: str
    source: str
    relevance: Mapping[str, float]
    """By scenario, from the latest run."""
    marked: Mapping[str, bool]


class Collecting(Core):
    def add(
        self,
        *sources: Source,
        model: str | None = None,
        cluster: str | None = None,
        text_column: str | None = None,
        id_column: str | None = None,
    ) -> Intake:
        """Adds files, folders or `Document`s, and parses the texts that are new.

        `model` is a spaCy model's name or folder. The workspace keeps to it from then on.
        `cluster` is the address of a Dask scheduler to parse on.
        """
        items = gather_documents(
            sources, text_column=text_column, id_column=id_column, progress=self.progress
        )
        if not self.exists:
            take_in(items)  # with no text, this fails before any folder is made
        analyser = self.analyser(model).on(cluster)
        self.create()
        with self._changing_documents():
            with self.database.reading() as session:
                known = documents.known(session)
            intake = take_in(items, known)
            changed = [*intake.added, *intake.updated]
            fresh = {document.digest: document for document in changed}
            after = {
                **known,
                **{document.id: Known(document.digest, document.source) for document in changed},
            }

            def fetch(digests: list[str]) -> list[Document]:
                return [
                    *self._fetch([d for d in digests if d not in fresh]),
                    *(fresh[d] for d in digests if d in fresh),
                ]

            with self._shards(analyser).rebuilt(_digests(after), fetch, self.progress):
                for batch in batches(changed, CHARACTERS_A_TRANSACTION, lambda document: len(document.text)):
                    with self.database.writing() as session:
                        documents.save_texts(session, batch)
                with self.database.writing() as session:
                    # A table's other columns may have changed.
                    same_file = [d for d in intake.unchanged if d.source == known[d.id].source]
                    documents.save(session, [*changed, *same_file])
                    if model:
                        settings.put(
                            session, "model", str(Path(model).resolve()) if Path(model).is_dir() else model
                        )
        return intake

    def remove(self, *ids: str) -> None:
        """Verdicts and marks stay, and apply again if the same text comes back."""
        with self._changing_documents(), self.database.writing() as session:
            _look_up(ids, documents.known(session))
            documents.remove(session, ids)

    def document(self, id: str) -> Document:
        with self.database.reading() as session:
            if found := documents.by_id(session, id):
                return found
        raise _unknown(id)

    def documents(self) -> list[Listing]:
        """By id."""
        with self.database.reading() as session:
            relevance = runs.relevance(session)
            marks = {scenario: documents.marks(session, scenario) for scenario in self.scenarios()}
            return [
                Listing(
                    name,
                    digest,
                    source,
                    {scenario: found[digest] for scenario, found in relevance.items() if digest in found},
                    {scenario: found[digest] for scenario, found in marks.items() if digest in found},
                )
                for name, (digest, source) in documents.known(session).items()
            ]

    def mark_documents(
        self, scenario: str, marks: Mapping[str, bool | None], *, reviewer: str | None = None
    ) -> None:
        """Tells the next run, by id, which documents are about a scenario. None takes a mark back."""
        with self.database.writing() as session:
            digests = _look_up(marks, documents.known(session))
            documents.mark(
                session, scenario, zip(digests, marks.values(), strict=True), reviewer or self.reviewer
            )

    def _changing_documents(self) -> FileLock:
        return FileLock(self.database.path.with_name("documents.lock"))


def _digests(known: Mapping[str, Known]) -> list[str]:
    """In the order in which the database gives them."""
    return list(dict.fromkeys(known[name].digest for name in sorted(known)))


def _look_up(ids: Iterable[str], known: Mapping[str, Known]) -> list[str]:
    for name in ids:
        if name not in known:
            raise _unknown(name)
    return [known[name].digest for name in ids]


def _unknown(name: str) -> SeedbedError:
    return SeedbedError(f"There is no document {name}. `seedbed documents` lists them.")
