"""Which tokens of a corpus satisfy a constraint."""

from collections.abc import Mapping

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.classes import Head, classes_of
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Term
from seedbed.bootstrap.patterns.term_lists import Occurrences, TermList, find_terms


class Constraints:
    """Remembers what it has looked up, so keep one for as long as its corpus and term lists last."""

    def __init__(self, corpus: Corpus, term_lists: Mapping[str, TermList]) -> None:
        self.corpus = corpus
        self.term_lists = term_lists
        self._tokens: dict[Term, Ints] = {}
        self._occurrences: dict[Term, Occurrences] = {}

    def allows(self, constraint: Constraint, tokens: Ints) -> Mask:
        """A reference satisfies a constraint if what it refers to does."""
        if not constraint:
            return self.corpus.is_mention[tokens]
        allowed = self._any(constraint, tokens)
        references = np.flatnonzero(~allowed & (self.corpus.referent_step[tokens] != 0))
        if len(references):
            allowed[references] = self._any(constraint, self.corpus.referent(tokens[references]))
        return allowed

    def tokens(self, constraint: Constraint) -> Ints:
        """All that satisfy it, in order."""
        if not constraint:
            return np.flatnonzero(self.corpus.is_mention)
        for term in constraint:
            if term not in self._tokens:
                self._tokens[term] = self._search(term)
        found = [self._tokens[term] for term in constraint]
        return found[0] if len(found) == 1 else np.unique(np.concatenate(found))

    def occurrences(self, term: Term) -> Occurrences | None:
        """Where a list's terms or a phrase stand. None for the terms that are tested a token at a time."""
        is_phrase = term.kind is Kind.WORD and " " in term.text
        is_split = term.kind is Kind.WORD and not term.text.isalnum() and self.corpus.id(term.text) < 0
        if term.kind is not Kind.LIST and not is_phrase and not is_split:
            return None
        if term not in self._occurrences:
            terms = self.term_lists[term.text] if term.kind is Kind.LIST else [term.text]
            self._occurrences[term] = find_terms(self.corpus, terms)
        return self._occurrences[term]

    def heads(self, tokens: Ints) -> tuple[list[Head], Ints]:
        """The distinct heads among these tokens, and each token's place in that list."""
        corpus, size = self.corpus, len(self.corpus.strings)
        keys = corpus.lemma[tokens].astype(np.int64) * size + corpus.label[tokens]
        distinct, places = np.unique(keys, return_inverse=True)
        return list(map(Head, corpus.texts(distinct // size), corpus.texts(distinct % size))), places

    def _search(self, term: Term) -> Ints:
        corpus = self.corpus
        if term.kind is Kind.VERB:
            return np.flatnonzero(corpus.verb == corpus.id(term.text))
        if occurrences := self.occurrences(term):
            likely = occurrences.head
        elif term.is_literal:
            likely = np.flatnonzero(
                (corpus.lemma == corpus.id(term.text)) | (corpus.word == corpus.id(term.text))
            )
        else:
            likely = np.flatnonzero(corpus.verb if term.is_verb_class else corpus.is_mention)
        likely = np.union1d(likely, np.flatnonzero(corpus.referent_step))
        return likely[self.allows((term,), likely)]

    def _any(self, constraint: Constraint, tokens: Ints) -> Mask:
        allowed = np.zeros(len(tokens), bool)
        for term in constraint:
            allowed |= self._is(term, tokens)
        return allowed

    def _is(self, term: Term, tokens: Ints) -> Mask:
        corpus = self.corpus
        if occurrences := self.occurrences(term):
            return occurrences.find(tokens) >= 0
        wanted = corpus.id(term.text)
        match term.kind:
            case Kind.VERB:
                return corpus.verb[tokens] == wanted
            case Kind.LABEL:
                return corpus.label[tokens] == wanted
            case Kind.WORD:
                return (corpus.lemma[tokens] == wanted) | (corpus.word[tokens] == wanted)
            case Kind.NOUN:
                pos = corpus.pos[tokens]
                return (corpus.lemma[tokens] == wanted) & ((pos == Pos.NOUN) | (pos == Pos.NAME))
        if term.is_verb_class:
            verbs, kinds = np.unique(corpus.verb[tokens], return_inverse=True)
            below = [term.text in wordnet().classes(verb, "v") for verb in corpus.texts(verbs)]
            return np.array(below, bool)[kinds]
        heads, places = self.heads(tokens)
        covered = np.array([term.text in classes_of(head) for head in heads], bool)[places]
        return covered & corpus.is_mention[tokens] & (corpus.pos[tokens] != Pos.PRONOUN)
