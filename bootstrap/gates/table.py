"""Named features of many things at once, as a sparse matrix."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, distinct_rows

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class Block(NamedTuple):
    """One family of features. Row `rows[i]` has the one that `template` names with the words `keys[i]`."""

    template: str
    rows: Ints
    keys: Sequence[Ints]
    words: Sequence[str]


class Family(NamedTuple):
    """Neighbouring columns of a table. An object for each would cost more than the matrix does."""

    template: str
    words: list[list[str]]
    """For each gap in the template, a word a column."""

    @property
    def size(self) -> int:
        return len(self.words[0])


@dataclass(frozen=True, eq=False)
class Table:
    families: list[Family]
    matrix: csr_array

    @property
    def width(self) -> int:
        return self.matrix.shape[1]

    @cached_property
    def templates(self) -> list[str]:
        """Of each column."""
        return list(chain.from_iterable([family.template] * family.size for family in self.families))

    @cached_property
    def names(self) -> list[str]:
        return [
            name for template, words in self.families for name in map(template.format, *words, strict=True)
        ]

    @cached_property
    def columns(self) -> dict[str, int]:
        return dict(zip(self.names, count()))

    def row(self, index: int) -> tuple[Ints, Floats]:
        """Its columns, and their values."""
        cells = slice(self.matrix.indptr[index], self.matrix.indptr[index + 1])
        return self.matrix.indices[cells], self.matrix.data[cells]

    def vector(self, weights: Mapping[str, float]) -> Floats:
        """The weights of this table's features, in its order."""
        found = np.zeros(self.width, np.float32)
        shared = weights.keys() & self.columns.keys()
        found[[self.columns[name] for name in shared]] = [weights[name] for name in shared]
        return found


def tabulate(size: int, blocks: Iterable[Block], fewest: int = 1) -> Table:
    """Counts each feature in each of `size` rows. Those seen under `fewest` times are left out."""
    from scipy.sparse import csr_array  # slow to import, and `judge` scores nothing

    families, rows, columns, width = [], [], [], 0
    for template, owners, keys, words in blocks:
        table = np.column_stack(keys)
        firsts, groups = distinct_rows(table)
        is_common = np.bincount(groups, minlength=len(firsts)) >= fewest
        kept = is_common[groups]
        rows.append(owners[kept])
        columns.append((width + np.cumsum(is_common) - 1)[groups[kept]])
        spelled = [[words[word] for word in column] for column in table[firsts[is_common]].T.tolist()]
        families.append(Family(template, spelled))
        width += families[-1].size
    places = np.concatenate(rows, dtype=np.int32), np.concatenate(columns, dtype=np.int32)
    return Table(families, csr_array((np.ones(len(places[0]), np.float32), places), (size, width)))
