"""WordNet's words, senses and hierarchy. A synset goes by its name, such as `weapon.n.01`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import load_arrays, save_arrays
from seedbed.bootstrap.language.fetch import cache_folder, wordnet_files
from seedbed.bootstrap.progress import Progress, silent

TABLES = "wordnet-1"
PLAUSIBLE_SHARE = 0.1
REMEMBERED_WORDS = 200_000


@dataclass(frozen=True)
class Sense:
    synset: str
    count: int
    """How often the word has this sense in WordNet's tagged texts."""
    spelling: str
    derived: tuple[str, ...]
    """Related words with their part of speech, such as `appointment.n` for *appoint*."""

    @property
    def is_name(self) -> bool:
        return not self.spelling.islower()


class WordNet:
    """Parts of speech are WordNet's letters: n, v, a and r."""

    def __init__(self, tables: Mapping[str, NDArray[Any]]) -> None:
        self._tables = tables
        self.version: str = tables["version"][0].decode()
        self.senses = lru_cache(REMEMBERED_WORDS)(self._senses)
        self.classes = lru_cache(REMEMBERED_WORDS)(self._classes)
        self.parents = cache(self._parents)
        self.ancestors = cache(self._ancestors)

    def _senses(self, word: str, pos: str) -> tuple[Sense, ...]:
        """The senses of a word in its dictionary form, commonest first."""
        tables = self._tables
        return tuple(
            Sense(
                tables["names"][tables["senses"][sense]].decode(),
                int(tables["counts"][sense]),
                tables["spellings"][sense].decode().replace("_", " "),
                self._texts("entries", self._row("derived", sense)),
            )
            for entry in self._find("entries", f"{word.lower().replace(' ', '_')}.{pos}")
            for sense in range(*tables["senses_bounds"][entry : entry + 2])
        )

    def plausible_senses(self, word: str, pos: str) -> list[Sense]:
        """The senses that a reader would think of: *dog* is an animal, and not a person."""
        senses = self.senses(word, pos)
        senses = tuple(sense for sense in senses if not sense.is_name) or senses
        weights = [sense.count + 1 / rank for rank, sense in enumerate(senses, 1)]
        least = min([PLAUSIBLE_SHARE * sum(weights), *weights[:1]])
        return [sense for sense, weight in zip(senses, weights, strict=True) if weight >= least]

    def _classes(self, word: str, pos: str) -> frozenset[str]:
        """Every synset that covers a plausible sense of the word."""
        return frozenset().union(*(self.ancestors(s.synset) for s in self.plausible_senses(word, pos)))

    def _ancestors(self, synset: str) -> frozenset[str]:
        """The synset and all above it."""
        return frozenset(self.steps_up(synset))

    def steps_up(self, synset: str) -> dict[str, int]:
        """The synset and all above it, nearest first, each with its distance."""
        return _walk(synset, self.parents)

    def steps_down(self, synset: str) -> dict[str, int]:
        return _walk(synset, self.children)

    def canonical(self, name: str) -> str | None:
        """The synset that `word.n.01` means, by its own name: `auto.n.01` is `car.n.01`."""
        if self._find("names", name):
            return name
        word, pos, number = name.rsplit(".", 2)
        senses = self.senses(word, pos)
        return senses[int(number) - 1].synset if 0 < int(number) <= len(senses) else None

    def _parents(self, synset: str) -> tuple[str, ...]:
        return self._texts("names", self._row("parents", self._number(synset)))

    def children(self, synset: str) -> tuple[str, ...]:
        return self._texts("names", self._row("children", self._number(synset)))

    def words(self, synset: str) -> list[str]:
        entries = self._texts("entries", self._row("words", self._number(synset)))
        return [entry[:-2].replace("_", " ") for entry in entries]

    def one_word_nouns(self) -> list[str]:
        entries = self._tables["entries"].astype(str).tolist()
        return [entry[:-2] for entry in entries if entry[-1] == "n" and "_" not in entry]

    def gloss(self, synset: str) -> str:
        return self._row("glosses", self._number(synset)).tobytes().decode()

    def takes_object(self, synset: str, *, person: bool) -> bool:
        return bool(self._tables["takes_person" if person else "takes_thing"][self._number(synset)])

    def irregular_stems(self, form: str, pos: str) -> tuple[str, ...]:
        return self._texts("irregular_stems", self._find("irregular_forms", f"{form}.{pos}"))

    def phrases(self, word: str, pos: str) -> list[str]:
        """The entries of several words that start with this one."""
        column, start = self._tables["entries"], word.lower().replace(" ", "_").encode()
        if len(start) >= column.itemsize:
            return []
        rows = range(int(column.searchsorted(start + b"_")), int(column.searchsorted(start + b"`")))
        return [entry[:-2].replace("_", " ") for entry in self._texts("entries", rows) if entry[-1] == pos]

    def leading_to(self, words: Iterable[str]) -> set[str]:
        """The irregular forms of these words, and the words that have one of them as a derived verb."""
        tables, keys = self._tables, [word.replace(" ", "_").encode() for word in words]
        is_verb = np.isin(tables["entries"], [key + b".v" for key in keys])
        links = np.flatnonzero(is_verb[tables["derived"]])
        senses = tables["derived_bounds"].searchsorted(links, "right") - 1
        deriving = self._texts("entries", tables["senses_bounds"].searchsorted(senses, "right") - 1)
        irregular = self._texts("irregular_forms", np.flatnonzero(np.isin(tables["irregular_stems"], keys)))
        return {entry[:-2].replace("_", " ") for entry in (*deriving, *irregular)}

    def _number(self, synset: str) -> int:
        return self._find("names", synset)[0]

    def _find(self, table: str, key: str) -> range:
        column, encoded = self._tables[table], key.encode()
        if len(encoded) > column.itemsize:  # NumPy would widen the whole column to compare
            return range(0)
        return range(int(column.searchsorted(encoded)), int(column.searchsorted(encoded, "right")))

    def _row(self, table: str, row: int) -> NDArray[Any]:
        bounds = self._tables[f"{table}_bounds"]
        return self._tables[table][bounds[row] : bounds[row + 1]]

    def _texts(self, table: str, rows: NDArray[Any] | range) -> tuple[str, ...]:
        return tuple(self._tables[table][row].decode() for row in rows)


def _walk(start: str, neighbours: Callable[[str], tuple[str, ...]]) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for synset in queue:
        for neighbour in neighbours(synset):
            if neighbour not in steps:  # the verbs hold a cycle
                steps[neighbour] = steps[synset] + 1
                queue.append(neighbour)
    return steps


def ensure_wordnet(progress: Progress = silent) -> None:
    folder = cache_folder() / TABLES
    if not folder.is_dir():
        from seedbed.bootstrap.language.wordnet_tables import read_tables

        with wordnet_files(progress) as files:
            save_arrays(folder, read_tables(files, progress))


@cache
def wordnet() -> WordNet:
    ensure_wordnet()
    return WordNet(load_arrays(cache_folder() / TABLES))
