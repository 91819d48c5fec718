"""What every part of a workspace stands on: its folder, database, seeds and analysed corpus."""

import getpass
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.shards import Shards
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.hits import Hit, read_hits
from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL
from seedbed.bootstrap.output import writing_to
from seedbed.bootstrap.patterns.matcher import Matcher, Roles
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.progress import Progress, silent
from seedbed.bootstrap.scenarios.scenario import Scenario, Seeds
from seedbed.db import documents, seeds, settings
from seedbed.db.cards import Gates
from seedbed.db.database import Database
from seedbed.db.ledger import Ledger
from seedbed.db.verdicts import Log
from seedbed.defaults import DATABASE_FILE, DEFAULT_FOLDER, FOLDER_VARIABLE


class Core:
    def __init__(
        self,
        folder: str | Path | None = None,
        *,
        reviewer: str | None = None,
        progress: Progress = silent,
    ) -> None:
        """Touches nothing on disk: `add` makes the folder.

        `folder` defaults to $SEEDBED_WORKSPACE, or else ./seedbed-workspace. `reviewer` is the name that
        goes on verdicts, by default the login name. `progress` hears of long work.
        """
        self.folder = (
            Path(folder or os.environ.get(FOLDER_VARIABLE) or DEFAULT_FOLDER).expanduser().absolute()
        )
        self.progress = progress
        self._reviewer = reviewer
        self._analysers: dict[str, Analyser] = {}
        self._gates = Gates()
        self._log = Log()
        self._seed_history: tuple[int, list[Seeds]] = (0, [])
        self._corpus: tuple[str, Corpus | None] = ("", None)
        self._matcher: Matcher | None = None

    @property
    def exists(self) -> bool:
        return (self.folder / DATABASE_FILE).is_file()

    @property
    def reviewer(self) -> str:
        try:
            return self._reviewer or getpass.getuser()
        except KeyError, OSError:  # in a container, a user may have no name
            return "unnamed"

    def create(self) -> None:
        """Makes an empty workspace, unless there is one."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SeedbedError(
                f"Cannot make {self.folder}: {error.strerror}. Choose another with -w."
            ) from error
        Database(self.folder / DATABASE_FILE)

    @cached_property
    def database(self) -> Database:
        if not self.exists:
            raise SeedbedError(f"There is no workspace at {self.folder}. Make one with `seedbed add FOLDER`.")
        return Database(self.folder / DATABASE_FILE)

    @contextmanager
    def ledger(self, *, writing: bool = False) -> Iterator[Ledger]:
        with self.database.writing() if writing else self.database.reading() as session:
            yield Ledger(session, self._gates, self._log)

    def analyser(self, model: str | None = None) -> Analyser:
        """By default with the model that the documents were added with."""
        if model is None and self.exists:
            with self.database.reading() as session:
                model = settings.get(session, "model", DEFAULT_MODEL)
        model = model or DEFAULT_MODEL
        if model not in self._analysers:
            self._analysers[model] = Analyser(model, self.progress)
        return self._analysers[model]

    def seeds(self) -> Seeds | None:
        """Those in force."""
        return history[-1] if (history := self._history()) else None

    def scenarios(self) -> dict[str, Scenario]:
        """Every scenario ever seeded, as last defined. Accepted cards may outlast their seed file."""
        return {name: scenario for each in self._history() for name, scenario in each.scenarios.items()}

    def roles(self) -> dict[str, Roles]:
        """By scenario. A role that later seeds dropped keeps its constraint, for the cards that use it."""
        found: dict[str, Roles] = {}
        for each in self._history():
            for name, scenario in each.scenarios.items():
                found[name] = {**scenario.roles, **found.get(name, {}), **scenario.roles}
        return found

    def term_lists(self) -> dict[str, TermList]:
        return {name: terms for each in self._history() for name, terms in each.term_lists.items()}

    def vocabulary(self, scenario: str | None = None) -> Vocabulary:
        """What a pattern may name. Any role will do outside a scenario, or in one that has none."""
        vocabulary = Vocabulary(self.analyser().labels, self.term_lists())
        return replace(vocabulary, roles=self.scenarios()[scenario].roles or None) if scenario else vocabulary

    def corpus(self) -> Corpus:
        """The analysis of every distinct text. What the shards lack is parsed first."""
        if corpus := self._ready_corpus():
            return corpus
        with self._changing_documents():  # or we might sweep away what an `add` has just parsed
            return self._shards(self.analyser()).corpus(self._digests(), self._fetch, self.progress)

    def matcher(self, new_lists: Mapping[str, TermList] | None = None) -> Matcher:
        corpus, lists, matcher = self.corpus(), {**self.term_lists(), **(new_lists or {})}, self._matcher
        if matcher is None or matcher.corpus is not corpus or matcher.constraints.term_lists != lists:
            matcher = self._matcher = Matcher(corpus, lists)
        return matcher

    def read(self, hits: Hits, matcher: Matcher) -> list[Hit]:
        """Hits in the stored corpus, as text."""
        return self._read_all([hits], matcher)[0]

    def _read_all(self, several: Sequence[Hits], matcher: Matcher) -> list[list[Hit]]:
        numbers = list({number for hits in several for number in hits.matches.documents.tolist()})
        found = dict(zip(numbers, self._fetch([matcher.corpus.digests[n] for n in numbers]), strict=True))
        return [list(read_hits(hits, matcher, found)) for hits in several]

    def _ready_corpus(self) -> Corpus | None:
        shards = self._shards(self.analyser())
        with self.database.reading() as session:
            edition = shards.edition + documents.edition(session)
        if self._corpus[0] != edition or self._corpus[1] is None:
            self._corpus = edition, shards.stored(self._digests())
        return self._corpus[1]

    def _digests(self) -> list[str]:
        with self.database.reading() as session:
            if digests := documents.digests(session):
                return digests
        raise SeedbedError(f"{self.folder} has no documents. Add some with `seedbed add FOLDER`.")

    @contextmanager
    def _changing_documents(self) -> Iterator[None]:
        lock = FileLock(self.database.path.with_name("documents.lock"))
        with writing_to(self.folder):
            while not lock.is_locked:
                try:
                    lock.acquire(timeout=1)
                except Timeout:
                    self.progress("Waiting for another process that is adding documents", 0, None)
        try:
            yield
        finally:
            lock.release()

    def _fetch(self, digests: list[str]) -> list[Document]:
        with self.database.reading() as session:
            found = documents.by_digest(session, digests)
        if len(found) < len(digests):
            raise SeedbedError("Documents were changed or removed meanwhile. Try again.")
        return [found[digest] for digest in digests]

    def _shards(self, analyser: Analyser, shelf: str = "corpus") -> Shards:
        return Shards(self.folder / "shards" / shelf, analyser)

    def _history(self) -> list[Seeds]:
        with self.database.reading() as session:
            if (latest := seeds.latest_id(session)) != self._seed_history[0]:
                self._seed_history = latest, seeds.history(session)
        return self._seed_history[1]
