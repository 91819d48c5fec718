"""The features of a corpus's instances, and what can be said of them before any seed is read."""

from collections.abc import Iterator
from enum import IntEnum

import numpy as np
from scipy.sparse import csr_array, hstack

from seedbed.bootstrap.arrays import Floats, Ints, distinct_rows
from seedbed.bootstrap.gates.pair_layout import Layout, layout_blocks
from seedbed.bootstrap.gates.pair_view import SIDES
from seedbed.bootstrap.gates.pair_words import BETWEEN, THROUGH, filler_blocks, wording_blocks
from seedbed.bootstrap.gates.pairs import FILLERS, PAIR, SHUT, STATEMENT, binary_table, identity_blocks
from seedbed.bootstrap.gates.table import Table
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Kind, Node

LAYOUT = {
    Layout.FAR: -0.2,
    Layout.LONG_PATH: -0.05,
    Layout.LONG_LINK: -0.3,
    Layout.VERBS: -0.3,
    Layout.THROUGH_NAME: -0.3,
    Layout.DENIED: -1.0,
    Layout.LISTED: -1.0,
    Layout.RIVAL: -0.2,
    Layout.CROWDED: -0.2,
    Layout.THRONGED: -0.2,
    Layout.REPEATED: 0.3,
    Layout.OUTSHONE: -0.35,
    Layout.NO_NOUN: -0.3,
    Layout.IS_VERB: -1.0,
    Layout.EITHER: -1.0,
    Layout.MODIFIER: -0.3,
    Layout.CUT: -0.8,
    Layout.PHRASE: 0.4,
}
"""Log-odds that hold for most relations. Verdicts correct them."""
OPEN_MODIFIER = -1.5
"""Where any noun may fill a role, one that only describes another seldom does."""
KEYWORD = 1.0
RESTATED = 0.5
TOPICAL = 0.3
WIDESPREAD = -0.3
WIDESPREAD_TERM = -0.9
"""Two listed terms are usually related, unless one is so common that they met by chance."""


class Part(IntEnum):
    FIRST = 0
    SECOND = 1
    LAYOUT = 2
    WORDING = 3
    IDENTITY = 4


class PairEvidence:
    """An opinion is a weight for each feature, so that any sum of opinions can travel as a gate."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        view = pairing.view
        tables = [
            *(binary_table(view, filler_blocks(view, side), fewest=2) for side in (0, 1)),
            binary_table(view, layout_blocks(view)),
            binary_table(view, wording_blocks(view), fewest=2),
            binary_table(view, identity_blocks(view)),
        ]
        self.matrix: csr_array = hstack([table.matrix for table in tables], format="csr")
        self.table = Table([family for table in tables for family in table.families], self.matrix)
        self.part = np.repeat(list(Part), [table.width for table in tables])
        in_sentence = np.repeat(view.sentences, np.diff(self.matrix.indptr))
        any_sentence = np.zeros(len(self.part), np.int64)
        any_sentence[self.matrix.indices] = in_sentence
        self.is_recurrent = np.zeros(len(self.part), bool)
        """Whether several sentences have each feature. The others could only be learned by heart."""
        self.is_recurrent[self.matrix.indices[in_sentence != any_sentence[self.matrix.indices]]] = True
        # Each instance has one feature of each of these kinds, in this order.
        identities = tables[-1].matrix.sorted_indices().indices.reshape(len(view), -1)
        self.column = dict(
            zip((*FILLERS, PAIR, STATEMENT), identities.T + np.sum(self.part < Part.IDENTITY), strict=True)
        )

    def sample(self, size: int) -> Ints:
        return np.sort(np.random.default_rng(0).permutation(len(self.pairing))[:size])

    def narrowed(self, matrix: csr_array, parts: tuple[Part, ...]) -> tuple[csr_array, Ints]:
        """Some rows of the matrix, with just the columns of these parts that are worth fitting."""
        is_used = np.zeros(len(self.part), bool)
        is_used[matrix.indices] = True
        columns = np.flatnonzero(is_used & self.is_recurrent & np.isin(self.part, parts))
        return matrix[:, columns], columns

    def widened(self, columns: Ints, values: Floats | float) -> Floats:
        weights = np.zeros(len(self.part), np.float32)
        weights[columns] = values
        return weights

    def opinion(self, template: str, values: Floats | float, rows: Ints | slice = slice(None)) -> Floats:
        """Puts a value on these instances' own filler, pair or statement."""
        return self.widened(self.column[template][rows], values)

    def layout(self) -> Floats:
        weights = {}
        for column in np.flatnonzero(self.part == Part.LAYOUT).tolist():
            weights[self.table.names[column]] = LAYOUT.get(Layout(self.table.templates[column]), 0.0)
        for side, terms in zip(SIDES, self.pairing.types, strict=True):
            if not terms:
                weights[Layout.MODIFIER.format(side)] = OPEN_MODIFIER
        return self.table.vector(weights)

    def hints(self) -> Floats:
        """From the keywords, and from trusted patterns that fill just one of the two roles."""
        pairing, seeding = self.pairing, self.pairing.start.seeding
        lemmas = {
            word
            for hits in seeding.keyword_hits.values()
            for word in pairing.corpus.texts(np.unique(pairing.corpus.lemma[hits]))
        }
        weights = self.table.vector(
            {name.format(word): KEYWORD for word in lemmas for name in (BETWEEN, THROUGH)}
        )
        singles = [
            seeding.matches(pattern) for pattern in pairing.start.trusted if not pairing.slots(pattern)
        ]
        for side, role in enumerate(pairing.roles):
            found = np.concatenate([[], *(matches.of_role(role) for matches in singles)])
            weights += self.opinion(
                FILLERS[side], KEYWORD / 2, np.flatnonzero(np.isin(pairing.view.heads[:, side], found))
            )
        return weights

    def counts(self) -> Iterator[tuple[float, Floats]]:
        """What the whole corpus says, each with its weight. A filler or pair that is seen once gets zero."""
        pairing, view = self.pairing, self.pairing.view
        documents = pairing.corpus.document_of(view.heads[:, 0])
        together = _distinct(pairing.pair_of, documents)
        yield RESTATED, self.opinion(PAIR, np.log(_distinct(pairing.pair_of, view.sentences) / together))
        kinds = [{term.kind for term in terms} for terms in pairing.types]
        for side, keys in enumerate(view.keys):
            most = np.ones(len(keys.texts))
            np.maximum.at(most, keys.places, self._documents_naming(side))
            spread = np.maximum(most[keys.places], _distinct(keys.places, documents))
            yield (
                TOPICAL,
                self.opinion(FILLERS[side], np.log(_distinct(keys.places, view.sentences) / spread)),
            )
            weight = WIDESPREAD_TERM if all(Kind.LIST in found for found in kinds) else WIDESPREAD
            chance = self.opinion(FILLERS[side], np.log(spread)) - self.opinion(PAIR, np.log(together) / 2)
            yield 0.0 if kinds[side] == {Kind.LABEL} else weight, chance  # a common name is no vaguer

    def vetoes(self) -> Floats:
        same = self.table.vector({Layout.SAME: SHUT})
        return same + self.opinion(PAIR, SHUT, self.pairing.negatives)

    def _documents_naming(self, side: int) -> Ints:
        """For each instance: how many documents have its filler, with a partner or without."""
        pairing, corpus, role = self.pairing, self.pairing.corpus, self.pairing.roles[side]
        tokens = pairing.matcher.constraints.tokens(pairing.types[side])
        tokens = tokens[pairing.documents[corpus.document_of(tokens)] & corpus.is_evidence(tokens)]
        tokens = np.concatenate([pairing.view.heads[:, side], tokens])
        first, last, _ = pairing.matcher.extent(
            Node(role=role), corpus.referent(tokens), pairing.scenario.roles
        )
        first = first + ((corpus.dep[first] == corpus.id("det")) & (first < last))
        # A phrase's ends and length tell it from nearly every other, with no need to spell it out.
        phrases = distinct_rows(np.column_stack([corpus.word[first], corpus.word[last], last - first]))[1]
        return _distinct(phrases, corpus.document_of(tokens))[: len(pairing)]


def _distinct(groups: Ints, values: Ints) -> Ints:
    """For each row: how many different values its group has."""
    return np.bincount(groups[distinct_rows(np.column_stack([groups, values]))[0]])[groups]
