"""The meanings of the words that features name."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.mentions import LINKED
from seedbed.bootstrap.gates.table import Table
from seedbed.bootstrap.language.meaning import encoder


@dataclass(frozen=True, eq=False)
class Lexicon:
    words: list[str]
    vectors: Floats
    """Of unit length, around their own centre. An extra last row of zeros stands for any other word."""

    @classmethod
    def of(cls, words: Iterable[str]) -> Lexicon:
        listed = sorted(set(words))
        vectors = _unit(encoder().encode(listed))
        vectors = _unit(vectors - vectors.mean(axis=0)).astype(np.float16)  # as precise as when it is stored
        return cls(listed, np.vstack([vectors, np.zeros_like(vectors[:1])]).astype(np.float32))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def rows(self, words: Iterable[str]) -> Ints:
        return np.array([self._rows.get(word, len(self.words)) for word in words], np.int64)

    def __getitem__(self, words: Iterable[str]) -> Floats:
        return self.vectors[self.rows(words)]


def words_of(table: Table) -> list[str]:
    """The word that each feature is about, or ""."""
    return list(
        chain.from_iterable(f.words[-1] if "“" in f.template else [""] * f.size for f in table.families)
    )


class Meanings:
    """Ties the weights of features through their words: each family has one direction of meaning."""

    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        families: dict[tuple[str, str], int] = {}
        # Being killed and killing are unalike, while "attack on" and "attack against" are not.
        keys = (
            (t, word if t == LINKED and word in ("subj", "obj") else "")
            for t, words in table.families
            for word in words[0]
        )
        self.family = np.array([families.setdefault(key, len(families)) for key in keys], np.int64)
        self.families = max(len(families), 1)
        self.word = lexicon.rows(words_of(table))
        self.lexicon = lexicon

    def of(self, features: Ints) -> Projection:
        words, places = np.unique(self.word[features], return_inverse=True)
        cells = np.arange(len(features)), places * self.families + self.family[features]
        shape = len(features), len(words) * self.families
        picker = csr_array((np.ones(len(features), np.float32), cells), shape)
        return Projection(picker, self.lexicon.vectors[words], self.families)


@dataclass(frozen=True, eq=False)
class Projection:
    """From directions to feature weights and back, without ever making a vector for each feature."""

    picker: csr_array
    vectors: Floats
    families: int

    def weights(self, directions: Floats) -> Floats:
        """`directions` is dimensions by families by models."""
        by_word = self.vectors @ directions.reshape(len(directions), -1)
        return self.picker @ by_word.reshape(-1, directions.shape[2])

    def overlap(self, matrix: csr_array) -> Floats:
        """How alike in meaning each two rows of a matrix over these features are."""
        picked = (matrix @ self.picker).tocsc()
        parts = (picked[:, family :: self.families] @ self.vectors for family in range(self.families))
        return np.sum([part @ part.T for part in parts], axis=0)

    def directions(self, weights: Floats) -> Floats:
        by_word = (self.picker.T @ weights).reshape(len(self.vectors), self.families * weights.shape[1])
        return (self.vectors.T @ by_word).reshape(-1, self.families, weights.shape[1])


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
