"""Putting documents into a workspace, reading them and taking them out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.corpus.analyser import Analyser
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
            self._store(intake, known, analyser, model)
        return intake

    def remove(self, *ids: str) -> None:
        """Verdicts and marks stay, and apply again if the same text comes back."""
        with self._changing_documents():
            with self.database.reading() as session:
                known = documents.known(session)
            _look_up(ids, known)
            left = {name: known[name] for name in known.keys() - set(ids)}
            with (
                self._shards(self.analyser()).rebuilt(_in_order(left), self._fetch, self.progress),
                self.database.writing() as session,
            ):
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

    def _store(
        self, intake: Intake, known: Mapping[str, Known], analyser: Analyser, model: str | None
    ) -> None:
        """The documents appear all at once, and only when their parses lie ready."""
        changed = [*intake.added, *intake.updated]
        fresh = {document.digest: document for document in changed}
        after = {**known, **{document.id: Known(document.digest, document.source) for document in changed}}
        # The same text may come with other columns than before, or from where its file has moved to.
        refreshed = [
            document
            for document in intake.unchanged
            if (source := known[document.id].source) == document.source
            or (document.source and _is_gone(source))
        ]

        def fetch(digests: list[str]) -> list[Document]:
            stored = self._fetch([digest for digest in digests if digest not in fresh])
            return [*stored, *(fresh[digest] for digest in digests if digest in fresh)]

        with self._shards(analyser).rebuilt(_in_order(after), fetch, self.progress):
            for batch in batches(changed, CHARACTERS_A_TRANSACTION, lambda document: len(document.text)):
                with self.database.writing() as session:
                    documents.save_texts(session, batch)
            with self.database.writing() as session:
                documents.save(session, [*changed, *refreshed])
                if model:
                    settings.put(session, "model", str(analyser.model) if Path(model).is_dir() else model)


def _is_gone(source: str) -> bool:
    """A source may go on past its file's name, as in `news.zip#a.txt`."""
    return not any(Path(path).exists() for path in accumulate(source.split("#"), "{}#{}".format))


def _in_order(known: Mapping[str, Known]) -> list[str]:
    """The distinct digests, in the order in which the database gives them."""
    return list(dict.fromkeys(known[name].digest for name in sorted(known)))


def _look_up(ids: Iterable[str], known: Mapping[str, Known]) -> list[str]:
    for name in ids:
        if name not in known:
            raise _unknown(name)
    return [known[name].digest for name in ids]


def _unknown(name: str) -> SeedbedError:
    return SeedbedError(f"There is no document {name}. `seedbed documents` lists them.")
