"""What merging needs to know of the words around a hit."""

from collections.abc import Mapping, Set
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, join, spread
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.patterns.matcher import Matcher, Roles

NEW_EVENT_WORDS = ("also", "another", "elsewhere", "meanwhile", "separate", "separately", "unrelated")
REACH = 2
"""Edges, so that "resigned as chairman of Acme" names Acme."""
SIGHT = 10
"""Tokens after the anchor that count as its clause, wherever the parser attached them."""


class Name(NamedTuple):
    label: str
    words: tuple[int, ...]
    """Its best name, or its noun if it has no name, as the corpus's string ids."""


class Clause(NamedTuple):
    anchor: int
    """The token at the root of the hit's pattern."""
    sentence: int
    is_verbal: bool
    refers_back: bool
    """Whether it is a noun for an event, such as "the takeover", which does not say that it happened."""
    opens_event: bool
    """Whether its sentence says that it turns to something new."""
    pairs_in_order: bool
    """Whether its sentence says "respectively"."""
    names: frozenset[Name]
    """The named things, places and dates in it or in its sentence's main clause."""
    candidates: frozenset[tuple[str, Name]]
    """Its phrases, each with a role whose constraint it meets or whose place it stands in."""


def name_at(corpus: Corpus, token: int) -> Name:
    best = token + int(corpus.referent_step[token])
    label = corpus.strings[corpus.label[best]]
    first = best + int(corpus.first_step[best]) if label else best
    return Name(label, tuple(corpus.lemma[first : best + 1].tolist()))


def clauses_at(
    matcher: Matcher, anchors: Ints, roles: Roles, frames: Mapping[tuple[str, str], Set[str]]
) -> dict[int, Clause]:
    """By anchor. `roles` and `frames` are those of one scenario."""
    corpus, anchors = matcher.corpus, np.unique(anchors)
    names: list[set[Name]] = [set() for _ in anchors]
    candidates: list[set[tuple[str, Name]]] = [set() for _ in anchors]
    own, main = _arguments(corpus, anchors, REACH), _arguments(corpus, _roots(corpus, anchors), 1)
    sentences = corpus.sentence_of(anchors)
    after = np.column_stack(
        spread(anchors, np.minimum(anchors + SIGHT, corpus.sentence_bounds[sentences + 1]))
    )
    for pairs in (own, main, after):
        for owner, token in pairs[corpus.label[corpus.referent(pairs[:, 1])] != 0].tolist():
            names[owner].add(name_at(corpus, token))
    for role, constraint in roles.items():
        for owner, token in (
            own[matcher.constraints.allows(constraint, own[:, 1])].tolist() if constraint else ()
        ):
            candidates[owner].add((role, name_at(corpus, token)))
    owners, edges = join(anchors, corpus.edge_source)
    slots = zip(
        corpus.texts(corpus.verb[anchors[owners]]), corpus.texts(corpus.edge_relation[edges]), strict=True
    )
    for owner, slot, token in zip(owners.tolist(), slots, corpus.edge_target[edges].tolist(), strict=True):
        candidates[owner].update((role, name_at(corpus, token)) for role in frames.get(slot, ()))
    opens, pairs_up = (
        np.isin(
            sentences, corpus.sentence_of(np.flatnonzero(np.isin(corpus.word, list(map(corpus.id, words)))))
        )
        for words in (NEW_EVENT_WORDS, ["respectively"])
    )
    is_verbal = corpus.pos[anchors] == Pos.VERB
    refers_back = (corpus.pos[anchors] == Pos.NOUN) & (corpus.verb[anchors] != 0)
    columns = anchors, sentences, is_verbal, refers_back, opens, pairs_up
    rows = zip(*(c.tolist() for c in columns), map(frozenset, names), map(frozenset, candidates), strict=True)
    return {row[0]: Clause(*row) for row in rows}


def _arguments(corpus: Corpus, tokens: Ints, reach: int) -> Ints:
    """A row for each token within so many edges: which of `tokens` it hangs from, and itself."""
    owners, found = np.arange(len(tokens)), []
    for _ in range(reach):
        sources, edges = join(tokens, corpus.edge_source)
        owners, tokens = owners[sources], corpus.edge_target[edges]
        found.append(np.column_stack([owners, tokens]))
    return np.vstack(found)


def _roots(corpus: Corpus, tokens: Ints) -> Ints:
    while (steps := corpus.head_step[tokens]).any():
        tokens = tokens + steps
    return tokens
