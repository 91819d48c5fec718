"""Specific patterns: each use of a keyword, with the constituents in a window around it."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, join
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.learners.essence_covering import Frame, Part
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.candidates import learnable_edges
from seedbed.bootstrap.patterns.classes import Head, classes_within
from seedbed.bootstrap.patterns.examples import word_term
from seedbed.bootstrap.patterns.pattern import Kind, Mark, Node, Term
from seedbed.bootstrap.scenarios.growth import Keyword

INSIDE_A_CHUNK = ("compound", "nmod", "amod", "poss", "nummod")
NO_CONSTITUENT = ("is", "comp")


class Place(StrEnum):
    """Where the keyword stands. Observations of different places never merge."""

    VERB = "as a verb"
    NOUN = "as a noun"
    ARGUMENT = "as a subject or object"
    PREPOSITION = "after a preposition"
    MODIFIER = "before a noun"


PLACES = {"subj": Place.ARGUMENT, "obj": Place.ARGUMENT, "mod": Place.MODIFIER, "poss": Place.MODIFIER}


type Parts = dict[tuple[str, int], Part]


class Observation(NamedTuple):
    keyword: Keyword
    place: Place
    anchor: Part
    parts: Parts
    """By relation and token, in one order whatever that of the sentence."""

    @property
    def specific(self) -> object:
        """Equal for two observations that give the same specific pattern."""
        return self.place, self.anchor, frozenset(self.parts.values())

    def frames(self) -> Iterator[tuple[int, Frame]]:
        """One for each constituent that could be extracted, with its token."""
        for key, part in self.parts.items():
            is_slot = not part.words and not part.parent and not any(term.is_literal for term in part.concept)
            if is_slot and part.mark is not Mark.OPTIONAL:
                context = (p for k, p in self.parts.items() if k != key and p.mark is not Mark.OPTIONAL)
                yield key[1], Frame(self.anchor, part, tuple(context)).attached()


class Observer:
    def __init__(self, start: Start, window: int, depth: int) -> None:
        self.constraints = start.seeding.matcher.constraints
        self.corpus = corpus = self.constraints.corpus
        self.window = window
        self.depth = depth
        self._sources, self._relations, self._targets = learnable_edges(corpus)
        self._by_target = np.argsort(self._targets, kind="stable")
        self._sorted_targets = self._targets[self._by_target]
        is_inside = np.isin(corpus.dep, [corpus.id(dep) for dep in INSIDE_A_CHUNK])
        is_head = (corpus.is_mention | ((corpus.pos == Pos.VERB) & (corpus.verb != 0))) & ~is_inside
        self._chunk = np.cumsum(is_head) - is_head
        self._lists = {
            term: set(self.constraints.tokens((term,)).tolist())
            for term in (Term(Kind.LIST, name) for name in self.constraints.term_lists)
        }
        self._marked: dict[str, dict[str, Node]] = {}
        """By word and relation, the slots that the user marked."""
        for pattern in start.trusted:
            # An accepted card's optional slots are mostly the learner's own work.
            marks = (Mark.SPECIFIC, Mark.OPTIONAL) if pattern in start.seeding.patterns else (Mark.SPECIFIC,)
            marked = {child.relation: child for child in pattern.root.children if child.mark in marks}
            for term in pattern.root.terms:
                self._marked.setdefault(term.text, {}).update(marked)

    def observe(self, keyword: Keyword) -> Iterator[Observation]:
        corpus, tokens = self.corpus, keyword.tokens
        is_verb = corpus.pos[tokens] == Pos.VERB
        uses = [(t, t, Place.VERB, "") for t in tokens[is_verb].tolist()]
        nouns = tokens[~is_verb]
        uses += [(t, t, Place.NOUN, "") for t in nouns.tolist()]
        owners, edges = join(nouns, self._sorted_targets)
        edges = self._by_target[edges]
        above = zip(self._sources[edges].tolist(), corpus.texts(self._relations[edges]), strict=True)
        for token, (root, relation) in zip(nouns[owners].tolist(), above, strict=True):
            if relation not in NO_CONSTITUENT and not corpus.label[root] and corpus.pos[root] != Pos.PRONOUN:
                uses.append((token, root, PLACES.get(relation, Place.PREPOSITION), relation))
        links = self._links(np.array([root for _, root, _, _ in uses], np.int64))
        children = np.unique(np.array([token for below in links for _, token in below], np.int64))
        further = dict(zip(children.tolist(), self._links(children), strict=True))
        for (token, root, place, relation), below in zip(uses, links, strict=True):
            if parts := self._parts(token, root, relation, below):
                parts |= self._trailing(token, parts, further)
                yield Observation(keyword, place, self._anchor(root), parts)

    def _links(self, roots: Ints) -> list[list[tuple[str, int]]]:
        found: list[list[tuple[str, int]]] = [[] for _ in roots]
        owners, edges = join(roots, self._sources)
        links = zip(self.corpus.texts(self._relations[edges]), self._targets[edges].tolist(), strict=True)
        for owner, link in zip(owners.tolist(), links, strict=True):
            found[owner].append(link)
        return found

    def _parts(self, keyword: int, root: int, own_relation: str, links: Sequence[tuple[str, int]]) -> Parts:
        marked, parts = self._marked.get(word_term(self.corpus, root).text, {}), {}
        for relation, token in sorted(links):
            node = marked.get(relation)
            if token == keyword and relation == own_relation:
                word = frozenset({self._word(token)})
                parts[relation, token] = Part(relation, word, words=word)
            elif node and node.mark is Mark.SPECIFIC:
                parts[relation, token] = self._fixed(node, token)
            elif self._is_constituent(relation, token, keyword) and (concept := self._concept(token)):
                parts[relation, token] = Part(relation, concept, node.mark if node else Mark.GENERALISABLE)
        needed = {relation for relation, node in marked.items() if node.mark is Mark.SPECIFIC}
        return parts if needed <= {relation for relation, _ in parts} else {}

    def _trailing(self, keyword: int, parts: Parts, links: Mapping[int, list[tuple[str, int]]]) -> Parts:
        """The phrases that hang from a prepositional one: "in a storm *in the Andes*"."""
        relations, found = [relation for relation, _ in parts], {}
        for parent, above in parts:
            if parent not in PLACES and relations.count(parent) == 1:
                for relation, token in sorted(links[above]):
                    is_phrase = relation not in PLACES and self._is_constituent(relation, token, keyword)
                    if is_phrase and (concept := self._concept(token)):
                        found[f"{parent}.{relation}", token] = Part(f"{parent}.{relation}", concept)
        return found

    def _is_constituent(self, relation: str, token: int, keyword: int) -> bool:
        is_near = abs(self._chunk[token] - self._chunk[keyword]) <= self.window
        return bool(is_near and relation not in NO_CONSTITUENT and self.corpus.is_mention[token])

    def _fixed(self, node: Node, token: int) -> Part:
        """As the user wrote it, or else this very word."""
        fits = node.terms and self.constraints.allows(node.terms, np.array([token]))[0]
        terms = frozenset(node.terms if fits else {self._word(token)})
        return Part(node.relation, terms, Mark.SPECIFIC, terms)

    def _concept(self, token: int) -> frozenset[Term]:
        corpus = self.corpus
        token += int(corpus.referent_step[token])
        if corpus.pos[token] == Pos.PRONOUN:
            return frozenset()
        head = Head(corpus.strings[corpus.lemma[token]], corpus.strings[corpus.label[token]])
        lists = tuple(term for term, tokens in self._lists.items() if token in tokens)
        return _concept_of(head, lists, self.depth)

    def _word(self, token: int) -> Term:
        return Term(Kind.WORD, self.corpus.strings[self.corpus.lemma[token]])

    def _anchor(self, root: int) -> Part:
        term = word_term(self.corpus, root) if self.corpus.pos[root] == Pos.VERB else self._word(root)
        return _anchor_of(term, min(self.depth, 1))


@cache
def _concept_of(head: Head, lists: tuple[Term, ...], depth: int) -> frozenset[Term]:
    return classes_within(head, depth).union(lists) or frozenset({Term(Kind.WORD, head.lemma)})


@cache
def _anchor_of(term: Term, depth: int) -> Part:
    """Verbs may merge with their synonyms and sisters. WordNet's verbs are too flat to climb further."""
    senses = wordnet().plausible_senses(term.text, "v")[:1] if term.kind is Kind.VERB else []
    near = (
        name for sense in senses for name, steps in wordnet().steps_up(sense.synset).items() if steps <= depth
    )
    return Part("", frozenset({term, *(Term(Kind.CLASS, name) for name in near)}), words=frozenset({term}))
