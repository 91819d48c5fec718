"""Users' lists of terms, and where a corpus uses them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from seedbed.bootstrap.arrays import Ints, distinct_rows, spread
from seedbed.bootstrap.corpus.columns import Corpus

type TermList = Mapping[str, str]
"""Each term as it was typed, and its preferred name or ""."""

PIECE = re.compile(r"[^\W\d_]+|\d+|[+#&;:]|,(?!\d)")
_SPELLINGS: WeakKeyDictionary[Corpus, dict[str, list[int]]] = WeakKeyDictionary()
"""For each corpus in use, the ids of its strings that are not their own keys, by key."""


def term_key(text: str) -> str:
    """Equal for spellings that differ in case, spaces, hyphens or full stops."""
    return " ".join(PIECE.findall(unicodedata.normalize("NFKC", text).casefold()))


@dataclass(frozen=True)
class Occurrences:
    """Each by its head token, in order, with its first and last token."""

    head: Ints
    first: Ints
    last: Ints

    def find(self, tokens: Ints) -> Ints:
        """The occurrence that each token heads, or -1."""
        if not len(self.head):
            return np.full(len(tokens), -1)
        place = np.minimum(np.searchsorted(self.head, tokens), len(self.head) - 1)
        return np.where(self.head[place] == tokens, place, -1)


def find_terms(corpus: Corpus, terms: Iterable[str]) -> Occurrences:
    """Where one term lies inside another, the longer wins. The last word may be inflected."""
    first, last = _spans(corpus, {key for key in map(term_key, terms) if key})
    order = np.lexsort((-last, first))
    first, last = first[order], last[order]
    outermost = last > np.concatenate([[-1], np.maximum.accumulate(last)[:-1]])[: len(last)]
    first, last = first[outermost], last[outermost]

    owners, tokens = spread(first, last + 1)
    above = tokens + corpus.head_step[tokens]
    is_top = (above == tokens) | (above < first[owners]) | (above > last[owners])
    order = np.lexsort((tokens, corpus.is_mention[tokens], is_top, owners))
    heads = tokens[order][np.cumsum(last + 1 - first) - 1]
    order = np.argsort(heads, kind="stable")
    return Occurrences(heads[order], first[order], last[order])


def _spans(corpus: Corpus, keys: set[str]) -> tuple[Ints, Ints]:
    """Grows all matches a token at a time. Python sees only each distinct (prefix so far, next word)."""
    prefixes = {" ".join(words[:size]) for words in map(str.split, keys) for size in range(1, len(words))}
    openers = np.zeros(len(corpus.strings), bool)
    openers[_openers(corpus, keys | prefixes)] = True
    first = np.flatnonzero(openers[corpus.word] | openers[corpus.lemma])
    stop = corpus.sentence_bounds[corpus.sentence_of(first) + 1]
    state: Ints = np.zeros(len(first), np.int64)
    last, so_far = first, [""]
    found = [(first[:0], last[:0])]
    while len(first):
        steps = np.column_stack([state, corpus.word[last], corpus.lemma[last]])
        distinct, state = distinct_rows(steps)
        grown, ends = [], []
        for before, word, lemma in steps[distinct].tolist():
            piece, plain = term_key(corpus.strings[word]), term_key(corpus.strings[lemma])
            grown.append(f"{so_far[before]} {piece}".strip())
            ends.append(bool(piece) and (grown[-1] in keys or f"{so_far[before]} {plain}".strip() in keys))
        done = np.array(ends)[state]
        found.append((first[done], last[done]))
        goes_on = np.array([key in prefixes for key in grown])[state] & (last + 1 < stop)
        first, last, stop, state, so_far = (
            first[goes_on],
            last[goes_on] + 1,
            stop[goes_on],
            state[goes_on],
            grown,
        )
    return np.concatenate([first for first, _ in found]), np.concatenate([last for _, last in found])


def _openers(corpus: Corpus, keys: set[str]) -> list[int]:
    """The strings that can start a term. Plain words, which most are, are their own keys."""
    if corpus not in _SPELLINGS:
        spellings = defaultdict(list)
        for index, string in enumerate(corpus.strings):
            if not (string.isascii() and string.isalpha()):
                spellings[term_key(string)].append(index)
        _SPELLINGS[corpus] = spellings
    found = (index for key in keys for index in (corpus.id(key), *_SPELLINGS[corpus].get(key, ())))
    return [index for index in found if index > 0]
