"""Arrays on disk, and the ragged gather that every join is built from."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Ints = NDArray[np.integer[Any]]
type Floats = NDArray[np.floating[Any]]
type Mask = NDArray[np.bool_]

SMALL_FILE_BYTES = 1_000_000


def spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Every value of the ranges `starts[i]:stops[i]`, as (the i that it came from, the value)."""
    sizes = stops - starts
    owners = np.arange(len(sizes)).repeat(sizes)
    return owners, np.arange(len(owners)) + (stops - sizes.cumsum())[owners]


def join(keys: Ints, ordered: Ints) -> tuple[Ints, Ints]:
    """All (i, j) with `keys[i] == ordered[j]`."""
    keys = keys.astype(ordered.dtype, copy=False)  # or NumPy would convert the long array instead
    return spread(ordered.searchsorted(keys), ordered.searchsorted(keys, "right"))


def among(values: Ints, ordered: Ints) -> Mask:
    """`np.isin` for a sorted second array, at a fraction of its cost a call."""
    if len(ordered) < 2:
        return values == ordered[0] if len(ordered) else np.zeros(len(values), bool)
    return ordered.take(ordered.searchsorted(values), mode="clip") == values


def distinct(*arrays: Ints) -> Ints:
    """Their values, each once, in order. `np.unique` hashes, which takes many times as long."""
    values = np.concatenate(arrays)
    values.sort()
    is_first = np.ones(len(values), bool)
    is_first[1:] = values[1:] != values[:-1]
    return values[is_first]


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
    """Small files are read whole, since each mapped one stays open, and a Mac allows only 256."""
    return {
        path.stem: np.asarray(np.load(path, "r" if path.stat().st_size > SMALL_FILE_BYTES else None))
        for path in folder.glob("*.npy")
    }


def delete_arrays(folder: Path) -> None:
    """Windows cannot delete what another process has mapped; a later call then does."""
    shutil.rmtree(folder, ignore_errors=True)
