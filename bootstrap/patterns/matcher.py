"""The one matcher. A pattern is a few joins over the corpus's edges."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, distinct, distinct_rows, spread
from seedbed.bootstrap.corpus.columns import Corpus, Status
from seedbed.bootstrap.corpus.postings import Postings
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.constraints import Constraints
from seedbed.bootstrap.patterns.pattern import LATER, NEXT, Constraint, Mark, Node, Pattern
from seedbed.bootstrap.patterns.term_lists import TermList

type Roles = Mapping[str, Constraint]
"""What may fill each role."""

ABSENT = -1
FARTHEST_HEAD = 12
"""Tokens from the start of a phrase to its head."""
LONGEST_GAP = 60
REACH = {NEXT: FARTHEST_HEAD, LATER: LONGEST_GAP}
FEW_STARTS = 2000
"""Quicker to try than to narrow down."""
TOKENS_A_PHRASE = 4
USUAL_SENTENCE = 24
"""Estimates that choose where to start, and change no result."""
STARTS_AT_A_TIME = 20_000
MOST_WAYS = 8_000_000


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
        return np.where(self.tokens == ABSENT, Status.STATED.value, self.corpus.status[self.tokens]).max(
            axis=1
        )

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
        self._edges_into = Postings(corpus.edge_target)

    def match(self, pattern: Pattern, roles: Roles | None = None) -> Matches:
        """A slot with a role must satisfy that role's constraint as well as its own."""
        roles = roles or {}
        table = self._all_ways(pattern, roles)
        if len(table) > 1 and pattern.outputs:
            status = Matches(self.corpus, pattern, roles, table).status
            table = table[status.argsort(kind="stable")]  # of two ways to one fact, keep the firmer
            table = table[distinct_rows(table[:, [name in pattern.outputs for name in pattern.nodes]])[0]]
            table = table[table[:, 0].argsort(kind="stable")]
        return Matches(self.corpus, pattern, roles, table)

    def extent(self, node: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints, Mask]:
        """The first and last token of each filler, and whether that is a listed term rather than a phrase."""
        first, last, listed = tokens.copy(), tokens.copy(), np.zeros(len(tokens), bool)
        if node.role or node.is_open:
            first, last = tokens + self.corpus.first_step[tokens], tokens + self.corpus.last_step[tokens]
        for constraint in (roles.get(node.role, ()), node.terms):
            for occurrences in self.constraints.phrases(constraint):
                found = occurrences.find(tokens)
                hits = found >= 0
                first[hits], last[hits] = occurrences.first[found[hits]], occurrences.last[found[hits]]
                listed |= hits
        return first, last, listed

    def _all_ways(self, pattern: Pattern, roles: Roles) -> Ints:
        root, starts = pattern.root, self._starts(pattern.root, roles)
        tables: list[Ints] = [np.zeros((0, len(pattern.nodes)), np.int64)]
        rows = 0
        try:
            for at in range(0, len(starts), STARTS_AT_A_TIME):
                some = starts[at : at + STARTS_AT_A_TIME]
                table = self._grow(root, some[self._fits(root, some, roles)], roles)[1]
                for later in range(1, table.shape[1] if len(table) else 0):  # no token stands for two nodes
                    column = table[:, later, None]
                    table = table[((table[:, :later] != column) | (column == ABSENT)).all(axis=1)]
                tables.append(table)
                _allow(rows := rows + len(table))
        except _TooManyWays:
            raise SeedbedError(
                f"`{pattern}` matches in more than {MOST_WAYS:,} ways. "
                "Give it a word to hold on to, or narrow its open slots."
            ) from None
        return np.concatenate(tables)

    def _starts(self, root: Node, roles: Roles) -> Ints:
        """Where a match may begin. A rare word lower in the pattern narrows that down."""
        own = root.terms or roles.get(root.role, ())
        starts = self.constraints.tokens(own) if self.constraints.is_indexed(own) else None
        count = len(self.corpus) // TOKENS_A_PHRASE if starts is None else len(starts)
        if count > FEW_STARTS and (narrowed := self._above_words(root, count)) is not None:
            return narrowed
        return self.constraints.tokens(own) if starts is None else starts

    def _above_words(self, node: Node, most: int) -> Ints | None:
        """Every token that might have the words that the node needs below it, if that is under `most`."""
        best = None
        for child in node.children:
            if child.mark >= Mark.OPTIONAL:
                continue
            reach = USUAL_SENTENCE // 2 if child.relation in REACH else 1
            if child.is_open:
                found = self._above_words(child, most // reach)
            else:
                found = self.constraints.tokens(child.terms)
            if found is None or len(found) * reach >= most:
                continue
            if child.relation in REACH:
                best = distinct(spread(self.corpus.sentence_bounds[self.corpus.sentence_of(found)], found)[1])
            else:
                edges = self._edges_into.find(found)
                edges = edges[self.corpus.edge_relation[edges] == self.corpus.id(child.relation)]
                best = distinct(self.corpus.edge_source[edges]).astype(np.int64)
            most = min(most, len(best))
        return best

    def _fits(self, node: Node, tokens: Ints, roles: Roles) -> Mask:
        first, *others = [constraint for constraint in (node.terms, roles.get(node.role)) if constraint] or [
            ()
        ]
        fits = self.constraints.allows(first, tokens)
        for constraint in others:
            fits[fits] = self.constraints.allows(constraint, tokens[fits])
        if node.exceptions:
            fits[fits] = ~self.constraints.allows(node.exceptions, tokens[fits])
        return fits

    def _grow(self, node: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        """Every way to match the node's children: which of `tokens` it starts from, and its row."""
        origins, table = np.arange(len(tokens)), tokens[:, None]
        for child in node.children:
            if not len(table):
                return origins, np.zeros((0, sum(1 for _ in node.walk())), np.int64)
            follow = self._follow_text if child.relation in REACH else self._follow_edges
            owners, targets = follow(node, child, table[:, 0], roles)
            below, subtable = self._grow(child, targets, roles)
            owners = owners[below]
            if child.mark >= Mark.OPTIONAL:
                lacking = np.flatnonzero(np.bincount(owners, minlength=len(table)) == 0)
                if child.mark is Mark.FORBIDDEN:
                    owners, subtable = owners[:0], subtable[:0]
                owners = np.concatenate([owners, lacking])
                subtable = np.vstack([subtable, np.full((len(lacking), subtable.shape[1]), ABSENT)])
            origins, table = origins[owners], np.concatenate([table[owners], subtable], axis=1)
        return origins, table

    def _follow_edges(self, node: Node, child: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        sources = self.corpus.edge_source
        keys = tokens.astype(sources.dtype)  # or NumPy would convert the long array instead
        owners, edges = _spread(sources.searchsorted(keys), sources.searchsorted(keys, "right"))
        related = self.corpus.edge_relation[edges] == self.corpus.id(child.relation)
        owners, targets = owners[related], self.corpus.edge_target[edges[related]].astype(np.int64)
        if not len(targets):
            return owners, targets
        fits = self._fits(child, targets, roles)
        return owners[fits], targets[fits]

    def _follow_text(self, node: Node, child: Node, tokens: Ints, roles: Roles) -> tuple[Ints, Ints]:
        corpus, after = self.corpus, self.extent(node, tokens, roles)[1] + 1
        sentence_end = corpus.sentence_bounds[corpus.sentence_of(tokens) + 1]
        is_one_word = not (child.is_open or child.role or self.constraints.phrases(child.terms))
        reach = 1 if is_one_word and child.relation == NEXT else REACH[child.relation]
        owners, targets = _spread(after, np.maximum(after, np.minimum(sentence_end, after + reach)))
        first, _, listed = self.extent(child, targets, roles)
        if child.relation == NEXT:
            # A phrase may reach back over the words before it, as "drug-induced rash" does.
            follows = np.where(listed, first == after[owners], first <= after[owners])
            if child.is_open:
                dep = corpus.dep[targets]
                is_modifier = (dep == corpus.id("compound")) | (dep == corpus.id("nmod"))
                follows &= listed | ~is_modifier | (corpus.label[targets] != 0)
        else:
            follows = ~listed | (first >= after[owners])
        follows[follows] = self._fits(child, targets[follows], roles)
        return owners[follows], targets[follows]


class _TooManyWays(Exception):
    pass


def _allow(ways: int) -> None:
    if ways > MOST_WAYS:
        raise _TooManyWays


def _spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Each further slot can multiply the rows, so count them before memory is spent."""
    _allow(int((stops - starts).sum()))
    return spread(starts, stops)
