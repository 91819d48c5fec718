"""Arrays on disk, and the ragged gather that every join is built from."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]


def spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Every value of the ranges `starts[i]:stops[i]`, as (the i that it came from, the value)."""
    sizes = stops - starts
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(sizes) + sizes)[owners]


def join(keys: Ints, ordered: Ints) -> tuple[Ints, Ints]:
    """All (i, j) with `keys[i] == ordered[j]`."""
    keys = keys.astype(ordered.dtype, copy=False)  # or NumPy would convert the long array instead
    return spread(np.searchsorted(ordered, keys), np.searchsorted(ordered, keys, side="right"))


def distinct_rows(table: Ints) -> tuple[Ints, Ints]:
    """The index of each distinct row's first copy, in the rows' sorted order, and each row's group."""
    keys, room = np.zeros(len(table), np.int64), 1
    for column in table.T.astype(np.int64, copy=False):  # one sort of packed keys beats one for each column
        least = int(column.min(initial=0))
        width = int(column.max(initial=0)) - least + 1
        if room * width >= 2**63:
            keys, room = np.unique(keys, return_inverse=True)[1], len(table)
        keys, room = keys * width + (column - least), room * width
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, groups


def save_arrays(folder: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """The folder appears whole or not at all. If another process made it first, theirs stays."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        for name, array in arrays.items():
            np.save(draft / name, array, allow_pickle=False)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise


def load_arrays(folder: Path) -> dict[str, NDArray[Any]]:
    return {path.stem: np.asarray(np.load(path, mmap_mode="r")) for path in folder.glob("*.npy")}


def delete_arrays(folder: Path) -> None:
    """Windows cannot delete what another process has mapped; a later call then does."""
    shutil.rmtree(folder, ignore_errors=True)
