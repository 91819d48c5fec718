"""Words to start from: those that set some documents apart, and those that go with some keywords.

docs/suggest.md gives the test.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.language.morphology import stems
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.language.wordnet_relatives import Link, Relative
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.pattern import Kind, Term
from seedbed.bootstrap.scenarios.growth import forms_of, relatives_of_keyword
from seedbed.bootstrap.scenarios.keywords import is_sense, keyword_terms

SIGNIFICANT = 3.84
"""χ² with one degree of freedom, at the 5% level."""
FEWEST_DOCUMENTS = 2
LINK_WEIGHT = 3
"""How much more a word's χ² counts in the ranking if WordNet links it to a keyword."""
EMPTY_VERBS = ("be", "have", "do")
BEST_EXAMPLE = 10
"""Tokens."""


class TellingWord(NamedTuple):
    term: Term
    score: float
    documents: int
    because: str


class Lexicon:
    """A corpus's verbs and common nouns, with the documents that use each."""

    def __init__(self, matcher: Matcher) -> None:
        from scipy.sparse import csr_array  # or every command would wait for it

        self.constraints = matcher.constraints
        self.corpus = corpus = matcher.corpus
        is_verb = (corpus.pos == Pos.VERB) & (corpus.verb != 0)
        is_verb &= ~np.isin(corpus.verb, [corpus.id(verb) for verb in EMPTY_VERBS])
        tokens = np.flatnonzero(is_verb | ((corpus.pos == Pos.NOUN) & (corpus.label == 0)))
        self.tokens = tokens = tokens[corpus.is_evidence(tokens)]
        signed = np.where(is_verb[tokens], -corpus.verb[tokens], corpus.lemma[tokens])
        codes, self.rows = np.unique(signed, return_inverse=True)
        self.terms = [Term(Kind.VERB if c < 0 else Kind.NOUN, corpus.strings[abs(c)]) for c in codes.tolist()]
        self.row_of = {term: row for row, term in enumerate(self.terms)}
        uses = (np.ones(len(tokens), np.float32), (self.rows, corpus.document_of(tokens)))
        self.matrix = csr_array(uses, (len(codes), len(corpus.digests))).sign()

    def setting_apart(self, inside: Mask, among: Mask) -> list[TellingWord]:
        """Best first. `among` are the documents compared, with those `inside`."""
        scores, found, elsewhere = self._test(inside, among)
        sizes = inside.sum(), (among & ~inside).sum()
        rows = np.flatnonzero((scores >= SIGNIFICANT) & (found >= FEWEST_DOCUMENTS))
        return [
            self._word(row, scores, found, _shares(found[row] / sizes[0], elsewhere[row] / sizes[1]))
            for row in rows[np.argsort(-scores[rows], kind="stable")].tolist()
        ]

    def using(self, keywords: Sequence[str]) -> Mask:
        """Which documents use any of them."""
        documents = self.corpus.document_of(self._uses(keywords))
        return np.bincount(documents, minlength=len(self.corpus.digests)) > 0

    def going_with(self, keywords: Sequence[str]) -> list[TellingWord]:
        """Best first: what WordNet links to the keywords, and what sets their documents apart."""
        inside = self.using(keywords)
        scores, found, _ = self._test(inside, np.ones_like(inside))
        is_telling = (scores >= SIGNIFICANT) & (found >= FEWEST_DOCUMENTS)
        ranks = np.where(is_telling, scores, 0)
        reasons = dict.fromkeys(np.flatnonzero(is_telling).tolist(), "common in the keywords' documents")
        near = [
            (relative, keyword) for keyword in keywords for relative in self._near(keyword, list(reasons))
        ]
        for relative, keyword in sorted(near, key=lambda pair: pair[0].is_sure)[::-1]:
            row = self.row_of.get(Term(Kind.VERB if relative.pos == "v" else Kind.NOUN, relative.word))
            if row is not None and (is_telling[row] or relative.is_sure) and ranks[row] <= scores[row]:
                ranks[row] = LINK_WEIGHT * (scores[row] + SIGNIFICANT)
                reasons[row] = f"{relative.link} {keyword}"
        own = np.bincount(self.rows[np.isin(self.tokens, self._uses(keywords))], minlength=len(self.terms))
        is_new = 2 * own < np.bincount(self.rows, minlength=len(self.terms))
        rows = sorted((row for row in reasons if is_new[row]), key=lambda row: (-ranks[row], row))
        spread = np.diff(self.matrix.indptr)
        return [self._word(row, scores, spread, reasons[row]) for row in rows]

    def examples(self, term: Term, preferred: Mask, most: int) -> Ints:
        """Its uses that make the best seeds: in the main clause of a short sentence, a document apart."""
        corpus, tokens = self.corpus, self.tokens[self.rows == self.row_of[term]]
        sizes, documents = corpus.sentence_sizes[corpus.sentence_of(tokens)], corpus.document_of(tokens)
        verbs = tokens if term.kind is Kind.VERB else tokens + corpus.head_step[tokens]
        is_main = (corpus.head_step[verbs] == 0) & (corpus.pos[verbs] == Pos.VERB)
        order = np.lexsort((np.abs(sizes - BEST_EXAMPLE), ~is_main, ~preferred[documents]))
        return tokens[order[np.sort(np.unique(documents[order], return_index=True)[1])[:most]]]

    def _test(self, inside: Mask, among: Mask) -> tuple[Floats, Floats, Floats]:
        """Each word's χ², or 0 if it favours the others, and how many documents use it on either side."""
        found, elsewhere = self.matrix @ inside.astype(float), self.matrix @ (among & ~inside).astype(float)
        ours, theirs, used = float(inside.sum()), float((among & ~inside).sum()), found + elsewhere
        margins = ours * theirs * used * (ours + theirs - used)
        lead = np.maximum(found * theirs - elsewhere * ours - (ours + theirs) / 2, 0)  # Yates's correction
        return (ours + theirs) * lead**2 / np.maximum(margins, 1), found, elsewhere

    def _uses(self, keywords: Sequence[str]) -> Ints:
        return self.constraints.tokens(tuple(term for keyword in keywords for term in keyword_terms(keyword)))

    def _near(self, keyword: str, telling: list[int]) -> Iterator[Relative]:
        """Its relatives, the words of its definitions, and the telling words that are defined with it."""
        yield from relatives_of_keyword(keyword)
        forms = forms_of(keyword)
        senses = [keyword] if is_sense(keyword) else [name for form in forms for name in _senses(*form)]
        yield from (Relative(word, pos, Link.GLOSS, False) for word in _defining(senses) for pos in "nv")
        for term in (self.terms[row] for row in telling):
            pos = "v" if term.kind is Kind.VERB else "n"
            if not set(_defining(_senses(term.text, pos))).isdisjoint(word for word, _ in forms):
                yield Relative(term.text, pos, Link.DEFINED, False)

    def _word(self, row: int, scores: Floats, documents: Floats | Ints, because: str) -> TellingWord:
        return TellingWord(self.terms[row], round(float(scores[row]), 1), int(documents[row]), because)


def _senses(word: str, pos: str) -> list[str]:
    return [sense.synset for sense in wordnet().plausible_senses(word, pos)]


def _defining(synsets: Sequence[str]) -> list[str]:
    """The words of their definitions, in their dictionary forms."""
    forms = (form for synset in synsets for form in re.findall("[a-z]+", wordnet().gloss(synset)))
    return sorted({word for form in forms for word in stems(form)})


def _shares(ours: float, theirs: float) -> str:
    return f"in {ours:.0%} of these documents and {theirs:.0%} of the others"
