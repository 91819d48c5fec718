"""Finds where a column holds given values."""

import numpy as np

from seedbed.bootstrap.arrays import Ints, join

SCANS_A_SORT = 30
"""About what sorting a column costs, in passes over it."""
FEW_VALUES = 4
BLOCK = 50_000
"""NumPy copies indexes to widen them, and a copy of this many stays in the processor's cache."""


class Postings:
    """It scans, so that a first search is quick, until sorting the column would have been cheaper."""

    def __init__(self, column: Ints) -> None:
        self.column = column
        self._scans = 0
        self._sorted: tuple[Ints, Ints] | None = None

    def find(self, values: Ints) -> Ints:
        """The places, in order. The values are distinct."""
        if not len(values) or not len(self.column):
            return np.zeros(0, np.int64)
        if self._scans < SCANS_A_SORT:
            self._scans += 1
            return self._scan(values)
        ordered, places = self._sorted = self._sorted or self._sort()
        if len(values) > 1:
            return np.sort(places[join(values, ordered)[1]]).astype(np.int64)
        value = ordered.dtype.type(values[0])
        return places[ordered.searchsorted(value) : ordered.searchsorted(value, "right")].astype(np.int64)

    def _scan(self, values: Ints) -> Ints:
        if len(values) > FEW_VALUES:
            wanted = np.zeros(int(values.max()) + 2, bool)
            wanted[values] = True
            blocks = np.array_split(self.column, len(self.column) // BLOCK + 1)
            return np.flatnonzero(np.concatenate([wanted.take(block, mode="clip") for block in blocks]))
        first, *others = values.tolist()
        found = self.column == first
        for value in others:
            found |= self.column == value
        return np.flatnonzero(found)

    def _sort(self) -> tuple[Ints, Ints]:
        packed = self.column.astype(np.int64)  # sorting value and place as one number beats an argsort
        packed <<= 32
        packed |= np.arange(len(packed), dtype=np.int32)
        packed.sort()
        places = packed.astype(np.int32)
        packed >>= 32
        return packed.astype(np.int32), places
