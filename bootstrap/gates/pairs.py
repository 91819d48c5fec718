"""What a gate can see of two fillers together. The features' names are shown to users as reasons."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from math import log

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, distinct_rows
from seedbed.bootstrap.gates.gate import Check, Factor, Gate, logistic
from seedbed.bootstrap.gates.pair_layout import layout_blocks
from seedbed.bootstrap.gates.pair_view import SIDES, PairView
from seedbed.bootstrap.gates.pair_words import filler_blocks, wording_blocks
from seedbed.bootstrap.gates.table import Block, Table, tabulate
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Constraint
from seedbed.bootstrap.patterns.term_lists import term_key

PAIR = "the pair is “{}” and “{}”"
FILLERS = tuple(f"the {side} filler is “{{}}”" for side in SIDES)
STATEMENT = "a reviewer marked “{}” and “{}” in this sentence ({})"
LEAST_CONFIDENCE = 0.01
BATCH = 50_000
SHUT = -10.0
"""A log-odds that no other evidence overcomes."""


def pair_table(view: PairView) -> Table:
    fillers = (filler_blocks(view, side) for side in (0, 1))
    blocks = chain(layout_blocks(view), wording_blocks(view), *fillers, identity_blocks(view))
    return binary_table(view, blocks)


def binary_table(view: PairView, blocks: Iterator[Block], fewest: int = 1) -> Table:
    table = tabulate(len(view), blocks, fewest)
    table.matrix.data[:] = 1
    return table


def identity_blocks(view: PairView) -> Iterator[Block]:
    """These carry what the learner counted in its corpus, or was told, to text that is read alone."""
    rows, (one, other) = np.arange(len(view)), view.keys
    for template, keys in zip(FILLERS, view.keys, strict=True):
        yield Block(template, rows, [keys.places], keys.texts)
    hashes, sentences = np.unique(view.corpus.sentence_hash[view.sentences] & 0xFFFFFF, return_inverse=True)
    words = [*one.texts, *other.texts, *(f"{value:06x}" for value in hashes.tolist())]
    pair = [one.places, len(one.texts) + other.places]
    yield Block(PAIR, rows, pair, words)
    yield Block(STATEMENT, rows, [*pair, len(one.texts) + len(other.texts) + sentences], words)


def pair_features(matcher: Matcher, matches: Matches, slots: tuple[str, ...]) -> list[list[str]]:
    """The names of each match's features."""
    heads, found = _heads(matches, slots), [list[str]() for _ in range(len(matches))]
    for rows, table in _tables(PairView(matcher, _types(matches, slots), heads)):
        for row, columns in zip(rows, np.split(table.matrix.indices, table.matrix.indptr[1:-1]), strict=True):
            found[row] = [table.names[column] for column in columns.tolist()]
    return found


def pair_confidences(matcher: Matcher, checked: list[tuple[Matches, Check]]) -> list[Floats]:
    """Each match's confidence under its check. A pair that several rules find is looked at once."""
    alike: dict[tuple[Constraint, Constraint], list[int]] = {}
    for place, (matches, check) in enumerate(checked):
        alike.setdefault(_types(matches, check.slots), []).append(place)
    found: dict[int, Floats] = {}
    for types, places in alike.items():
        heads = [_heads(checked[place][0], checked[place][1].slots) for place in places]
        firsts, groups = distinct_rows(np.vstack(heads))
        gates = {id(checked[place][1].gate): checked[place][1].gate for place in places}
        scores = _scored(PairView(matcher, types, np.vstack(heads)[firsts]), gates)
        for place, rows in zip(places, np.split(groups, np.cumsum(list(map(len, heads)))), strict=False):
            found[place] = scores[id(checked[place][1].gate)][rows]
    return [found[place] for place in range(len(checked))]


def gate_confidence(gate: Gate, table: Table) -> Floats:
    effects = [each.effect(each.bias + table.matrix @ table.vector(each.weights)) for each in gate.factors]
    return logistic(np.sum(effects, axis=0))


def known_pairs_gate(confidences: Mapping[tuple[str, str], float]) -> Gate:
    """Passes these pairs alone, each with its own confidence."""
    weights = {_named(pair): _odds(confidence) - SHUT for pair, confidence in confidences.items()}
    return Gate((Factor(weights, SHUT),), LEAST_CONFIDENCE / 2)


def wrong_pairs_gate(pairs: Iterable[tuple[str, str]], confidence: float) -> Gate:
    """Passes all but these pairs, with one confidence."""
    return Gate(
        (Factor(dict.fromkeys(map(_named, pairs), SHUT - _odds(1)), _odds(confidence)),), LEAST_CONFIDENCE / 2
    )


def _named(pair: tuple[str, str]) -> str:
    return PAIR.format(*map(term_key, pair))


def _odds(confidence: float) -> float:
    chance = min(max(confidence, LEAST_CONFIDENCE), 1 - LEAST_CONFIDENCE)
    return round(log(chance / (1 - chance)), 3)


def _scored(view: PairView, gates: Mapping[int, Gate]) -> dict[int, Floats]:
    scores: dict[int, Floats] = {name: np.zeros(len(view), np.float32) for name in gates}
    for rows, table in _tables(view):
        for name, gate in gates.items():
            scores[name][rows] = gate_confidence(gate, table)
    return scores


def _tables(view: PairView) -> Iterator[tuple[Ints, Table]]:
    """A batch at a time. A match that lacks one of its fillers is no pair, and is left out."""
    whole = np.flatnonzero((view.heads != ABSENT).all(axis=1))
    for start in range(0, len(whole), BATCH):
        rows = whole[start : start + BATCH]
        yield rows, pair_table(view.where(rows))


def _types(matches: Matches, slots: tuple[str, ...]) -> tuple[Constraint, Constraint]:
    one, other = (matches.roles.get(matches.pattern.nodes[slot].role, ()) for slot in slots)
    return one, other


def _heads(matches: Matches, slots: tuple[str, ...]) -> Ints:
    return np.column_stack([matches.column(slot) for slot in slots]).astype(np.int64)
