"""`classes_of` for thousands of heads at once, from a table that is worked out once for all of WordNet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from inspect import getfile
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import Ints, Mask, join, load_arrays, save_arrays, spread
from seedbed.bootstrap.language.fetch import cache_folder
from seedbed.bootstrap.language.wordnet import WordNet, wordnet
from seedbed.bootstrap.patterns.classes import CLASS_OF_LABEL, DESCRIPTIVE_LABELS, Head, classes_of, depth


@dataclass(frozen=True)
class ClassTable:
    keys: NDArray[Any]
    """Nouns and entity labels, sorted."""
    bounds: Ints
    classes: Ints
    """Those of each key, as rows of the next two."""
    names: NDArray[Any]
    depths: Ints

    def of(self, heads: Sequence[Head]) -> tuple[Ints, Ints]:
        """Places in `heads`, in order, each with a class that covers it. A pair may come twice."""
        keys = (
            key.encode()
            for lemma, label in heads
            for key in (lemma.lower() if label in DESCRIPTIVE_LABELS else "", label)
        )
        asked, rows = join(np.fromiter(keys, self.keys.dtype), self.keys)
        owners, cells = spread(self.bounds[rows], self.bounds[rows + 1])
        return asked[owners] // 2, self.classes[cells]

    def is_among(self, names: Collection[str]) -> Mask:
        """For each class."""
        found = np.zeros(len(self.names), bool)
        found[join(np.array([name.encode() for name in names]), self.names)[1]] = True
        return found


@cache
def class_table() -> ClassTable:
    code = b"".join(Path(getfile(each)).read_bytes() for each in (ClassTable, Head, WordNet))
    folder = cache_folder() / f"classes-{wordnet().version}-{sha256(code).hexdigest()[:8]}"
    if not folder.is_dir():
        save_arrays(folder, _work_out())
    return ClassTable(**load_arrays(folder))


def _work_out() -> dict[str, NDArray[Any]]:
    heads = {noun: Head(noun) for noun in wordnet().one_word_nouns()} | {
        each: Head("", each) for each in CLASS_OF_LABEL
    }
    keys = sorted(heads)
    found = [classes_of.__wrapped__(heads[key]) for key in keys]
    numbers = {name: number for number, name in enumerate(sorted(frozenset().union(*found)))}
    return {
        # With room to spare, a long word that is cut to fit equals no key.
        "keys": np.array(keys, f"S{max(map(len, keys)) + 1}"),
        "bounds": np.cumsum([0, *map(len, found)]),
        "classes": np.fromiter(
            chain.from_iterable(sorted(map(numbers.__getitem__, f)) for f in found), np.int32
        ),
        "names": np.array(list(numbers), "S"),
        "depths": np.array(list(map(depth, numbers)), np.int32),
    }
