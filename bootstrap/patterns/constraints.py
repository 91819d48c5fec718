"""Which tokens of a corpus satisfy a constraint."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, among, distinct
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.corpus.postings import Postings
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.class_table import class_table
from seedbed.bootstrap.patterns.classes import Head
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Term
from seedbed.bootstrap.patterns.term_lists import Occurrences, TermList, find_terms, term_key

REMEMBERED_SEARCHES = 256


@dataclass(frozen=True)
class _Lookup:
    """A constraint in the terms of one corpus, so that fifty words cost hardly more than one."""

    verbs: Ints
    nouns: Ints
    words: Ints
    labels: Ints
    """Sorted ids of the corpus's strings."""
    noun_classes: frozenset[str]
    phrases: tuple[Occurrences, ...]


class _Classed(NamedTuple):
    places: Ints
    """Of each mention among the distinct heads."""
    heads: Ints
    classes: Ints
    """Pairs of such a place and a row of the class table."""


class Constraints:
    """Remembers what it has looked up, so keep one for as long as its corpus and term lists last."""

    def __init__(self, corpus: Corpus, term_lists: Mapping[str, TermList]) -> None:
        self.corpus = corpus
        self.term_lists = term_lists
        self._postings = {
            name: Postings(getattr(corpus, name)) for name in ("verb", "lemma", "word", "label")
        }
        self._lookups: dict[Constraint, _Lookup] = {}
        self._tokens: dict[Constraint, Ints] = {}
        self._occurrences: dict[Term, Occurrences | None] = {}

    def allows(self, constraint: Constraint, tokens: Ints) -> Mask:
        """A reference satisfies a constraint if what it refers to does, though it is never a verb."""
        if not constraint:
            return self.corpus.is_mention[tokens]
        lookup = self._lookup(constraint)
        allowed = among(self.corpus.verb[tokens], lookup.verbs) | self._is_filler(lookup, tokens)
        [references] = ((self.corpus.referent_step[tokens] != 0) & ~allowed).nonzero()
        if len(references):
            allowed[references] = self._is_filler(lookup, self.corpus.referent(tokens[references]))
        return allowed

    def tokens(self, constraint: Constraint) -> Ints:
        """All that satisfy it, in order."""
        if not constraint:
            return self._mentions
        if (found := self._tokens.get(constraint)) is None:
            if len(self._tokens) >= REMEMBERED_SEARCHES:
                self._tokens = {}
            found = self._tokens[constraint] = self._search(self._lookup(constraint))
        return found

    def is_indexed(self, constraint: Constraint) -> bool:
        """Whether `tokens` finds them without looking at every phrase of the corpus."""
        return bool(constraint) and not self._lookup(constraint).noun_classes

    def phrases(self, constraint: Constraint) -> tuple[Occurrences, ...]:
        """Where its term lists and its words of several tokens stand."""
        return self._lookup(constraint).phrases

    def occurrences(self, term: Term) -> Occurrences | None:
        """Where a list's terms or a phrase stand. None for the terms that are tested a token at a time."""
        if term.kind is not Kind.LIST and (term.kind is not Kind.WORD or term.text.isalnum()):
            return None
        if term not in self._occurrences:
            if term.kind is Kind.LIST:
                self._occurrences[term] = find_terms(self.corpus, self.term_lists[term.text])
            else:
                self._occurrences[term] = self._phrase(term.text)
        return self._occurrences[term]

    def heads(self, tokens: Ints) -> tuple[list[Head], Ints]:
        """The distinct heads among these tokens, and each token's place in that list."""
        corpus, size = self.corpus, len(self.corpus.strings)
        keys = corpus.lemma[tokens].astype(np.int64) * size + corpus.label[tokens]
        kinds, places = np.unique(keys, return_inverse=True)
        return list(map(Head, corpus.texts(kinds // size), corpus.texts(kinds % size), strict=True)), places

    def _lookup(self, constraint: Constraint) -> _Lookup:
        if lookup := self._lookups.get(constraint):
            return lookup

        def ids(kind: Kind, *others: str) -> Ints:
            found = set(
                map(self.corpus.id, (*(term.text for term in constraint if term.kind is kind), *others))
            )
            return np.array(sorted(found - {-1}), np.int32)

        classes = [term for term in constraint if term.kind is Kind.CLASS]
        lookup = self._lookups[constraint] = _Lookup(
            verbs=ids(Kind.VERB, *(verb for c in classes if c.is_verb_class for verb in verbs_under(c.text))),
            nouns=ids(Kind.NOUN),
            words=ids(Kind.WORD),
            labels=ids(Kind.LABEL),
            noun_classes=frozenset(term.text for term in classes if not term.is_verb_class),
            phrases=tuple(
                found for term in constraint if (found := self.occurrences(term)) and len(found.head)
            ),
        )
        return lookup

    def _phrase(self, text: str) -> Occurrences | None:
        pieces = _pieces(text)
        if " " not in text and len(pieces) < 2:
            return None
        if not all(self.corpus.id(piece) > 0 or piece in self._inner_pieces for piece in pieces):
            return Occurrences(*np.zeros((3, 0), np.int64))
        found = find_terms(self.corpus, [text])
        if " " in text:
            return found
        split = found.first < found.last  # in one token, "e-mail" is a word like any other
        return Occurrences(found.head[split], found.first[split], found.last[split])

    def _search(self, lookup: _Lookup) -> Ints:
        postings = self._postings
        nouns = postings["lemma"].find(lookup.nouns)
        fillers = [
            nouns[self._is_noun(nouns)] if len(nouns) else nouns,
            postings["lemma"].find(lookup.words),
            postings["word"].find(lookup.words),
            postings["label"].find(lookup.labels),
            *(phrases.head for phrases in lookup.phrases),
        ]
        if lookup.noun_classes:
            fillers.append(self._mentions[self._in_noun_classes(lookup, self._mentions, self._all_classed)])
        if not any(map(len, fillers)):
            return postings["verb"].find(lookup.verbs)
        named = distinct(*fillers)
        references, referents = self._references
        return distinct(named, references[referents.find(named)], postings["verb"].find(lookup.verbs))

    def _is_filler(self, lookup: _Lookup, tokens: Ints) -> Mask:
        corpus, allowed = self.corpus, np.zeros(len(tokens), bool)
        if len(lookup.labels):
            allowed |= among(corpus.label[tokens], lookup.labels)
        if len(lookup.words):
            allowed |= among(corpus.lemma[tokens], lookup.words) | among(corpus.word[tokens], lookup.words)
        if len(lookup.nouns):
            allowed |= among(corpus.lemma[tokens], lookup.nouns) & self._is_noun(tokens)
        for phrases in lookup.phrases:
            allowed |= among(tokens, phrases.head)
        if lookup.noun_classes:
            undecided = corpus.is_mention[tokens] & ~allowed
            allowed[undecided] = self._in_noun_classes(
                lookup, tokens[undecided], self._classed(tokens[undecided])
            )
        return allowed

    def _is_noun(self, tokens: Ints) -> Mask:
        pos = self.corpus.pos[tokens]
        return (pos == Pos.NOUN.value) | (pos == Pos.NAME.value)

    def _in_noun_classes(self, lookup: _Lookup, mentions: Ints, classed: _Classed) -> Mask:
        is_wanted = class_table().is_among(lookup.noun_classes)[classed.classes]
        covered = np.bincount(classed.heads[is_wanted], minlength=classed.places.max(initial=0) + 1) > 0
        return covered[classed.places] & (self.corpus.pos[mentions] != Pos.PRONOUN.value)

    def _classed(self, mentions: Ints) -> _Classed:
        heads, places = self.heads(mentions)
        return _Classed(places, *class_table().of(heads))

    @cached_property
    def _mentions(self) -> Ints:
        return np.flatnonzero(self.corpus.is_mention)

    @cached_property
    def _all_classed(self) -> _Classed:
        return self._classed(self._mentions)

    @cached_property
    def _references(self) -> tuple[Ints, Postings]:
        references = np.flatnonzero(self.corpus.referent_step != 0)
        return references, Postings(self.corpus.referent(references))

    @cached_property
    def _inner_pieces(self) -> set[str]:
        """Of the strings that are more than a plain word."""
        odd = (string for string in self.corpus.strings if not (string.isascii() and string.isalpha()))
        return set(term_key(" ".join(odd)).split())


@cache
def verbs_under(synset: str) -> frozenset[str]:
    """Those that the class covers. Walking down from it is quicker than walking up from a corpus's verbs."""
    found = wordnet().steps_down(synset)
    verbs = {verb for below in found for verb in wordnet().words(below)}
    return frozenset(v for v in verbs if any(s.synset in found for s in wordnet().plausible_senses(v, "v")))


@lru_cache(20_000)
def _pieces(text: str) -> list[str]:
    return term_key(text).split()
