"""Puts gates to work on matches."""

from collections.abc import Iterable, Iterator, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, among
from seedbed.bootstrap.gates.gate import Check, Gate, Reason, logistic
from seedbed.bootstrap.gates.mentions import Sight, look_at
from seedbed.bootstrap.gates.pairs import pair_confidences, pair_features
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches

REASONS_A_SIDE = 3
TOKENS_AT_ONCE = 100_000


class _Seen:
    """The fillers that were scored last. Their reasons are asked for rule by rule, just afterwards."""

    def __init__(self, matcher: Matcher, tokens: Ints) -> None:
        self.tokens = tokens
        self.sight = look_at(matcher, tokens)
        self._weights: dict[str, list[Floats]] = {}

    def reasons(self, gate: Gate, token: int) -> tuple[Reason, ...]:
        if gate.id not in self._weights:
            self._weights[gate.id] = [view.table.vector(gate.weights) for view in self.sight]
        place, found = self.tokens.searchsorted(token), list[tuple[str, float]]()
        for (table, rows), weights in zip(self.sight, self._weights[gate.id], strict=True):
            columns, values = table.row(rows[place])
            effects = values * weights[columns]
            order = effects.argsort(kind="stable").tolist()
            found += (
                (table.names[columns[i]], float(effects[i]))
                for i in {*order[:REASONS_A_SIDE], *order[-REASONS_A_SIDE:]}
            )
        return _strongest(found)


_last_seen = WeakKeyDictionary[Matcher, _Seen]()


def confidences(matcher: Matcher, checked: list[tuple[Matches, Check]]) -> list[Floats]:
    """The confidence of each match under its check's gate. A slot that is optional and absent passes."""
    singles = [
        (matches.column(check.slots[0]), check.gate) for matches, check in checked if len(check.slots) == 1
    ]
    of_singles = _of_fillers(matcher, singles)
    of_pairs = iter(pair_confidences(matcher, [each for each in checked if len(each[1].slots) == 2]))
    return [next(of_singles if len(check.slots) == 1 else of_pairs) for _, check in checked]


def log_odds(sight: Sight, gates: Sequence[Gate]) -> Floats:
    """A row a filler, a column a gate."""
    factors = list({factor.id: factor for gate in gates for factor in gate.factors}.values())
    effects = {
        factor.id: factor.effect(sums) for factor, sums in zip(factors, sight.sums(factors).T, strict=True)
    }
    return np.column_stack(
        [np.sum([effects[factor.id] for factor in gate.factors], axis=0) for gate in gates]
    )


def reasons(matcher: Matcher, matches: Matches, checks: Sequence[Check]) -> list[tuple[Reason, ...]]:
    """For each match, what counted most for and against it in the gate that gave its confidence."""
    if not checks:
        return [()] * len(matches)
    slots, gate = checks[-1]
    if len(slots) == 2:
        rows = pair_features(matcher, matches, slots)
        return [_strongest((name, gate.weights.get(name, 0)) for name in row) for row in rows]
    tokens, seen = matches.column(slots[0]), _last_seen.get(matcher)
    present = np.unique(tokens[tokens != ABSENT])
    if not len(present):
        return [()] * len(matches)
    if seen is None or not among(present, seen.tokens).all():
        seen = _Seen(matcher, present)
    return [() if token == ABSENT else seen.reasons(gate, token) for token in tokens.tolist()]


def _of_fillers(matcher: Matcher, wanted: list[tuple[Ints, Gate]]) -> Iterator[Floats]:
    tokens = np.unique(np.concatenate([[ABSENT], *(column for column, _ in wanted)]))
    gates = {gate.id: gate for _, gate in wanted}
    scores: list[Floats] = [np.ones((1, len(gates)), np.float32)]
    for start in range(1, len(tokens), TOKENS_AT_ONCE):
        seen = _last_seen[matcher] = _Seen(matcher, tokens[start : start + TOKENS_AT_ONCE])
        scores.append(logistic(log_odds(seen.sight, list(gates.values()))))
    by_gate = dict(zip(gates, np.vstack(scores).T, strict=True))
    return (by_gate[gate.id][np.searchsorted(tokens, column)] for column, gate in wanted)


def _strongest(effects: Iterable[tuple[str, float]]) -> tuple[Reason, ...]:
    ranked = sorted((-round(effect, 2), name) for name, effect in effects)
    best = (Reason(name, -effect) for effect, name in ranked[:REASONS_A_SIDE] if effect < 0)
    return (*best, *(Reason(name, -effect) for effect, name in ranked[-REASONS_A_SIDE:] if effect > 0))
