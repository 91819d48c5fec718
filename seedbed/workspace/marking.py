"""Marking whole folders, or the rows of a table, as relevant to a scenario or not."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import tomlkit

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.scenarios import grouping
from seedbed.bootstrap.scenarios.scenario import Scenario, Seeds
from seedbed.db import documents
from seedbed.workspace.collecting import Collecting
from seedbed.workspace.learning import Learning

MARKS_SOURCE = "the marked documents"
NEARLY_THE_SAME = 0.85


class Marked(NamedTuple):
    relevant: int
    irrelevant: int
    cleared: int


class Marking(Collecting, Learning):
    def mark(
        self,
        scenario: str,
        relevant: bool | None = True,
        *,
        ids: Collection[str] = (),
        folder: str | Path | None = None,
        column: str | None = None,
        value: str | None = None,
        rest: bool = False,
    ) -> Marked:
        """Marks the documents with these ids, or from a folder, or with a value in a column.

        A column of yes and no needs no value, and marks both kinds. `rest` gives all other documents the
        opposite mark. None takes marks back. A workspace with no seeds gets the scenario, ready to learn.
        """
        self._check_name(scenario)
        if sum(map(bool, (ids, folder, column))) != 1:
            raise SeedbedError("Say which documents in just one way: by their ids, a folder or a column.")
        opposite = None if relevant is None else not relevant
        if column and value is None:
            chosen = grouping.answers(self._by_column(column), column)
        else:
            chosen = dict.fromkeys(
                ids if ids and value is None else self._chosen(folder, column, value), True
            )
        others = [id for id in self._sources() if id not in chosen] if rest else []
        # Of two documents with one text, the later mark holds.
        marks = dict.fromkeys(others, opposite) | {
            id: relevant if yes else opposite for id, yes in chosen.items()
        }
        self.mark_documents(scenario, marks)
        self._introduce(scenario)
        return Marked(*map(list(marks.values()).count, (True, False, None)))

    def _chosen(self, folder: str | Path | None, column: str | None, value: str | None) -> list[str]:
        if folder and value is None:
            return grouping.in_folder(self._sources(), folder)
        if not column or value is None:
            raise SeedbedError("A value needs its column. Name it with --column.")
        return grouping.with_value(self._by_column(column), column, value)

    def _sources(self) -> dict[str, str]:
        with self.database.reading() as session:
            return {id: known.source for id, known in documents.known(session).items()}

    def _by_column(self, column: str) -> grouping.Groups:
        with self.database.reading() as session:
            return grouping.by_column(documents.fields(session), column)

    def _check_name(self, scenario: str) -> None:
        """A new name is allowed, since its seed file may follow. A slip of the finger is not."""
        if not scenario.strip():
            raise SeedbedError("Name the scenario that the documents are about.")
        known = {name.lower(): name for name in self.scenarios()}
        if scenario not in known.values():
            for close in get_close_matches(scenario.lower(), known, n=1, cutoff=NEARLY_THE_SAME):
                raise SeedbedError(f"There is no scenario {scenario}. Did you mean {known[close]}?")

    def _introduce(self, scenario: str) -> None:
        seeds = self.seeds() or Seeds({}, {}, source=MARKS_SOURCE)
        if seeds.source == MARKS_SOURCE and scenario not in seeds.scenarios:
            names = [*seeds.scenarios, scenario]
            toml = tomlkit.dumps({name: {} for name in names})
            self.save_seeds(Seeds({name: Scenario(name) for name in names}, {}, toml, MARKS_SOURCE))
