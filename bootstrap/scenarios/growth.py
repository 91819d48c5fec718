"""Grows keywords through WordNet, to the words that a corpus uses."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.language.morphology import frequency
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.language.wordnet_relatives import (
    Link,
    Relative,
    part_of_speech,
    relatives,
    relatives_of_sense,
)
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.pattern import Kind, Term
from seedbed.bootstrap.scenarios.keywords import is_sense, keyword_terms

TELLING_EXCESS = 2.0
"""Standard errors by which a doubtful word's documents must be more relevant than the rest."""
ENOUGH_DOCUMENTS = 200
"""In fewer, a word that never meets the seeds may still mean the same."""


class Keyword(NamedTuple):
    word: str
    seed: str
    """The user's keyword that it is, or that it grew from."""
    link: Link | None
    tokens: Ints


def grown(keywords: Iterable[str], matcher: Matcher, relevance: Floats, likeness: Floats) -> list[Keyword]:
    """The keywords, then the words added. No token belongs to two.

    For each document, `relevance` says how much it uses the seeds, and `likeness` how much it reads like
    those that do. They decide on the words whose link to a keyword is in doubt.
    """
    corpus, keywords = matcher.corpus, list(keywords)
    free = np.ones(len(corpus), bool)
    found = []

    def uses(*terms: Term) -> Ints:
        tokens = matcher.constraints.tokens(terms)
        return tokens[free[tokens] & corpus.is_evidence(tokens) & (corpus.referent_step[tokens] == 0)]

    def is_borne_out(relative: Relative, keyword: str, documents: Ints) -> bool:
        evidence = max(excess(relevance, documents), excess(likeness, documents))
        is_pinned = is_sense(keyword)
        if relative.link is Link.BROADER or not (relative.is_sure or is_pinned):
            return evidence >= TELLING_EXCESS
        return evidence > 0 or (relative.is_sure and is_pinned) or len(relevance) < ENOUGH_DOCUMENTS

    for keyword in keywords:
        found.append(Keyword(keyword, keyword, None, uses(*keyword_terms(keyword))))
        free[found[-1].tokens] = False
    near = [(relative, keyword) for keyword in keywords for relative in relatives_of_keyword(keyword)]
    for relative, keyword in sorted(
        near, key=lambda pair: (pair[0].link is Link.BROADER, not pair[0].is_sure)
    ):
        if corpus.id(relative.word) >= 0:
            tokens = uses(term_of(relative))
            tokens = tokens[corpus.label[tokens] == 0]
            if len(tokens) and is_borne_out(relative, keyword, corpus.document_of(tokens)):
                found.append(Keyword(relative.word, keyword, relative.link, tokens))
                free[tokens] = False
    return found


def relatives_of_keyword(keyword: str) -> Iterator[Relative]:
    if is_sense(keyword):
        yield from relatives_of_sense(keyword)
        return
    forms = forms_of(keyword)
    usual = max(forms, key=lambda form: frequency(*form), default=None)
    for form in forms:
        yield from (near._replace(is_sure=near.is_sure and form == usual) for near in relatives(*form))


def forms_of(keyword: str) -> list[tuple[str, str]]:
    """WordNet's entries for a keyword, each with its part of speech."""
    if is_sense(keyword):
        return [(word, part_of_speech(keyword)) for word in wordnet().words(keyword)]
    forms = ((term.text, "v" if term.kind is Kind.VERB else "n") for term in keyword_terms(keyword))
    return [form for form in forms if wordnet().senses(*form)]


def term_of(relative: Relative) -> Term:
    return Term(Kind.VERB if relative.pos == "v" else Kind.NOUN, relative.word)


def excess(relevance: Floats, documents: Ints) -> float:
    """By how many standard errors these documents are more relevant than the average one."""
    documents = np.unique(documents)
    return float(
        (relevance[documents].mean() - relevance.mean()) * len(documents) ** 0.5 / (relevance.std() or 1)
    )
