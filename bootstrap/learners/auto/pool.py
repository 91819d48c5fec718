"""The fillers that stand a chance in some role. Verdicts are weighed over these alone, which is quick."""

from collections.abc import Iterable

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, among
from seedbed.bootstrap.extraction.rules import Hits, Rule
from seedbed.bootstrap.gates.gate import Gate, logistic
from seedbed.bootstrap.gates.mentions import look_at
from seedbed.bootstrap.learners.auto.prior import Prior
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.matcher import Matcher


class Pool:
    def __init__(self, matcher: Matcher, prior: Prior, starts: Iterable[Start]) -> None:
        self.corpus = matcher.corpus
        marked = [token for start in starts for mark in start.marks for _, token in mark.fillers]
        self.tokens = np.unique(np.concatenate([*prior.pools, np.array(marked, np.int64)]))
        self.sight = look_at(matcher, self.tokens)
        self._effects: dict[str, Floats] = {}

    def log_odds(self, gate: Gate, tokens: Ints) -> Floats:
        for factor in gate.factors:
            if factor.id not in self._effects:
                self._effects[factor.id] = factor.effect(self.sight.sums([factor])[:, 0])
        rows = np.searchsorted(self.tokens, tokens)
        return np.sum([self._effects[factor.id][rows] for factor in gate.factors], axis=0)

    def passing(self, gate: Gate, tokens: Ints) -> tuple[Ints, Floats]:
        """Those of these fillers that pass and are evidence, and their confidences."""
        chance = logistic(self.log_odds(gate, tokens))
        passed = (chance >= gate.threshold) & self.corpus.is_evidence(tokens)
        return tokens[passed], chance[passed]

    def judged(self, start: Start) -> list[Hits]:
        """What each judged card extracted from the pool, under the gates that its reviewer saw."""
        return [self._hits(start, rule) for rule in (*start.accepted, *start.rejected)]

    def _hits(self, start: Start, rule: Rule) -> Hits:
        matches = start.seeding.matches(rule.pattern)
        for slot in rule.pattern.roles:
            matches = matches.where(among(matches.column(slot), self.tokens))
        for slots, gate in rule.checks:
            if len(slots) == 1 and slots[0] in rule.pattern.roles:
                tokens = matches.column(slots[0])
                matches = matches.where(np.isin(tokens, self.passing(gate, tokens)[0]))
        return Hits(rule, matches, np.full(len(matches), rule.confidence))
