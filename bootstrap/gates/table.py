"""Named features of many things at once, as a sparse matrix."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from seedbed.bootstrap.arrays import Floats, Ints, distinct_rows


class Block(NamedTuple):
    """One family of features. Row `rows[i]` has the one that `template` names with the words `keys[i]`."""

    template: str
    rows: Ints
    keys: Sequence[Ints]
    words: Sequence[str]


class Feature(NamedTuple):
    template: str
    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Table:
    features: list[Feature]
    matrix: csr_array

    @cached_property
    def names(self) -> list[str]:
        return [template.format(*words) for template, words in self.features]

    @cached_property
    def columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.names)}

    def row(self, index: int) -> tuple[Ints, Floats]:
        """Its columns, and their values."""
        cells = slice(self.matrix.indptr[index], self.matrix.indptr[index + 1])
        return self.matrix.indices[cells], self.matrix.data[cells]

    def vector(self, weights: Mapping[str, float]) -> Floats:
        """The weights of this table's features, in its order."""
        found = np.zeros(len(self.features), np.float32)
        shared = weights.keys() & self.columns.keys()
        found[[self.columns[name] for name in shared]] = [weights[name] for name in shared]
        return found


def tabulate(size: int, blocks: Iterable[Block], fewest: int = 1) -> Table:
    """Counts each feature in each of `size` rows. Those seen under `fewest` times are left out."""
    features: list[Feature] = []
    rows, columns = [], []
    for template, owners, keys, words in blocks:
        table = np.column_stack(keys)
        firsts, groups = distinct_rows(table)
        is_common = np.bincount(groups, minlength=len(firsts)) >= fewest
        kept = is_common[groups]
        rows.append(owners[kept])
        columns.append((len(features) + np.cumsum(is_common) - 1)[groups[kept]])
        spelled = ([words[word] for word in column] for column in table[firsts[is_common]].T.tolist())
        features += map(Feature, repeat(template), zip(*spelled, strict=True))
    places = np.concatenate(rows, dtype=np.int32), np.concatenate(columns, dtype=np.int32)
    return Table(features, csr_array((np.ones(len(places[0]), np.float32), places), (size, len(features))))
