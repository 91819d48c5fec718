"""What every part of a workspace stands on: its folder, database, seeds and analysed corpus."""

import getpass
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.shards import Shards
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.hits import Hit, read_hits
from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.gates.gate import Gate
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL
from seedbed.bootstrap.patterns.matcher import Matcher, Roles
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.progress import Progress, silent
from seedbed.bootstrap.scenarios.scenario import Scenario, Seeds
from seedbed.db import documents, seeds, settings
from seedbed.db.database import Database
from seedbed.db.ledger import Ledger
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
        self._gates: dict[str, Gate] = {}
        self._seed_history: tuple[int, list[Seeds]] = (0, [])
        self._corpus: tuple[str, Corpus] | None = None
        self._matcher: Matcher | None = None

    @property
    def exists(self) -> bool:
        return (self.folder / DATABASE_FILE).is_file()

    @property
    def reviewer(self) -> str:
        return self._reviewer or getpass.getuser()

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
            yield Ledger(session, self._gates)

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
        with self.database.reading() as session:
            digests = documents.digests(session)
        if not digests:
            raise SeedbedError(f"{self.folder} has no documents. Add some with `seedbed add FOLDER`.")
        shards, cached = self._shards(self.analyser()), self._corpus
        if cached is None or cached[0] != shards.edition or cached[1].digests != digests:
            cached = self._corpus = shards.edition, shards.corpus(digests, self._fetch, self.progress)
        return cached[1]

    def matcher(self, new_lists: Mapping[str, TermList] | None = None) -> Matcher:
        corpus, lists, matcher = self.corpus(), {**self.term_lists(), **(new_lists or {})}, self._matcher
        if matcher is None or matcher.corpus is not corpus or matcher.constraints.term_lists != lists:
            matcher = self._matcher = Matcher(corpus, lists)
        return matcher

    def read(self, hits: Hits, matcher: Matcher) -> list[Hit]:
        """Hits in the stored corpus, as text."""
        numbers = sorted(set(hits.matches.documents.tolist()))
        found = self._fetch([matcher.corpus.digests[number] for number in numbers])
        return list(read_hits(hits, matcher, dict(zip(numbers, found, strict=True))))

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
