"""The cards of one role: readable patterns that lead to the fillers that its gate lets through."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask, distinct_rows
from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.gates.gate import Check, Gate
from seedbed.bootstrap.learners.auto.cues import Cue, cues_in, cues_of, groups, pattern_of
from seedbed.bootstrap.learners.auto.lexicon import Lexicon
from seedbed.bootstrap.learners.auto.ranking import priorities
from seedbed.bootstrap.learners.interface import Proposal, Start

FEWEST_DOCUMENTS = 2
SMALL_ROLE = 200
"""With fewer fillers than this, a cue that one document has is worth a card."""
CITED = 3
TELLING = 0.45
"""A pattern is trusted further if this share of its matches pass the gate."""
VAGUE = 0.05
"""With less, as in "says", the gate would do all the work, and the card would tell a reviewer nothing."""
SMOOTHING = 2
"""Failures that each pattern is assumed to have, so that one lucky match does not make it telling."""


@dataclass(frozen=True)
class Catch:
    """The fillers that pass one role's lenient gate."""

    start: Start
    role: str
    gate: Gate
    lenient: Gate
    """The same with a lower bar, for telling patterns."""
    tokens: Ints
    confidence: Floats
    early: Ints
    """Those that the first round found."""
    cue_counts: Mapping[int, int]
    """All the matches of each cue, by its key."""

    def proposals(self, judged: Sequence[Hits], lexicon: Lexicon) -> Iterator[Proposal]:
        room = self._room(judged)
        telling = {cue: weight for cue, weight in self._weights.items() if self._rates[cue] >= TELLING}
        others = {cue: weight for cue, weight in self._weights.items() if cue not in telling}
        found = [*groups(telling, lexicon, room), *groups(others, lexicon, room)]
        members = [np.unique(np.concatenate([self._cues[cue] for cue in group])) for group in found]
        rejected = [hits.matches.of_role(self.role) for hits in judged if hits.rule.standing == "rejected"]
        for group, rows, priority in zip(
            found, members, self._priorities(found, members, judged), strict=True
        ):
            pattern = pattern_of(group, self.role, generalise=not rejected or not room.keys() & group)
            [slot] = pattern.roles
            yield Proposal(
                self.start.name,
                pattern,
                round=1 if np.isin(self.tokens[rows], self.early).mean() >= 0.5 else 2,
                support=len(np.unique(self._documents[rows])),
                precision=float(self.confidence[rows].mean()),
                because=self._because(rows),
                priority=priority,
                checks=(Check((slot,), self.lenient if group[0] in telling else self.gate),),
            )

    def gate_for(self, fillers: Ints) -> Gate:
        """That of a pattern whose matches have these fillers."""
        passed = np.isin(fillers, self.tokens[self._passes]).sum()
        return self.lenient if passed >= TELLING * (len(fillers) + SMOOTHING) else self.gate

    @cached_property
    def _passes(self) -> Mask:
        return self.confidence >= self.gate.threshold

    @cached_property
    def _all_cues(self) -> dict[Cue, tuple[int, Ints]]:
        return cues_of(self.start.seeding.matcher.corpus, self.tokens)

    @cached_property
    def _rates(self) -> dict[Cue, float]:
        """The share of each cue's matches that pass the gate."""
        return {
            cue: np.count_nonzero(self._passes[rows]) / (self.cue_counts[key] + SMOOTHING)
            for cue, (key, rows) in self._all_cues.items()
        }

    @cached_property
    def _cues(self) -> dict[Cue, Ints]:
        """Each with the rows that it would extract."""
        return {
            cue: rows if rate >= TELLING else rows[self._passes[rows]]
            for cue, (_, rows) in self._all_cues.items()
            if (rate := self._rates[cue]) >= VAGUE
        }

    @cached_property
    def _documents(self) -> Ints:
        return self.start.seeding.matcher.corpus.document_of(self.tokens)

    @cached_property
    def _facts(self) -> Ints:
        """Mentions of one thing in one document are one fact."""
        corpus = self.start.seeding.matcher.corpus
        words = corpus.lemma[corpus.referent(self.tokens)]
        return distinct_rows(np.column_stack([self._documents, words]))[1]

    @cached_property
    def _weights(self) -> dict[Cue, float]:
        """How many right facts each cue gives, less one document's: one proves nothing about the next."""
        worth = self.confidence / np.bincount(self._facts)[self._facts]
        fewest = FEWEST_DOCUMENTS if self._passes.sum() > SMALL_ROLE else 1
        spread = {cue: len(set(self._documents[rows].tolist())) for cue, rows in self._cues.items()}
        return {
            cue: float(worth[rows].sum()) * (spread[cue] - 0.9) / spread[cue]
            for cue, rows in self._cues.items()
            if spread[cue] >= fewest
        }

    def _room(self, judged: Sequence[Hits]) -> dict[Cue, int]:
        """A judged cue is not asked about again, unless its card was rejected with some examples right.

        Such a card is split, to find its good part.
        """
        partly_right = {mark.pattern for mark in self.start.marks if mark.right}
        room: dict[Cue, int] = {}
        for rule in (hits.rule for hits in judged):
            cues = cues_in(rule.pattern, self.role, self._all_cues)
            size = len(cues) // 2 if rule.standing == "rejected" and rule.pattern in partly_right else 0
            room |= {cue: min(size, room.get(cue, size)) for cue in cues}
        return room | {
            cue: 0 for seed in self.start.seeding.patterns for cue in cues_in(seed, self.role, self._cues)
        }

    def _priorities(
        self, found: list[list[Cue]], members: list[Ints], judged: Sequence[Hits]
    ) -> list[float | None]:
        if not members:
            return []
        confidence = np.zeros(self._facts.max() + 1)
        np.maximum.at(confidence, self._facts, self.confidence)
        signed = [hits.matches.of_role(self.role) for hits in judged if hits.rule.standing == "accepted"]
        return priorities(
            [self._facts[rows] for rows in members],
            precision=np.array([self.confidence[rows].mean() for rows in members]),
            clarity=np.array([self._clarity(group) for group in found]),
            confidence=confidence,
            signed=self._facts[np.isin(self.tokens, np.concatenate([[-1], *signed, *self._seeds.values()]))],
        )

    def _clarity(self, group: list[Cue]) -> float:
        """How much of the work the card's wording does, and not its gate."""
        return fmean([self._rates[cue] for cue in group], [self._weights[cue] for cue in group])

    @cached_property
    def _seeds(self) -> dict[str, Ints]:
        """The fillers of each seed that has this role."""
        found: dict[str, Ints] = {}
        for pattern, seed in self.start.trusted.items():
            if self.role in pattern.roles.values() and pattern in self.start.seeding.patterns:
                tokens = self.start.seeding.matches(pattern).of_role(self.role)
                found[seed] = np.union1d(found.get(seed, tokens), tokens)
        return found

    @cached_property
    def _seeded_documents(self) -> dict[str, set[int]]:
        corpus, sources = self.start.seeding.matcher.corpus, self._seeds or self.start.seeding.hits
        return {seed: set(corpus.document_of(tokens).tolist()) for seed, tokens in sources.items()}

    def _because(self, rows: Ints) -> tuple[str, ...]:
        documents = set(self._documents[rows].tolist())
        shared = Counter({seed: len(documents & found) for seed, found in self._seeded_documents.items()})
        return tuple(seed for seed, count in shared.most_common(CITED) if count) or tuple(shared)[:1]
