"""Where a corpus uses a keyword, and how strongly each document does."""

import re
from collections.abc import Iterable

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.language.morphology import stem, verb_of
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Term


def is_sense(keyword: str) -> bool:
    return bool(re.fullmatch(r"\S+\.[nv]\.\d\d", keyword))


def keyword_terms(keyword: str) -> Constraint:
    """A keyword stands for its other forms too: "kidnap" finds "kidnapped" and "the kidnapping"."""
    words = wordnet().words(keyword) if is_sense(keyword) else [" ".join(keyword.lower().split())]
    terms = []
    for word in words:
        first, space, rest = word.partition(" ")
        verb = word if wordnet().senses(word, "v") else verb_of(word) or stem(first, "v") + space + rest
        noun = word if wordnet().senses(word, "n") or space else stem(word, "n")
        terms += [Term(Kind.WORD, word), Term(Kind.WORD, noun), Term(Kind.VERB, verb)]
    return tuple(dict.fromkeys(terms))


def density(corpus: Corpus, hits: Iterable[Ints]) -> Floats:
    """For each document, from 0 to 1: how much of it the hits are. Repeats count for less and less."""
    size = len(corpus.digests)
    counts = np.zeros(size)
    for tokens in hits:
        counts += np.bincount(corpus.document_of(tokens), minlength=size) ** 0.8
    lengths = np.diff(corpus.document_bounds)
    rate = counts / np.sqrt((lengths + 1) / (np.mean(lengths) + 1))
    typical = np.median(rate[rate > 0]) if rate.any() else 1.0
    return rate / (rate + typical)
