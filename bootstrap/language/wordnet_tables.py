"""Reads WordNet once, through NLTK, into arrays.

NLTK's reader takes seconds to load and is not thread-safe; the arrays map in milliseconds.
"""

import warnings
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import nltk.data
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader
from numpy.typing import NDArray

from seedbed.bootstrap.progress import Progress

LEXICOGRAPHER_FILES = 45
PERSON_OBJECT_FRAMES = {9, 10, 14, 17, 18, 20, 24, 25, 30}
THING_OBJECT_FRAMES = {8, 11, 15, 16, 19, 21, 31}


class _EnglishReader(WordNetCorpusReader):  # type: ignore[misc]
    def map_wn(self, version: str = "wordnet") -> None:
        """Only other languages need this map, and it wants NLTK's own copy of WordNet."""


def read_tables(folder: Path, progress: Progress) -> dict[str, NDArray[Any]]:
    reader = _open(folder)
    synsets = []
    for synset in reader.all_synsets():
        synsets.append(synset)
        if len(synsets) % 5000 == 0:
            progress("Indexing WordNet", len(synsets), None)
    synsets.sort(key=lambda synset: synset.name())
    number = {synset: index for index, synset in enumerate(synsets)}

    entries = sorted(f"{word}.{pos}" for pos in "nvar" for word in reader.all_lemma_names(pos))
    entry_number = {entry: index for index, entry in enumerate(entries)}
    senses = [_senses(reader, entry) for entry in entries]
    lemmas = list(chain.from_iterable(senses))
    counts = dict(line.split()[::2] for line in (folder / "cntlist.rev").read_text("ascii").splitlines())
    irregular = sorted(
        (f"{form}.{pos}", stem)
        for pos, name in (("n", "noun"), ("v", "verb"))
        for form, *stems in map(str.split, (folder / f"{name}.exc").read_text("ascii").splitlines())
        for stem in stems
    )

    def numbers(found: Sequence[Any]) -> list[int]:
        return sorted({entry_number[_entry(lemma)] for lemma in found})

    def frames(wanted: set[int]) -> NDArray[Any]:
        return np.array([not wanted.isdisjoint(synset.frame_ids()) for synset in synsets])

    parents = [sorted(number[p] for p in s.hypernyms() + s.instance_hypernyms()) for s in synsets]
    return {
        "version": np.array([reader.get_version()], "S"),
        "names": np.array([synset.name() for synset in synsets], "S"),
        "takes_person": frames(PERSON_OBJECT_FRAMES),
        "takes_thing": frames(THING_OBJECT_FRAMES),
        **_ragged("parents", parents),
        **_ragged("children", [sorted(number[child] for child in s.hyponyms()) for s in synsets]),
        **_ragged("words", [[entry_number[_entry(lemma)] for lemma in s.lemmas()] for s in synsets]),
        **_ragged("glosses", [synset.definition().encode() for synset in synsets], np.uint8),
        "entries": np.array(entries, "S"),
        **_ragged("senses", [[number[lemma.synset()] for lemma in group] for group in senses]),
        "counts": np.array([counts.get(lemma.key(), 0) for lemma in lemmas], np.int32),
        "spellings": np.array([lemma.name() for lemma in lemmas], "S"),
        **_ragged("derived", [numbers(lemma.derivationally_related_forms()) for lemma in lemmas]),
        "irregular_forms": np.array([form for form, _ in irregular], "S"),
        "irregular_stems": np.array([stem for _, stem in irregular], "S"),
    }


def _open(folder: Path) -> Any:
    # Debian's build lacks this file. NLTK wants it, but Seedbed uses none of the names in it.
    lines = (f"{number} file{number} 0\n" for number in range(LEXICOGRAPHER_FILES))
    (folder / "lexnames").write_text("".join(lines), "ascii")
    nltk.data.path.append(str(folder))  # NLTK reads from no other folders
    with warnings.catch_warnings(action="ignore"):
        return _EnglishReader(str(folder), None)


def _senses(reader: Any, entry: str) -> list[Any]:
    """The word's lemma in each of its synsets, commonest first."""
    word, pos = entry.rsplit(".", 1)
    return list({lemma.synset(): lemma for lemma in reader.lemmas(word, pos)}.values())


def _entry(lemma: Any) -> str:
    return f"{lemma.name().lower()}.{lemma.synset().pos().replace('s', 'a')}"


def _ragged(name: str, rows: Sequence[Sequence[int]], kind: type = np.int32) -> dict[str, NDArray[Any]]:
    return {
        name: np.fromiter(chain.from_iterable(rows), kind),
        f"{name}_bounds": np.cumsum([0, *map(len, rows)]),
    }
