"""The short chains of edges that link two fillers, as "cause" links its subject to its object."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, join, spread
from seedbed.bootstrap.corpus.columns import Corpus

LONGEST_LINK = 3
"""Edges."""


class Links(NamedTuple):
    """Chains of one form. They run from the first filler up to a top, and down again to the second."""

    rows: Ints
    top: int
    """The top's place on the chain: 0 if it is the first filler."""
    words: Ints
    """The tokens on the way, without the fillers."""
    relations: Ints


def shortest_links(corpus: Corpus, heads: Ints) -> Iterator[Links]:
    """`heads` has a row of two tokens for each pair."""
    sentences = np.unique(corpus.sentence_of(heads[:, 0]))
    bounds = (corpus.sentence_bounds[sentences + end].astype(corpus.edge_source.dtype) for end in (0, 1))
    edges = spread(*(np.searchsorted(corpus.edge_source, bound) for bound in bounds))[1]
    edges = edges[np.argsort(corpus.edge_target[edges], kind="stable")]
    targets = corpus.edge_target[edges]

    def climb(chains: _Chains) -> _Chains:
        owners, found = join(chains.tokens[:, -1], targets)
        above = corpus.edge_source[edges[found]]
        fresh = (chains.tokens[owners] != above[:, None]).all(axis=1)
        owners, found = owners[fresh], found[fresh]
        return _Chains(
            chains.rows[owners],
            np.column_stack([chains.tokens[owners], above[fresh]]),
            np.column_stack([chains.relations[owners], corpus.edge_relation[edges[found]]]),
        )

    rows = np.arange(len(heads))
    ones, others = ([_Chains(rows, heads[:, [side]], heads[:, :0])] for side in (0, 1))
    unlinked = np.ones(len(heads), bool)
    for length in range(1, LONGEST_LINK + 1):
        for chains in (ones, others):
            chains[:] = [_Chains(*(column[unlinked[each.rows]] for column in each)) for each in chains]
            chains.append(climb(chains[-1]))
        for top in range(length + 1):
            found = _meeting(ones[top], others[length - top], len(corpus))
            unlinked[found.rows] = False
            yield found


class _Chains(NamedTuple):
    """From a filler upwards."""

    rows: Ints
    tokens: Ints
    relations: Ints


def _meeting(one: _Chains, other: _Chains, size: int) -> Links:
    tops = other.rows * size + other.tokens[:, -1]
    order = np.argsort(tops, kind="stable")
    left, right = join(one.rows * size + one.tokens[:, -1], tops[order])
    right = order[right]
    tokens = np.hstack([one.tokens[left], other.tokens[right, :-1][:, ::-1]])
    relations = np.hstack([one.relations[left], other.relations[right, ::-1]])
    return Links(one.rows[left], one.relations.shape[1], tokens[:, 1:-1], relations)
