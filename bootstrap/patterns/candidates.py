"""Every pattern of a few small forms that a corpus holds, as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, vstack

from seedbed.bootstrap.arrays import Ints, Mask, distinct_rows, join
from seedbed.bootstrap.corpus.columns import Corpus, Pos, Status
from seedbed.bootstrap.patterns.classes import broad_term
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Node, Pattern, Term

CORE_RELATIONS = ("subj", "obj", "as")


@dataclass(frozen=True)
class Form:
    """A small tree. Node 0 is the root, and node i + 1 hangs from `parents[i]`. The rest are words."""

    parents: tuple[int, ...]
    slots: tuple[int, ...]


ONE_SLOT = Form((0,), slots=(1,))  # kidnap(obj: PERSON)
SLOT_AND_WORD = Form((0, 0), slots=(1,))  # claim(subj: ORG, obj: "responsibility")
TWO_SLOTS = Form((0, 0), slots=(1, 2))  # appoint(subj: ORG, obj: PERSON)
CHAIN = Form((0, 1), slots=(2,))  # kill(obj: "leader"(of: ORG))
LINKED_CHAINS = Form((0, 0, 2), slots=(1, 3))  # buy(subj: ORG, obj: "stake"(in: ORG))


class Codes:
    """Numbers each token twice: by its word, and by its broad class."""

    def __init__(self, matcher: Matcher) -> None:
        self.corpus = corpus = matcher.corpus
        self.constraints = matcher.constraints
        is_content = (corpus.pos == Pos.NOUN) & (corpus.label == 0)
        self.word = np.where(corpus.verb != 0, -corpus.verb, np.where(is_content, corpus.lemma, 0))
        """Negative for a verb, and 0 for what cannot anchor a pattern, such as a name."""

    def word_term(self, code: int) -> Term:
        return Term(Kind.VERB if code < 0 else Kind.WORD, self.corpus.strings[abs(code)])

    @cached_property
    def broad(self) -> tuple[list[Constraint], Ints]:
        """The broad classes, and each mention's place among them. The first is that of no class."""
        mentions = np.flatnonzero(self.corpus.is_mention)
        heads, places = self.constraints.heads(self.corpus.referent(mentions))
        terms = [broad_term(head) for head in heads]
        distinct = [None, *sorted({term for term in terms if term})]
        codes = np.zeros(len(self.corpus), np.int16)
        codes[mentions] = np.array([distinct.index(term) for term in terms], np.int16)[places]
        return [(term,) if term else () for term in distinct], codes


class Candidates:
    """Patterns whose slots have a broad class, or are open, with the documents that each matches."""

    def __init__(
        self, matcher: Matcher, forms: Iterable[Form], *, typed: bool = True, fewest_documents: int = 2
    ) -> None:
        self.corpus = corpus = matcher.corpus
        self.codes = Codes(matcher)
        self.typed = typed
        self._edges = learnable_edges(corpus)
        self._keys: list[tuple[Form, Ints]] = []
        counts = []
        for form in forms:
            keys, documents = self._instances(form)
            firsts, groups = distinct_rows(keys)
            shape = (len(firsts), len(corpus.digests))
            matrix = csr_array((np.ones(len(groups), np.float32), (groups, documents)), shape=shape)
            common = np.flatnonzero(np.diff(matrix.indptr) >= fewest_documents)
            self._keys.append((form, keys[firsts[common]]))
            counts.append(matrix[common])
        self.counts: csr_array = vstack(counts, format="csr")
        """A row a candidate, a column a document."""
        self._bounds = np.cumsum([0, *(len(keys) for _, keys in self._keys)])

    def __len__(self) -> int:
        return int(self._bounds[-1])

    def pattern(self, index: int) -> Pattern:
        group = int(np.searchsorted(self._bounds, index, side="right")) - 1
        form, keys = self._keys[group]
        key = keys[index - self._bounds[group]].tolist()
        size = len(form.parents) + 1
        relations = ["", *(self.corpus.strings[relation] for relation in key[size:])]

        def node(place: int) -> Node:
            terms = (
                self._slot_terms(key[place]) if place in form.slots else (self.codes.word_term(key[place]),)
            )
            children = (node(child + 1) for child, parent in enumerate(form.parents) if parent == place)
            return Node(relations[place], terms, tuple(children))

        return Pattern(node(0))

    def _slot_terms(self, code: int) -> Constraint:
        return self.codes.broad[0][code] if self.typed else ()

    def _instances(self, form: Form) -> tuple[Ints, Ints]:
        """Each occurrence's key, which is its nodes' codes and then its relations, and its document."""
        corpus, word = self.corpus, self.codes.word
        source, relation, target = self._edges
        core = np.isin(relation, [corpus.id(name) for name in CORE_RELATIONS])
        roots = np.unique(source)
        tokens = roots[word[roots] < 0 if len(form.parents) > 1 else word[roots] != 0][:, None]
        relations = tokens[:, :0]
        for child, parent in enumerate(form.parents, 1):
            usable: Mask = corpus.is_mention[target] if child in form.slots else word[target] != 0
            is_last_word = child not in form.slots and child not in form.parents
            if is_last_word or (child == 1 and len(form.slots) > 1):
                usable &= core
            edges = np.flatnonzero(usable)
            rows, found = join(tokens[:, parent], source[edges])
            found = edges[found]
            fresh = (tokens[rows] != target[found, None]).all(axis=1)
            for sibling in range(child - 1):
                if form.parents[sibling] == parent:
                    fresh &= relations[rows, sibling] != relation[found]
                    if form == TWO_SLOTS:  # each pair once
                        fresh &= ~core[found] | (relations[rows, sibling] < relation[found])
            rows, found = rows[fresh], found[fresh]
            tokens = np.column_stack([tokens[rows], target[found]])
            relations = np.column_stack([relations[rows], relation[found]])
        codes = word[tokens]
        for slot in form.slots:
            codes[:, slot] = self.codes.broad[1][tokens[:, slot]] if self.typed else 0
        return np.hstack([codes, relations]), corpus.document_of(tokens[:, 0])


def learnable_edges(corpus: Corpus) -> tuple[Ints, Ints, Ints]:
    """Sources, relations and targets, less those that are no evidence or only restate another edge."""
    source, relation, target = corpus.edge_source, corpus.edge_relation, corpus.edge_target
    is_event_noun = (corpus.verb[source] != 0) & (corpus.pos[source] == Pos.NOUN)
    restated = is_event_noun & np.isin(relation, [corpus.id(name) for name in ("of", "by", "poss")])
    kept = ~restated & corpus.is_evidence(source) & (corpus.status[source] != Status.DENIED)
    return source[kept], relation[kept], target[kept]
