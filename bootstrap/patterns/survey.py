"""The commonest fillers of some matches, and the commonest ways in which the text puts them."""

from collections import Counter

import numpy as np

from seedbed.bootstrap.arrays import Ints, distinct_rows, join
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.patterns.examples import word_term
from seedbed.bootstrap.patterns.fillers import filler_keys
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Node, Pattern

MOST_SHOWN = 8


def commonest_fillers(matcher: Matcher, matches: Matches) -> dict[str, list[tuple[str, int]]]:
    """By role, or by slot if there are no roles."""
    counts: dict[str, Counter[str]] = {}
    for slot, role in matches.pattern.outputs.items():
        tokens = matcher.corpus.referent(matches.column(slot))
        is_telling = (matches.column(slot) != ABSENT) & (matcher.corpus.pos[tokens] != Pos.PRONOUN)
        counts.setdefault(role, Counter()).update(filler_keys(matcher, matches.where(is_telling), slot))
    return {role: found.most_common(MOST_SHOWN) for role, found in counts.items() if found}


def commonest_phrasings(matcher: Matcher, matches: Matches) -> list[tuple[Pattern, int]]:
    """The pattern with one more part, or under one more word, for each such link that the text often has."""
    corpus, pattern, anchors = matches.corpus, matches.pattern, np.unique(matches.anchors)
    if pattern.is_sequence:
        return []
    found = []
    taken = {child.relation for child in pattern.root.children} | {"comp"}
    below = join(anchors, corpus.edge_source)[1]
    below = below[corpus.is_mention[corpus.edge_target[below]]]
    for count, edge in _commonest(corpus, below):
        if (relation := corpus.strings[corpus.edge_relation[edge]]) not in taken:
            terms = (
                pattern.root.terms
                if pattern.root.children
                else (word_term(corpus, corpus.edge_source[edge]),)
            )
            root = Node("", terms, (*pattern.root.children, Node(relation)), pattern.root.role)
            found.append((count, Pattern(root)))
    above = np.flatnonzero(np.isin(corpus.edge_target, anchors))
    for count, edge in _commonest(corpus, above[corpus.verb[corpus.edge_source[above]] != 0]):
        relation = corpus.strings[corpus.edge_relation[edge]]
        if relation in ("subj", "obj") and not pattern.root.children:
            word = Node(relation, (word_term(corpus, corpus.edge_target[edge]),))
            other = Node("obj" if relation == "subj" else "subj")
            found.append(
                (count, Pattern(Node("", (word_term(corpus, corpus.edge_source[edge]),), (word, other))))
            )
    likeliest = [candidate for _, candidate in sorted(found, reverse=True)[: 2 * MOST_SHOWN]]
    counts = Counter({candidate: len(matcher.match(candidate)) for candidate in likeliest})
    return (+counts).most_common(MOST_SHOWN)


def _commonest(corpus: Corpus, edges: Ints) -> list[tuple[int, int]]:
    """For the commonest pairs of a word and a relation, their count and one such edge."""
    sources = corpus.edge_source[edges]
    words = np.where(corpus.verb[sources], corpus.verb[sources], corpus.lemma[sources])
    firsts, groups = distinct_rows(np.column_stack([words, corpus.edge_relation[edges]]))
    counts = np.bincount(groups)
    return [
        (int(counts[g]), int(edges[firsts[g]])) for g in np.argsort(-counts, kind="stable")[: 2 * MOST_SHOWN]
    ]
