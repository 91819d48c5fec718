"""What merging needs to know of the words around a hit."""

from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, join
from seedbed.bootstrap.corpus.columns import Corpus, Pos

NEW_EVENT_WORDS = ("also", "another", "elsewhere", "meanwhile", "separate", "separately", "unrelated")
NAME_REACH = 2
"""Edges, so that "resigned as chairman of Acme" names Acme."""


class Name(NamedTuple):
    label: str
    word: str
    """The head of its best name."""


class Clause(NamedTuple):
    anchor: int
    """The token at the root of the hit's pattern."""
    sentence: int
    is_verbal: bool
    """A verb says whether its event happened. A noun, as in "the takeover", leaves that open."""
    opens_event: bool
    """Whether its sentence says that it turns to something new."""
    names: frozenset[Name]
    """Those that take part in it or in its sentence's main clause."""


def name_at(corpus: Corpus, token: int) -> Name:
    best = token + int(corpus.referent_step[token])
    return Name(corpus.strings[corpus.label[best]], corpus.strings[corpus.word[best]])


def clauses_at(corpus: Corpus, anchors: Ints) -> dict[int, Clause]:
    anchors = np.unique(anchors)
    sentences = corpus.sentence_of(anchors)
    markers = np.flatnonzero(np.isin(corpus.word, [corpus.id(word) for word in NEW_EVENT_WORDS]))
    opens = np.isin(sentences, corpus.sentence_of(markers))
    names: list[set[Name]] = [set() for _ in anchors]
    for starts, reach in ((anchors, NAME_REACH), (_roots(corpus, anchors), 1)):
        owners, tokens = np.arange(len(anchors)), starts
        for _ in range(reach):
            sources, edges = join(tokens, corpus.edge_source)
            owners, tokens = owners[sources], corpus.edge_target[edges]
            named = corpus.label[corpus.referent(tokens)] != 0
            for owner, token in zip(owners[named].tolist(), tokens[named].tolist(), strict=True):
                names[owner].add(name_at(corpus, token))
    columns = (anchors, sentences, corpus.pos[anchors] == Pos.VERB, opens)
    rows = zip(*(column.tolist() for column in columns), map(frozenset, names), strict=True)
    return {row[0]: Clause(*row) for row in rows}


def _roots(corpus: Corpus, tokens: Ints) -> Ints:
    while (steps := corpus.head_step[tokens]).any():
        tokens = tokens + steps
    return tokens
