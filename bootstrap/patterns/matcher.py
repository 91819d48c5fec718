"""The one matcher. A pattern is a few joins over the corpus's edges."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, distinct_rows, join, spread
from seedbed.bootstrap.corpus.columns import Corpus, Status
from seedbed.bootstrap.patterns.constraints import Constraints
from seedbed.bootstrap.patterns.pattern import LATER, NEXT, Constraint, Mark, Node, Pattern
from seedbed.bootstrap.patterns.term_lists import TermList

Roles = Mapping[str, Constraint]
"""What may fill each role."""

ABSENT = -1
FARTHEST_HEAD = 12
"""Tokens from the start of a phrase to its head."""
LONGEST_GAP = 60


@dataclass(frozen=True)
class Matches:
    """A row for each distinct set of fillers, in the corpus's order, and a column for each node."""

    corpus: Corpus = field(repr=False)
    pattern: Pattern
    roles: Roles
    tokens: Ints

    def __len__(self) -> int:
        return len(self.tokens)

    def where(self, rows: Mask | Ints) -> Matches:
        return Matches(self.corpus, self.pattern, self.roles, self.tokens[rows])

    def column(self, name: str) -> Ints:
        return self.tokens[:, list(self.pattern.nodes).index(name)]

    @property
    def anchors(self) -> Ints:
        return self.tokens[:, 0]

    @property
    def documents(self) -> Ints:
        return self.corpus.document_of(self.anchors)

    @property
    def status(self) -> Ints:
        return np.where(self.tokens == ABSENT, Status.STATED, self.corpus.status[self.tokens]).max(axis=1)

    @property
    def is_evidence(self) -> Mask:
        """Whether a learner may count each: not denied, and not in a sentence that is only repeated."""
        return (self.status != Status.DENIED) & self.corpus.is_evidence(self.anchors)

    def of_role(self, role: str) -> Ints:
        tokens = self.tokens[:, [node.role == role for node in self.pattern.nodes.values()]]
        return tokens[tokens != ABSENT]


class Matcher:
    def __init__(self, corpus: Corpus, term_lists: Mapping[str, TermList] | None = None) -> None:
        self.corpus = corpus
        self.constraints = Constraints(corpus, term_lists or {})

    def match(self, pattern: Pattern, roles: Roles | None = None) -> Matches:
        """A slot with a role must satisfy that role's constraint as well as its own."""
        roles, root = roles or {}, pattern.root
        starts = self._starts(root, roles)
        table = self._grow(root, starts[self._fits(root, starts, roles)], roles)[1]
        for later in range(1, table.shape[1]):  # no token stands for two nodes
            table = table[(table[:, :later] != table[:, [later]]).all(axis=1) | (table[:, later] == ABSENT)]
        if len(table) > 1 and pattern.outputs:
            status = Matches(self.corpus, pattern, roles, table).status
            table = table[np.argsort(status, kind="stable")]  # of two ways to one fact, keep the firmer
            table = table[distinct_rows(table[:, [name in pattern.outputs for name in pattern.nodes]])[0]]
            table = table[np.argsort(table[:, 0], kind="stable")]
        return Matches(self.corpus, pattern, roles, table)

    def extent(self, node: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints, Mask]:
        """The first and last token of each filler, and whether that is a listed term rather than a phrase."""
        first, last, listed = tokens.copy(), tokens.copy(), np.zeros(len(tokens), bool)
        if node.role or node.is_open:
            first, last = tokens + self.corpus.first_step[tokens], tokens + self.corpus.last_step[tokens]
        for term in (*roles.get(node.role, ()), *node.terms):
            if occurrences := self.constraints.occurrences(term):
                found = occurrences.find(tokens)
                hits = found >= 0
                first[hits], last[hits] = occurrences.first[found[hits]], occurrences.last[found[hits]]
                listed |= hits
        return first, last, listed

    def _starts(self, root: Node, roles: Roles) -> Ints:
        """Where a match may begin. A slot's first required word narrows that down faster than the slot."""
        words = [c for c in root.children if c.mark < Mark.OPTIONAL and not c.is_open and c.relation != LATER]
        if not root.is_open or not words:
            return self.constraints.tokens(root.terms or roles.get(root.role, ()))
        corpus, found = self.corpus, self.constraints.tokens(words[0].terms)
        if words[0].relation == NEXT:
            return np.unique(spread(np.maximum(found - FARTHEST_HEAD, 0), found)[1])
        edges = np.flatnonzero(corpus.edge_relation == corpus.id(words[0].relation))
        return np.unique(corpus.edge_source[edges[np.isin(corpus.edge_target[edges], found)]]).astype(
            np.int64
        )

    def _fits(self, node: Node, tokens: Ints, roles: Roles) -> Mask:
        required = [constraint for constraint in (node.terms, roles.get(node.role, ())) if constraint]
        fits = np.ones(len(tokens), bool)
        for constraint in required or [()]:
            fits[fits] = self.constraints.allows(constraint, tokens[fits])
        if node.exceptions:
            fits[fits] = ~self.constraints.allows(node.exceptions, tokens[fits])
        return fits

    def _grow(self, node: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        """Every way to match the node's children: which of `tokens` it starts from, and its row."""
        origins, table = np.arange(len(tokens)), tokens[:, None]
        for child in node.children:
            owners, targets = self._follow(node, child, table[:, 0], roles)
            below, subtable = self._grow(child, targets, roles)
            owners = owners[below]
            if child.mark >= Mark.OPTIONAL:
                lacking = np.setdiff1d(np.arange(len(table)), owners)
                if child.mark is Mark.FORBIDDEN:
                    owners, subtable = owners[:0], subtable[:0]
                owners = np.concatenate([owners, lacking])
                subtable = np.vstack([subtable, np.full((len(lacking), subtable.shape[1]), ABSENT)])
            origins, table = origins[owners], np.hstack([table[owners], subtable])
        return origins, table

    def _follow(self, node: Node, child: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        if child.relation in (NEXT, LATER):
            return self._follow_text(node, child, tokens, roles)
        owners, edges = join(tokens, self.corpus.edge_source)
        related = self.corpus.edge_relation[edges] == self.corpus.id(child.relation)
        owners, targets = owners[related], self.corpus.edge_target[edges[related]].astype(np.int64)
        fits = self._fits(child, targets, roles)
        return owners[fits], targets[fits]

    def _follow_text(self, node: Node, child: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        after = self.extent(node, tokens, roles)[1] + 1
        reach = LONGEST_GAP if child.relation == LATER else FARTHEST_HEAD
        sentence_end = self.corpus.sentence_bounds[self.corpus.sentence_of(tokens) + 1]
        owners, targets = spread(after, np.clip(sentence_end, after, after + reach))
        first, _, listed = self.extent(child, targets, roles)
        if child.relation == NEXT:
            # A phrase may reach back over the words before it, as "drug-induced rash" does.
            is_modifier = np.isin(
                self.corpus.dep[targets], [self.corpus.id("compound"), self.corpus.id("nmod")]
            )
            follows = np.where(listed, first == after[owners], first <= after[owners])
            follows &= listed | ~is_modifier | (self.corpus.label[targets] != 0) | (not child.is_open)
        else:
            follows = ~listed | (first >= after[owners])
        follows[follows] = self._fits(child, targets[follows], roles)
        return owners[follows], targets[follows]
