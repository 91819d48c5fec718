"""The matcher's indexes and joins against plain loops over every token."""

from functools import cache
from itertools import product
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedbed.bootstrap.corpus.columns import gather
from seedbed.bootstrap.patterns import matcher as fast
from seedbed.bootstrap.patterns.notation import parse_term
from seedbed.bootstrap.patterns.pattern import LATER, NEXT, Kind, Mark, Node, Pattern, Term, sequence

LISTS = {"posts": {"chief executive": "", "chairman": "", "board": ""}}
ROLES = {"Any": (), "Named": (parse_term("ORG"), parse_term("PERSON")), "Post": (parse_term("@posts"),)}
CLASSES = [parse_term(text) for text in ("person", "group", "change.v.01", "@posts", '"the company"')]


class Naive:
    def __init__(self, corpus):
        self.corpus, self.matcher = corpus, fast.Matcher(corpus, LISTS)
        self.tokens = np.arange(len(corpus))
        self.allowed = cache(lambda terms: self.matcher.constraints.allows(terms, self.tokens))
        self.extent = cache(lambda node: self.matcher.extent(node, self.tokens, ROLES))
        self.edges = [[] for _ in self.tokens]
        for source, relation, target in zip(
            corpus.edge_source, corpus.edge_relation, corpus.edge_target, strict=True
        ):
            self.edges[source].append((corpus.strings[relation], int(target)))

    def rows(self, pattern):
        found = [row for token in range(len(self.corpus)) for row in self.ways(pattern.root, token)]
        return {row for row in found if all(row.count(t) == 1 for t in row if t != fast.ABSENT)}

    def ways(self, node, token):
        required = [terms for terms in (node.terms, ROLES.get(node.role)) if terms] or [()]
        if not all(self.allowed(terms)[token] for terms in required):
            return []
        if node.exceptions and self.allowed(node.exceptions)[token]:
            return []
        choices = []
        for child in node.children:
            found = [way for target in self.targets(node, child, token) for way in self.ways(child, target)]
            if not found and child.mark in (Mark.OPTIONAL, Mark.FORBIDDEN):
                found = [(fast.ABSENT,) * len(list(child.walk()))]
            elif child.mark is Mark.FORBIDDEN:
                return []
            choices.append(found)
        return [sum(parts, (token,)) for parts in product(*choices)]

    def targets(self, node, child, token):
        if child.relation not in (NEXT, LATER):
            return [target for relation, target in self.edges[token] if relation == child.relation]
        after = self.extent(node)[1][token] + 1
        stop = min(self.sentence_end(token), after + fast.REACH[child.relation])
        return [target for target in range(after, stop) if self.follows(child, target, after)]

    def follows(self, node, token, after):
        first, _, listed = (column[token] for column in self.extent(node))
        if listed:
            return first == after or (node.relation == LATER and first > after)
        corpus = self.corpus
        only_modifies = corpus.strings[corpus.dep[token]] in ("compound", "nmod") and not corpus.label[token]
        return node.relation == LATER or (first <= after and not (node.is_open and only_modifies))

    def sentence_end(self, token):
        return int(self.corpus.sentence_bounds[self.corpus.sentence_of(token) + 1])


@pytest.fixture(scope="module")
def naive(learned_demo):
    corpus = learned_demo.corpus()
    return Naive(gather([corpus], corpus.digests[:15]))


def node_like(draw, corpus, token, **parts):
    """Mostly one that the token fits, since a pattern drawn blindly would match nothing."""
    columns = {Kind.VERB: corpus.verb, Kind.LABEL: corpus.label, Kind.WORD: corpus.word}
    own = [(Term(kind, corpus.strings[column[token]]),) for kind, column in columns.items() if column[token]]
    slots = [(), (), (Term(Kind.NOUN, corpus.strings[corpus.lemma[token]]),)] * int(corpus.is_mention[token])
    return Node(
        terms=draw(st.sampled_from([*own, *slots, (*own[0], draw(st.sampled_from(CLASSES)))])),
        role=draw(st.sampled_from(["", "", "", *ROLES] if slots else [""])),
        exceptions=draw(st.sampled_from([(), (), (), (CLASSES[0],)])),
        **parts,
    )


def tree_from(draw, naive, token, depth, **parts):
    edges = naive.edges[token] if depth else []
    chosen = draw(st.lists(st.sampled_from(edges), min_size=depth - 1, max_size=2)) if edges else []
    marks = st.sampled_from([Mark.GENERALISABLE, *Mark])
    children = [tree_from(draw, naive, t, depth - 1, relation=r, mark=draw(marks)) for r, t in chosen]
    return node_like(draw, naive.corpus, token, children=tuple(children), **parts)


def sequence_from(draw, naive, token):
    nodes = [node_like(draw, naive.corpus, token)]
    for step in draw(st.lists(st.sampled_from([1, 1, 2, 4]), min_size=1, max_size=2)):
        token = min(token + step, len(naive.corpus) - 1)
        nodes.append(node_like(draw, naive.corpus, token, relation=draw(st.sampled_from([NEXT, LATER]))))
    return sequence(nodes)


@pytest.mark.parametrize("few_starts", [0, 10_000], ids=["narrowed", "from the root"])
def test_the_matcher_finds_what_plain_loops_find(naive, few_starts):
    matched = []

    @settings(derandomize=True, database=None, deadline=None, max_examples=120)
    @given(st.data())
    def check(data):
        token = data.draw(st.sampled_from([token for token, edges in enumerate(naive.edges) if edges]))
        if data.draw(st.booleans()):
            pattern = Pattern(tree_from(data.draw, naive, token, depth=2))
        else:
            pattern = sequence_from(data.draw, naive, token)
        found = list(map(tuple, naive.matcher.match(pattern, ROLES).tokens.tolist()))
        expected = naive.rows(pattern)
        shown = [name in (pattern.outputs or pattern.nodes) for name in pattern.nodes]

        def fillers(rows):
            return [tuple(np.array(row)[shown]) for row in rows]

        assert set(found) <= expected, pattern
        assert sorted(fillers(found)) == sorted(set(fillers(expected))), pattern
        matched.append(bool(found))

    with patch.multiple(fast, FEW_STARTS=few_starts, STARTS_AT_A_TIME=50):
        check()
    assert sum(matched) > len(matched) / 3
