"""Grows a model of each role from its seeds' matches, with no verdicts.

Four opinions multiply: the filler's context, the filler itself, the sentence and the document. Each round,
the surest fillers join the seeds as positives.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.mentions import View, look_at
from seedbed.bootstrap.learners.auto.feedback import Taught
from seedbed.bootstrap.learners.auto.footholds import WORDS_OF_LABEL, Foothold
from seedbed.bootstrap.learners.auto.hunches import ALIKE, hunch, likeness
from seedbed.bootstrap.learners.auto.lexicon import Lexicon, Meanings, words_of
from seedbed.bootstrap.learners.auto.opinions import Opinion, Voice
from seedbed.bootstrap.learners.auto.regression import Smoothing, fit, shares
from seedbed.bootstrap.patterns.matcher import Matcher

CONTEXT = Voice(Smoothing(3, 1), veto=1, size=1000)
FILLER = Voice(Smoothing(0.3, 2), veto=1, size=500)
SENTENCE = Voice(Smoothing(0.2, 1.5), veto=0.6, size=300)
DOCUMENT = Voice(Smoothing(0.3, 1), veto=1, size=500)
CONTEST = CONTEXT._replace(size=400)
SEEDS_SHARE = 0.5
RIVALS_SHARE = 0.2
BACKGROUND = 12_000
MOST_POSITIVES = 1000
SHARPNESS = 2
LIKENESS_IN_SEEDS = 4
LIKENESS_IN_FILLERS = 2
LEVELLING = 0.65
"""How far the roles are brought to one scale, by the scores of their surest fillers."""
CONFUSED = 0.1
"""The share of a role's fillers that another must claim too, for the two to be set against each other."""
CONTEST_SLOPE = 4
ENOUGH_MARKS = 10
"""Right examples of a role, to weigh as much as its seeds."""
STEERING = 1.5
FEWEST = 3
SMALL = 20_000
"""With fewer fillers than this, even a feature that is seen once is worth having."""


class Topic(NamedTuple):
    """Where a scenario's seeds are."""

    density: Floats
    sentences: Ints


class Trainer:
    """Its arrays have a row a filler, and a column a role."""

    def __init__(
        self, matcher: Matcher, tokens: Ints, roles: Sequence[Foothold], topics: dict[str, Topic]
    ) -> None:
        """`tokens` are the fillers to learn from, in order."""
        self.corpus, self.tokens, self.roles = matcher.corpus, tokens, roles
        self.sight = sight = look_at(matcher, tokens, FEWEST if len(tokens) > SMALL else 1)
        words = {word for view in sight for word in words_of(view.table) if word}
        self.lexicon = Lexicon.of(words.union(WORDS_OF_LABEL.values(), *(role.exemplars for role in roles)))
        self.meanings = {view.table: Meanings(view.table, self.lexicon) for view in sight}
        self.allowed = np.column_stack(
            [matcher.constraints.allows(role.constraint, tokens) for role in roles]
        )
        self.topic_of = [list(topics).index(role.scenario) for role in roles]
        self.members = np.eye(len(topics), dtype=np.float32)[self.topic_of]
        self.rivals = np.array([[one.role != other.role for one in roles] for other in roles], np.float32)
        self.mates = self.rivals * (self.members @ self.members.T)
        self.background = np.random.default_rng(0).permutation(len(tokens)) < BACKGROUND
        self.likeness = np.column_stack([likeness(sight.filler.table, role, self.lexicon) for role in roles])
        self.hunches = [hunch(self.corpus, role) for role in roles]
        self.seeded = self._seeded(list(topics.values()))
        self._learn_topics(*self.seeded)
        self.seeds = self._seed_weights()
        self.steering = np.ones_like(self.seeds)

    def heed(self, taught: Taught, corrections: Sequence[Factor]) -> None:
        """Starts again. Right examples join the seeds, and the corrections steer the choice of positives."""
        right = np.zeros_like(self.seeds)
        right[taught.rows, taught.roles] = taught.right
        self.seeds = shares(self.seeds + right / np.maximum(right.sum(axis=0), ENOUGH_MARKS))
        self.steering = np.exp(STEERING * np.minimum(self.sight.sums(corrections), 3))
        self.steering[taught.rows, taught.roles] *= taught.right
        self._learn_topics(*self.seeded)

    def rounds(self) -> Iterator[Floats]:
        """The log-scores after each round. It goes on for as long as it is asked."""
        for_context = for_filler = self.seeds
        while True:
            self._learn_roles(for_context, for_filler)
            setting = (self.document.effect + self.sentence.effect)[:, self.topic_of]
            scores = setting + self.sight.sums(self.hunches) + self.context.effect + self.filler.effect
            self.scores = np.where(self.allowed, scores, -np.inf)
            self.contests = list(self._contests())
            for role, contest in self.contests:
                self.scores[:, [role]] += contest.effect
            surest = self._surest()
            self.level = (np.maximum(self.scores, -10) * shares(surest)).sum(axis=0)
            yield self.scores - LEVELLING * self.level
            # An opinion's next positives are not weighed by its own view, which would only confirm it.
            for_context = _blend(self.seeds, _without(surest, self.context.effect, SHARPNESS), SEEDS_SHARE)
            for_filler = _blend(self.seeds, _without(surest, self.filler.effect, 0.5), SEEDS_SHARE)
            self._learn_topics(*self._refocused(surest))

    def factors(self) -> list[tuple[Factor, ...]]:
        """For each role, the latest round's opinions as plain numbers. The document's comes first."""
        likely = np.exp(self.scores)
        documents, sentences = (
            each.factors(shares(likely) @ self.members) for each in (self.document, self.sentence)
        )
        contexts, fillers = self.context.factors(likely), self.filler.factors(likely)
        found = []
        for number, (own, topic) in enumerate(zip(self.hunches, self.topic_of, strict=True)):
            levelled = replace(own, bias=round(own.bias - LEVELLING * float(self.level[number]), 2))
            contests = (c.factors(likely[:, [number]])[0] for owner, c in self.contests if owner == number)
            found.append(
                (documents[topic], sentences[topic], contexts[number], fillers[number], levelled, *contests)
            )
        return found

    def _fit(self, view: View, voice: Voice, rows: Ints, positive: Floats, negative: Floats) -> Opinion:
        return Opinion(
            view,
            voice,
            *fit(view.table, self.meanings[view.table], rows, positive, negative, voice.smoothing),
        )

    def _seeded(self, topics: list[Topic]) -> tuple[Floats, Floats]:
        """How strongly each document, and each sentence, holds each scenario's seeds."""
        documents = np.unique(self.corpus.document_of(self.tokens))
        sentences = np.unique(self.corpus.sentence_of(self.tokens))
        density = np.minimum(1.3 * np.column_stack([topic.density[documents] for topic in topics]), 0.99)
        held = np.column_stack([np.isin(sentences, topic.sentences) for topic in topics]).astype(np.float32)
        held[self.sight.sentence.rows] *= density[self.sight.document.rows]
        return density, held

    def _refocused(self, surest: Floats) -> tuple[Floats, Floats]:
        """Half that, and half where the roles' best fillers turned out to be."""
        density, held = self.seeded
        best, found = np.zeros((len(density), len(self.roles)), np.float32), np.zeros_like(held)
        merit = self.scores - self.level - self.document.effect[:, self.topic_of]
        np.maximum.at(best, self.sight.document.rows, np.exp(np.minimum(merit, 0)))
        unbiased = _without(surest, self.sentence.effect[:, self.topic_of], SHARPNESS)
        np.maximum.at(found, self.sight.sentence.rows, shares(unbiased) @ self.members)
        by_topic = np.column_stack([(best * member).max(axis=1) for member in self.members.T])
        return (density + by_topic) / 2, _blend(held, found, 0.5)

    def _learn_topics(self, documents: Floats, sentences: Floats) -> None:
        """Predicting where the seeds are teaches an opinion the other words that go with them."""
        sight = self.sight
        self.document = self._fit(
            sight.document, DOCUMENT, np.arange(len(documents)), documents, 1 - documents
        )
        self.sentence = self._fit(
            sight.sentence, SENTENCE, np.arange(len(sentences)), sentences, np.ones_like(sentences)
        )

    def _learn_roles(self, for_context: Floats, for_filler: Floats) -> None:
        rows = np.flatnonzero(self.background | for_filler.any(axis=1))
        for_context, for_filler, allowed = for_context[rows], for_filler[rows], self.allowed[rows]
        unlabelled = self.background[rows, None] & (for_filler == 0)
        # The negatives are mostly of the role's own type, or the type is all that a model learns.
        typical = 0.9 * shares(unlabelled * allowed) + 0.1 * shares(unlabelled)
        rivals = RIVALS_SHARE * shares(for_filler @ self.rivals * (for_filler == 0))
        learned = self._fit(
            self.sight.filler, FILLER, rows, for_filler, (1 - RIVALS_SHARE) * typical + rivals
        )
        self.filler = replace(
            learned,
            weights=learned.weights + LIKENESS_IN_FILLERS * self.likeness,
            bias=learned.bias - LIKENESS_IN_FILLERS * ALIKE / 2,
        )
        fitting = np.exp(self.filler.effect[rows])
        # Only the context tells a buyer from what is bought, so such look-alikes weigh extra.
        of_mates = for_context @ self.mates
        alike = of_mates * allowed * fitting * (of_mates > 3 * for_context)
        negatives = (
            (1 - RIVALS_SHARE) * shares(typical * fitting**0.5)
            + rivals
            + alike / np.maximum(alike.sum(axis=0), 1)
        )
        self.context = self._fit(self.sight.context, CONTEXT, rows, for_context * fitting, negatives)

    def _contests(self) -> Iterator[tuple[int, Opinion]]:
        """Where two roles of one type claim the same fillers, the difference of their contexts decides."""
        likely, context = np.exp(self.scores), self.context
        for one, other in permutations(range(len(self.roles)), 2):
            if self.mates[one, other] and self.roles[one].constraint == self.roles[other].constraint:
                ours, theirs = likely[:, one], likely[:, other]
                if (np.minimum(ours, theirs) ** 2).sum() > CONFUSED * (ours**2).sum():
                    weights, bias = (
                        CONTEST_SLOPE * (each[..., [one]] - each[..., [other]])
                        for each in (context.weights, context.bias)
                    )
                    yield one, Opinion(context.view, CONTEST, weights, bias)

    def _seed_weights(self) -> Floats:
        """A seed's match counts more in a relevant document, and with a filler like the example's."""
        weights = np.zeros(self.allowed.shape, np.float32)
        for column, role in zip(weights.T, self.roles, strict=True):
            present = np.isin(role.tokens, self.tokens)
            np.maximum.at(column, np.searchsorted(self.tokens, role.tokens[present]), role.weights[present])
        alike = np.minimum(self.sight.filler.table.matrix @ self.likeness, ALIKE)
        return shares(weights * np.exp(LIKENESS_IN_SEEDS * alike + self.document.effect[:, self.topic_of]))

    def _surest(self) -> Floats:
        """Weights for the best fillers of each role, and less for those that another role claims too."""
        likely = np.exp(self.scores)
        contested = np.column_stack([(likely * rivals).max(axis=1) for rivals in self.rivals])
        own_share = likely / np.maximum(likely + likely @ self.mates, 1e-20)
        weights = (likely * np.exp(-contested)) ** SHARPNESS * own_share**3
        weights *= self.steering
        least = np.quantile(weights, max(1 - MOST_POSITIVES / len(weights), 0), axis=0)
        return np.where(weights >= least, weights, 0)


def _blend(seeds: Floats, found: Floats, seeds_share: float) -> Floats:
    return seeds_share * shares(seeds) + (1 - seeds_share) * shares(found)


def _without(weights: Floats, effect: Floats, times: float) -> Floats:
    return weights * np.exp(-times * np.maximum(effect, -10))
