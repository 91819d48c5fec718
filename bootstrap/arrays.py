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
    order = np.lexsort(table.T[::-1])
    ranked = table[order]
    opens = np.ones(len(table), bool)
    opens[1:] = (ranked[1:] != ranked[:-1]).any(axis=1)
    groups = np.empty(len(table), np.int64)
    groups[order] = np.cumsum(opens) - 1
    return order[opens], groups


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
