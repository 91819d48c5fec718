"""Patterns from a sentence with its fillers marked: `[Acme](Company) appointed [Jane Roe](Person).`"""

import re
from collections.abc import Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.corpus.document import digest_of
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.pattern import LATER, Kind, Node, Pattern, Term, sequence

MARKED = re.compile(r"\[([^\[\]]*\w[^\[\]]*)\]\(\s*([^()]*[^()\s])\s*\)")
HALF_MARKED = re.compile(r"\]\s*\(|\[[^\]]*$|^[^\[]*\]")
LONGEST_LITERAL_GAP = 4
WEAK_RELATIONS = ("mod", "is", "poss", "comp")

type Tree = dict[int, tuple[int, str]]
"""Each word below the root, with its parent and its relation to that."""


class Marked(NamedTuple):
    role: str
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    source: str
    text: str
    marks: tuple[Marked, ...]


def read_example(source: str) -> Example:
    text, marks, done = "", [], 0
    for found in MARKED.finditer(source):
        text += source[done : found.start()]
        marks.append(Marked(found[2], len(text), len(text) + len(found[1])))
        text, done = text + found[1], found.end()
    text += source[done:]
    if HALF_MARKED.search(text) or not text.strip():
        raise SeedbedError(f"Cannot read the example `{source}`. Mark each filler as [Jane Roe](Person).")
    return Example(source, text, tuple(marks))


class ParsedExample:
    def __init__(self, example: Example, corpus: Corpus) -> None:
        """`corpus` holds the analysis of the example's text."""
        self.example = example
        self.corpus = corpus
        document = corpus.document_numbers[digest_of(example.text)]
        self.tokens = range(*corpus.document_bounds[document : document + 2])
        inside = (corpus.edge_source >= self.tokens.start) & (corpus.edge_source < self.tokens.stop)
        edges = zip(
            corpus.edge_source[inside].tolist(),
            corpus.texts(corpus.edge_relation[inside]),
            corpus.edge_target[inside].tolist(),
            strict=True,
        )
        # Of two edges between the same words, the normalised one covers more phrasings.
        self.edges = sorted(
            edges, key=lambda edge: (edge[1] not in ("subj", "obj"), edge[1] in WEAK_RELATIONS)
        )
        heads = {corpus.head_of(document, mark.start, mark.end): mark for mark in example.marks}
        self.spans = {head: mark for head, mark in heads.items() if head is not None}
        self.roles = {head: mark.role for head, mark in self.spans.items()}
        # In "[Acme](Buyer) said it would buy", it is Acme that buys.
        meant = ((s, r, t, t + int(corpus.referent_step[t])) for s, r, t in self.edges)
        self.edges = [
            (s, r, best if t not in self.roles and best in self.roles else t) for s, r, t, best in meant
        ]

    def whole(self) -> Pattern | None:
        """The pattern of all the marked fillers. With none marked, that of the main verb."""
        return self._pattern(list(self.roles)) if self.roles else self._main_clause()

    def patterns(self) -> list[Pattern]:
        """The whole, and each role alone."""
        joining = self._tree(list(self.roles)) if len(self.roles) > 1 else None
        near = {joining[0], *joining[1]} if joining else set()
        found = [self.whole(), *(self._pattern([head], near) for head in self.roles)]
        return list(dict.fromkeys(pattern for pattern in found if pattern))

    def _tree(self, fillers: list[int], near: Set[int] = frozenset()) -> tuple[int, Tree] | None:
        """The smallest that holds the fillers. A lone filler hangs under a word, best one of `near`."""
        trees = [
            (len(tree), min(r in WEAK_RELATIONS for _, r in tree.values()), root not in near, root, tree)
            for root in self.tokens
            if (root not in self.roles or (root in fillers and len(fillers) > 1))
            and (tree := self._paths(root, fillers))
        ]
        return min(trees, key=lambda found: found[:4])[3:] if trees else None

    def _pattern(self, fillers: list[int], near: Set[int] = frozenset()) -> Pattern | None:
        if not (found := self._tree(fillers, near)):
            return self._in_order(fillers)
        root, tree = found
        for source, relation, target in self.edges:  # "claimed responsibility" says more than "claimed"
            is_kept = source == root or source in tree
            has_object = (source, "obj") in tree.values()
            if (
                relation == "obj"
                and is_kept
                and not has_object
                and self._is_plain_word(target)
                and target != root
            ):
                tree.setdefault(target, (source, relation))
        if near and self.corpus.verb[root] == self.corpus.id("be") and tree.keys() <= self.roles.keys():
            return None  # that anything *is* says nothing of its role
        return Pattern(self._node(root, "", tree, fillers))

    def _paths(self, root: int, fillers: list[int]) -> Tree:
        """Each word on the shortest ways down to the fillers, with its parent and relation."""
        parents, queue = {}, [root]
        for token in queue:
            for source, relation, target in self.edges:
                if source == token and target not in queue:
                    parents[target] = (source, relation)
                    queue.append(target)
        tree: Tree = {}
        for token in fillers:
            if token not in queue:
                return {}
            while token != root:
                tree[token] = parents[token]
                token = parents[token][0]
        return tree

    def _node(self, token: int, relation: str, tree: Tree, fillers: list[int]) -> Node:
        children = (
            self._node(t, link, tree, fillers) for t, (parent, link) in tree.items() if parent == token
        )
        terms = () if token in self.roles else (word_term(self.corpus, token),)
        return Node(relation, terms, tuple(children), self.roles[token] if token in fillers else "")

    def _is_plain_word(self, token: int) -> bool:
        is_content = self.corpus.pos[token] in (Pos.NOUN, Pos.ADJECTIVE) and not self.corpus.label[token]
        return is_content and token not in self.roles

    def _in_order(self, fillers: list[int]) -> Pattern | None:
        """For fillers that the parse does not connect: the words between them."""
        if len(fillers) < 2:
            return None
        corpus, ordered = self.corpus, sorted(fillers)
        nodes = [Node(role=self.roles[ordered[0]])]
        for left, right in pairwise(ordered):
            start, end = self.spans[left].end, self.spans[right].start
            words = [corpus.word[t] for t in self.tokens if corpus.start[t] >= start and corpus.end[t] <= end]
            kept = words[:LONGEST_LITERAL_GAP]
            nodes += [Node(terms=(Term(Kind.WORD, corpus.strings[word]),)) for word in kept]
            nodes.append(Node(LATER if kept != words else "", role=self.roles[right]))
        return sequence(nodes)

    def _main_clause(self) -> Pattern | None:
        clauses = [source for source, relation, _ in self.edges if relation in ("subj", "obj")]
        if not clauses:
            return None
        root = max(clauses, key=clauses.count)
        arguments = {r: t for source, r, t in self.edges if source == root and r in ("subj", "obj")}
        children = (
            Node(r, (word_term(self.corpus, t),) if r == "obj" and self._is_plain_word(t) else ())
            for r, t in arguments.items()
        )
        return Pattern(Node("", (word_term(self.corpus, root),), tuple(children)))


def word_term(corpus: Corpus, token: int | np.integer) -> Term:
    """The term that stands for this token's own word in a pattern."""
    if corpus.verb[token]:
        return Term(Kind.VERB, corpus.strings[corpus.verb[token]])
    return Term(Kind.WORD, corpus.strings[corpus.lemma[token]])
