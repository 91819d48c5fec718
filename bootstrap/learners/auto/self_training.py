"""Grows a model of each role from its seeds' matches, with no verdicts.

Four opinions multiply: the filler's context, the filler itself, the sentence and the document. Each round,
the surest fillers join the seeds as positives.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Factor, logistic
from seedbed.bootstrap.gates.mentions import (
    IN_PLACE,
    IS_NAME,
    IS_WORD,
    NO_PHRASE,
    PLACES,
    View,
    is_filler,
    look_at,
)
from seedbed.bootstrap.learners.auto.footholds import WORDS_OF_LABEL, Foothold
from seedbed.bootstrap.learners.auto.lexicon import Lexicon, Meanings, words_of
from seedbed.bootstrap.learners.auto.regression import Models, Smoothing, fit, pruned, shares
from seedbed.bootstrap.patterns.matcher import Matcher


class Opinion(NamedTuple):
    smoothing: Smoothing
    veto: float
    size: int
    """How many of its weights go into a gate."""


CONTEXT = Opinion(Smoothing(3, 1), veto=1, size=1000)
FILLER = Opinion(Smoothing(0.3, 2), veto=1, size=500)
SENTENCE = Opinion(Smoothing(1, 1), veto=0.6, size=300)
DOCUMENT = Opinion(Smoothing(0.3, 1), veto=1, size=500)
LATENESS = 0.15
"""What each e-fold of a sentence's number costs, since texts put their point first."""
SEEDS_SHARE = 0.3
RIVALS_SHARE = 0.3
BACKGROUND = 12_000
MOST_POSITIVES = 1500
SHARPNESS = 2
ALIKE = 0.7
"""Words this close to an example's filler count as that filler."""
LIKENESS_IN_SEEDS = 4
LIKENESS_IN_FILLERS = 2
LEVELLING = 0.5
FEWEST = 3
SMALL = 20_000
"""With fewer fillers than this, even a feature that is seen once is worth having."""


class Topic(NamedTuple):
    """Where a scenario's seeds are."""

    density: Floats
    sentences: Ints


class Trainer:
    def __init__(
        self, matcher: Matcher, tokens: Ints, roles: Sequence[Foothold], topics: dict[str, Topic]
    ) -> None:
        """`tokens` are the fillers to learn from, in order."""
        self.corpus, self.tokens, self.roles = matcher.corpus, tokens, roles
        self.sight = sight = look_at(matcher, tokens, FEWEST if len(tokens) > SMALL else 1)
        exemplars = [word for role in roles for word in role.exemplars]
        words = {word for view in sight for word in words_of(view.table)} | {
            *exemplars,
            *WORDS_OF_LABEL.values(),
        }
        self.lexicon = Lexicon.of(words - {""})
        self.meanings = {view.table: Meanings(view.table, self.lexicon) for view in sight}
        self.allowed = np.column_stack(
            [matcher.constraints.allows(role.constraint, tokens) for role in roles]
        )
        self.topic_of = [list(topics).index(role.scenario) for role in roles]
        self.rivals = np.array([[one.role != other.role for one in roles] for other in roles], np.float32)
        self.likeness = self._likeness()
        self.document, self.sentence = self._topic_models(list(topics.values()))
        self.place = Factor(
            {
                IN_PLACE.format(name): -round(LATENESS * float(np.log1p(1.4 * n)), 2)
                for n, name in PLACES.items()
            }
        )
        self.setting = (
            _effect(sight.document, self.document, DOCUMENT)
            + _effect(sight.sentence, self.sentence, SENTENCE)
        )[:, self.topic_of] + sight.sums([self.place])
        self.seeds = self._seed_weights()

    def rounds(self) -> Iterator[Floats]:
        """Each filler's log-score in each role, after each round. It goes on for as long as it is asked."""
        background = np.random.default_rng(0).permutation(len(self.tokens)) < BACKGROUND
        for_context = for_filler = self.seeds
        while True:
            rows = np.flatnonzero(background | for_filler.any(axis=1))
            unlabelled = background[rows, None] & (for_filler[rows] == 0)
            others = shares(for_filler[rows] @ self.rivals * (for_filler[rows] == 0)) * RIVALS_SHARE
            # The negatives are mostly of the role's own type, or the type is all that a model learns.
            typical = shares(unlabelled * self.allowed[rows]) * 0.9 + shares(unlabelled) * 0.1
            found = self._fit(
                self.sight.filler, rows, for_filler[rows], typical * (1 - RIVALS_SHARE) + others, FILLER
            )
            self.filler = Models(
                found.weights + LIKENESS_IN_FILLERS * self.likeness,
                found.bias - LIKENESS_IN_FILLERS * ALIKE / 2,
            )
            as_filler = _effect(self.sight.filler, self.filler, FILLER)
            fitting = np.exp(as_filler[rows])
            negatives = shares(typical * fitting**0.5) * (1 - RIVALS_SHARE) + others
            self.context = self._fit(
                self.sight.context, rows, for_context[rows] * fitting, negatives, CONTEXT
            )
            in_context = _effect(self.sight.context, self.context, CONTEXT)
            self.scores = np.where(self.allowed, as_filler + in_context + self.setting, -np.inf)
            surest = self._surest()
            for_filler = SEEDS_SHARE * self.seeds + (1 - SEEDS_SHARE) * shares(surest)
            # A context is not weighed by its own score, which would only confirm what it knew.
            unbiased = surest * np.exp(-SHARPNESS * np.maximum(in_context, -10))
            for_context = SEEDS_SHARE * self.seeds + (1 - SEEDS_SHARE) * shares(unbiased)
            self.level = (np.maximum(self.scores, -10) * shares(surest)).sum(axis=0)
            yield self.scores - LEVELLING * self.level

    def factors(self) -> list[tuple[Factor, ...]]:
        """For each role, the latest round's models as plain numbers. Roles of a scenario share the first two."""
        sight, likely = self.sight, np.exp(self.scores)
        members = np.eye(max(self.topic_of) + 1, dtype=np.float32)[self.topic_of]
        of_topic = shares(likely) @ members
        documents = _factors(sight.document, self.document, DOCUMENT, of_topic)
        sentences = _factors(sight.sentence, self.sentence, SENTENCE, of_topic)
        contexts = _factors(sight.context, self.context, CONTEXT, likely)
        fillers = _factors(sight.filler, self.filler, FILLER, likely)
        found = []
        for number, (role, topic) in enumerate(zip(self.roles, self.topic_of, strict=True)):
            takes_phrases = is_filler(self.corpus, role.tokens).all()
            place = Factor(
                {**self.place.weights, **({NO_PHRASE: -10.0} if takes_phrases else {})},
                round(-LEVELLING * float(self.level[number]), 2),
            )
            found.append((documents[topic], sentences[topic], contexts[number], fillers[number], place))
        return found

    def _fit(self, view: View, rows: Ints, positive: Floats, negative: Floats, opinion: Opinion) -> Models:
        return fit(view.table, self.meanings[view.table], rows, positive, negative, opinion.smoothing)

    def _topic_models(self, topics: list[Topic]) -> tuple[Models, Models]:
        """A document model learns to predict the seeds' density, and so finds the words that go with them."""
        corpus, sight = self.corpus, self.sight
        documents, sentences = (
            np.unique(corpus.document_of(self.tokens)),
            np.unique(corpus.sentence_of(self.tokens)),
        )
        seeded = np.minimum(1.3 * np.column_stack([topic.density[documents] for topic in topics]), 0.99)
        document = self._fit(sight.document, np.arange(len(documents)), seeded, 1 - seeded, DOCUMENT)
        hit = np.column_stack([np.isin(sentences, topic.sentences) for topic in topics]).astype(np.float32)
        hit[sight.sentence.rows] *= logistic(document.sums(sight.document.table))[sight.document.rows]
        return document, self._fit(
            sight.sentence, np.arange(len(sentences)), hit, np.ones_like(hit), SENTENCE
        )

    def _likeness(self) -> Floats:
        """For each of the fillers' features and each role: how near it is to the examples' fillers."""
        features = self.sight.filler.table.features
        words = (
            w[0] if t == IS_WORD else WORDS_OF_LABEL.get(w[0], "") if t == IS_NAME else ""
            for t, w in features
        )
        vectors = self.lexicon[words] * np.array(
            [[ALIKE if t == IS_NAME else 1] for t, _ in features], np.float32
        )
        nearest = [(vectors @ self.lexicon[role.exemplars].T).max(axis=1) for role in self.roles]
        return np.clip(np.column_stack(nearest), 0, ALIKE)

    def _seed_weights(self) -> Floats:
        """A seed's match counts more in a relevant document, and with a filler like the example's."""
        weights = np.zeros(self.allowed.shape, np.float32)
        for column, role in zip(weights.T, self.roles, strict=True):
            present = np.isin(role.tokens, self.tokens)
            np.maximum.at(column, np.searchsorted(self.tokens, role.tokens[present]), role.weights[present])
        alike = np.minimum(self.sight.filler.table.matrix @ self.likeness, ALIKE)
        relevance = _effect(self.sight.document, self.document, DOCUMENT)[:, self.topic_of]
        return shares(weights * np.exp(LIKENESS_IN_SEEDS * alike + relevance))

    def _surest(self) -> Floats:
        """Weights for the best fillers of each role, less for those that another role claims too."""
        likely = np.exp(self.scores)
        contested = np.column_stack([(likely * rivals).max(axis=1) for rivals in self.rivals])
        weights = (likely * np.exp(-contested)) ** SHARPNESS
        least = -np.partition(-weights, min(MOST_POSITIVES, len(weights) - 1), axis=0)[
            min(MOST_POSITIVES, len(weights) - 1)
        ]
        return np.where(weights >= least, weights, 0)


def _effect(view: View, models: Models, opinion: Opinion) -> Floats:
    return Factor({}, veto=opinion.veto).effect(models.sums(view.table))[view.rows]


def _factors(view: View, models: Models, opinion: Opinion, likely: Floats) -> list[Factor]:
    """A weight matters by how often it touches a filler that the other opinions favour."""
    favoured = np.zeros((view.table.matrix.shape[0], likely.shape[1]), np.float32)
    np.add.at(
        favoured, view.rows, (likely * np.exp(-np.maximum(_effect(view, models, opinion), -3))) ** SHARPNESS
    )
    use = view.table.matrix.T @ shares(favoured)
    return [
        pruned(view.table.names, weights, used, opinion.size, float(bias), opinion.veto)
        for weights, used, bias in zip(models.weights.T, use.T, models.bias, strict=True)
    ]
