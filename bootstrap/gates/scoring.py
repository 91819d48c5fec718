"""Puts gates to work on matches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, among
from seedbed.bootstrap.gates.gate import Check, Gate, Reason, logistic
from seedbed.bootstrap.gates.mentions import Sight, look_at
from seedbed.bootstrap.gates.pairs import pair_confidences, pair_features
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches

REASONS_A_SIDE = 3
TOKENS_AT_ONCE = 100_000
_last_seen = WeakKeyDictionary[Matcher, tuple[Ints, Sight]]()
"""Reasons are asked for rule by rule, just after all rules were scored together."""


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
        rows = [dict.fromkeys(row, 1.0) for row in pair_features(matcher, matches, slots)]
    else:
        rows = _features(matcher, matches.column(slots[0]))
    return [_weighed(gate, row) for row in rows]


def _of_fillers(matcher: Matcher, wanted: list[tuple[Ints, Gate]]) -> Iterator[Floats]:
    tokens = np.unique(np.concatenate([[ABSENT], *(column for column, _ in wanted)]))
    gates = {gate.id: gate for _, gate in wanted}
    scores = [np.ones((1, len(gates)), np.float32)]
    for start in range(1, len(tokens), TOKENS_AT_ONCE):
        batch = tokens[start : start + TOKENS_AT_ONCE]
        _last_seen[matcher] = batch, (sight := look_at(matcher, batch))
        scores.append(logistic(log_odds(sight, list(gates.values()))))
    by_gate = dict(zip(gates, np.vstack(scores).T, strict=True))
    return (by_gate[gate.id][np.searchsorted(tokens, column)] for column, gate in wanted)


def _features(matcher: Matcher, tokens: Ints) -> list[dict[str, float]]:
    found: list[dict[str, float]] = [{} for _ in tokens]
    present = np.flatnonzero(tokens != ABSENT)
    if not len(present):
        return found
    seen, sight = _last_seen.get(matcher, (tokens[:0], None))
    if sight is None or not among(tokens[present], seen).all():
        sight = look_at(matcher, seen := np.unique(tokens[present]))
    for table, rows in sight:
        for place, row in zip(
            present.tolist(), rows[np.searchsorted(seen, tokens[present])].tolist(), strict=True
        ):
            found[place] |= table.row(row)
    return found


def _weighed(gate: Gate, features: Mapping[str, float]) -> tuple[Reason, ...]:
    weights = defaultdict[str, float](float)
    for factor in gate.factors:
        for name in features.keys() & factor.weights.keys():
            weights[name] += features[name] * factor.weights[name] * (factor.veto or 1)
    ranked = [
        Reason(name, round(weights[name], 2)) for name in sorted(weights, key=lambda n: (-weights[n], n))
    ]
    best = [reason for reason in ranked[:REASONS_A_SIDE] if reason.weight > 0]
    return (*best, *(reason for reason in ranked[-REASONS_A_SIDE:] if reason.weight < 0))
