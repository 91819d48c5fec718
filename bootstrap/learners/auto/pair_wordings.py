"""The readable patterns that the instances suggest: links in the parse, short phrases, and cue words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from seedbed.bootstrap.arrays import Ints, Mask, distinct_rows
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.gates.pair_links import Links
from seedbed.bootstrap.gates.pair_words import LONGEST_MIDDLE
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import LATER, Constraint, Kind, Node, Pattern, Term

JOINTS = (Pos.VERB, Pos.OTHER)


class _Family(NamedTuple):
    """Instance `rows[i]` fits the frame `frames[i]`, with `words[i]` in the frame's one open place."""

    rows: Ints
    frames: Ints
    words: Ints
    build: Callable[[list[int], Constraint], Pattern]


class Wordings:
    """Wordings of one frame differ in a single word, so that one pattern can list several."""

    def __init__(self, pairing: Pairing, wanted: Mask) -> None:
        """Keeps the wordings that some wanted instance has."""
        self.pairing, self.corpus, view = pairing, pairing.corpus, pairing.view
        self._made: list[tuple[_Family, Ints]] = []
        owners, rows, frames = [], [], []
        cues = self._cues()
        for family in (*map(self._linked, view.links), self._phrases(), cues):
            firsts, groups = distinct_rows(np.column_stack([family.frames, family.words]))
            is_kept = np.bincount(groups, wanted[family.rows], len(firsts)) > 0
            used = is_kept[groups] & pairing.is_typed[family.rows]
            owners.append(len(self._made) + (np.cumsum(is_kept) - 1)[groups[used]])
            rows.append(family.rows[used])
            frames.append(len(self._made) + distinct_rows(family.frames[firsts[is_kept]])[1])
            self._made += [(family, first) for first in firsts[is_kept]]
        self.frames = np.concatenate(frames)
        self.is_cue = np.array([family is cues for family, _ in self._made], bool)
        """Whether it is only a word somewhere between the fillers."""
        self.is_joint = np.array(
            [family is cues and family.frames[first, 1] in JOINTS for family, first in self._made], bool
        )
        """Whether it is a cue of a kind that joins things."""
        places = np.concatenate(owners), np.concatenate(rows)
        self.matrix: csr_array = csr_array(
            (np.ones(len(places[0])), places), (len(self._made), len(view))
        ).sign()
        """A row a wording, a column an instance."""

    def rows(self, wordings: Sequence[int]) -> Ints:
        bounds = self.matrix.indptr
        return np.unique(np.concatenate([self.matrix.indices[bounds[w] : bounds[w + 1]] for w in wordings]))

    def pattern(self, wordings: Sequence[int]) -> Pattern:
        """They must share a frame."""
        family, first = self._made[wordings[0]]
        terms = tuple(self._term(int(family.words[self._made[wording][1]])) for wording in wordings)
        return family.build(family.frames[first].tolist(), terms)

    def _code(self, tokens: Ints) -> Ints:
        """Negative for a verb."""
        corpus = self.corpus
        is_verb = (corpus.pos[tokens] == Pos.VERB) & (corpus.verb[tokens] != 0)
        return np.where(is_verb, -corpus.verb[tokens], corpus.lemma[tokens])

    def _term(self, code: int) -> Term:
        return Term(Kind.VERB if code < 0 else Kind.WORD, self.corpus.strings[abs(code)])

    def _linked(self, links: Links) -> _Family:
        corpus, length = self.corpus, links.relations.shape[1]
        is_plain = ((corpus.label[links.words] == 0) & (corpus.pos[links.words] != Pos.PRONOUN)).all(axis=1)
        codes = self._code(links.words)
        place = min(max(links.top - 1, 0), length - 2)  # the word nearest the top
        words = codes[:, place] if length > 1 else np.zeros(len(codes), np.int64)
        frames = np.column_stack([words < 0, links.relations, codes * (np.arange(length - 1) != place)])
        return _Family(
            links.rows[is_plain], frames[is_plain], words[is_plain], partial(self._tree, links.top, length)
        )

    def _tree(self, top: int, length: int, frame: list[int], terms: Constraint) -> Pattern:
        relations = [self.corpus.strings[relation] for relation in frame[1 : length + 1]]
        words = [(self._term(code),) if code else terms for code in frame[length + 1 :]]
        first, second = self.pairing.roles
        stops: list[tuple[Constraint, str]] = [((), first), *((found, "") for found in words), ((), second)]

        def node(place: int, relation: str) -> Node:
            left = [node(place - 1, relations[place - 1])] if 0 < place <= top else []
            right = [node(place + 1, relations[place])] if top <= place < length else []
            return Node(relation, stops[place][0], (*left, *right), stops[place][1])

        return Pattern(node(top, ""))

    def _phrases(self) -> _Family:
        def build(frame: list[int], _: Constraint) -> Pattern:
            return self.pairing.phrase(bool(frame[0]), self.pairing.literals(frame[1:]))

        rows, words = self.pairing.view.gap_words(LONGEST_MIDDLE)
        return _Family(rows, np.column_stack([self.pairing.view.in_order[rows], words]), 0 * rows, build)

    def _cues(self) -> _Family:
        def build(frame: list[int], terms: Constraint) -> Pattern:
            return self.pairing.phrase(bool(frame[0]), [Node(LATER, terms)], gapped=True)

        corpus, view = self.corpus, self.pairing.view
        rows, tokens = view.between
        is_cue = np.isin(corpus.pos[tokens], (Pos.NOUN, Pos.ADJECTIVE)) | (corpus.verb[tokens] != 0)
        is_cue |= np.isin(corpus.dep[tokens], [corpus.id(dep) for dep in ("prep", "agent", "mark")])
        rows, tokens = view.between.where(is_cue & (corpus.label[tokens] == 0))
        return _Family(
            rows, np.column_stack([view.in_order[rows], corpus.pos[tokens]]), self._code(tokens), build
        )
