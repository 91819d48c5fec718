"""The commonest fillers of some matches, and the commonest ways in which the text puts them."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from seedbed.bootstrap.arrays import Ints, distinct_rows, join
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.patterns.examples import word_term
from seedbed.bootstrap.patterns.fillers import filler_keys
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Node, Pattern

LOOSE_RELATIONS = {"comp", "is"}


def commonest_fillers(matcher: Matcher, matches: Matches, slot: str, limit: int) -> dict[int, int]:
    """For each, a row that has it, and its count. A pronoun that refers to nothing known is left out."""
    corpus, tokens = matcher.corpus, matches.column(slot)
    rows = np.flatnonzero((tokens != ABSENT) & (corpus.pos[corpus.referent(tokens)] != Pos.PRONOUN))
    keys = filler_keys(matcher, matches.where(rows), slot)
    row_of = dict(zip(keys, rows.tolist(), strict=True))
    return {row_of[key]: count for key, count in Counter(keys).most_common(limit)}


def commonest_phrasings(matcher: Matcher, matches: Matches, limit: int) -> list[Matches]:
    """Of patterns that have one more slot, or that put the word under a verb."""
    if matches.pattern.is_sequence:
        return []
    ranked = sorted([*_with_a_slot(matches, limit), *_under_a_verb(matches, limit)], reverse=True)
    found = [matcher.match(pattern) for pattern in dict.fromkeys(pattern for _, pattern in ranked[:limit])]
    return sorted(filter(len, found), key=len, reverse=True)


def _with_a_slot(matches: Matches, limit: int) -> Iterator[tuple[int, Pattern]]:
    corpus, root = matches.corpus, matches.pattern.root
    taken = [corpus.id(name) for name in LOOSE_RELATIONS | {child.relation for child in root.children}]
    edges = join(np.unique(matches.anchors), corpus.edge_source)[1]
    edges = edges[corpus.is_mention[corpus.edge_target[edges]] & ~np.isin(corpus.edge_relation[edges], taken)]
    for count, edge in _commonest(corpus, edges, limit):
        terms = (
            root.terms if root.children or root.is_open else (word_term(corpus, corpus.edge_source[edge]),)
        )
        slot = Node(corpus.strings[corpus.edge_relation[edge]])
        yield count, Pattern(Node("", terms, (*root.children, slot), root.role))


def _under_a_verb(matches: Matches, limit: int) -> Iterator[tuple[int, Pattern]]:
    corpus, root = matches.corpus, matches.pattern.root
    if root.children:
        return
    for relation, other in (("subj", "obj"), ("obj", "subj")):
        edges = np.flatnonzero(corpus.edge_relation == corpus.id(relation))
        edges = edges[np.isin(corpus.edge_target[edges], matches.anchors)]
        for count, edge in _commonest(corpus, edges, limit):
            verb = word_term(corpus, corpus.edge_source[edge])
            yield count, Pattern(Node("", (verb,), (Node(relation, root.terms), Node(other))))


def _commonest(corpus: Corpus, edges: Ints, limit: int) -> list[tuple[int, int]]:
    """For the commonest pairs of a word and a relation, their count and one such edge."""
    sources = corpus.edge_source[edges]
    words = np.where(corpus.verb[sources], corpus.verb[sources], corpus.lemma[sources])
    firsts, groups = distinct_rows(np.column_stack([words, corpus.edge_relation[edges]]))
    counts = np.bincount(groups)
    return [(int(counts[g]), int(edges[firsts[g]])) for g in np.argsort(-counts, kind="stable")[:limit]]
