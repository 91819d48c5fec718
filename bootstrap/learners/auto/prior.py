"""All that the seeds and the corpus say of each role. Most verdicts do not change it, so runs share it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.gates.gate import Factor, Gate, logistic
from seedbed.bootstrap.gates.mentions import document_table, is_filler, look_at
from seedbed.bootstrap.gates.scoring import TOKENS_AT_ONCE, log_odds
from seedbed.bootstrap.language.meaning import encoder
from seedbed.bootstrap.learners.auto.cues import cue_keys
from seedbed.bootstrap.learners.auto.feedback import Taught, corrections
from seedbed.bootstrap.learners.auto.footholds import Foothold
from seedbed.bootstrap.learners.auto.lessons import Lesson
from seedbed.bootstrap.learners.auto.lexicon import Lexicon
from seedbed.bootstrap.learners.auto.self_training import Topic, Trainer
from seedbed.bootstrap.learners.interface import Problem, Round
from seedbed.bootstrap.patterns.matcher import Matcher

MOST_FILLERS = 300_000
"""To learn from. All are scored."""
MOST_ROUNDS = 6
SETTLED = 0.6
"""The share of its likely fillers that a round has in common with the last, at which learning stops."""
LIKELY = -1.3
SLOPE, SHIFT = 1.5, 1.05
"""From a score to the log-odds of being right. Marks correct this for each corpus."""
HOPELESS = -3.8
SMALLEST_POOL, LARGEST_POOL = 200, 5000


@dataclass(frozen=True)
class Prior:
    factors: list[tuple[Factor, ...]]
    """By role, as are the next four."""
    pools: list[Ints]
    """The fillers that stand a chance."""
    early: list[Ints]
    """Those that were likely after the first round."""
    cue_counts: list[Ints]
    """Two rows: the keys of the pool's cues, and how many of the role's possible fillers have each."""
    rounds: list[list[Round]]
    relevance: Floats
    """Of each document to each role."""
    lexicon: Lexicon
    note: str


def learn_prior(
    problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic], lessons: Sequence[Lesson]
) -> Prior:
    corpus = problem.matcher.corpus
    can_fill = is_filler(corpus, np.arange(len(corpus)))
    for role in roles:
        can_fill[role.tokens] = True
        can_fill[problem.matcher.constraints.tokens(role.constraint)] = True
    fillers = np.flatnonzero(can_fill)
    problem.progress("Reading the seeds' contexts", 0, None)
    trainer = Trainer(problem.matcher, _sample(problem, fillers, topics), roles, topics)
    history, factors = _train(problem, trainer)
    if len((taught := Taught.of(lessons, roles, trainer.tokens)).rows):
        odds = np.where(trainer.allowed, log_odds(trainer.sight, [Gate(found, 0) for found in factors]), -30)
        trainer.heed(taught, corrections(trainer.sight, odds, taught, roles, trainer.lexicon))
        history, factors = _train(problem, trainer)
    pools, relevance = _survey(problem, fillers, roles, factors)
    documents = corpus.document_of(trainer.tokens)
    return Prior(
        factors,
        pools,
        early=[trainer.tokens[scores > LIKELY] for scores in history[0].T],
        cue_counts=_cue_counts(problem.matcher, fillers, roles, pools),
        rounds=[_rounds([scores[:, role] for scores in history], documents) for role in range(len(roles))],
        relevance=relevance,
        lexicon=trainer.lexicon,
        note=encoder().note,
    )


def _train(problem: Problem, trainer: Trainer) -> tuple[list[Floats], list[tuple[Factor, ...]]]:
    """The scores of each round, and each role's factors at the end."""
    history: list[Floats] = []
    for scores in trainer.rounds():
        history.append(scores)
        problem.progress("Learning", len(history), None)
        if len(history) == MOST_ROUNDS or (len(history) > 1 and _is_settled(*history[-2:])):
            break
    return history, [(*map(_steepened, found), Factor({}, SHIFT)) for found in trainer.factors()]


def _steepened(factor: Factor) -> Factor:
    if factor.veto:
        return replace(factor, veto=round(SLOPE * factor.veto, 2))
    weights = {name: round(SLOPE * weight, 2) for name, weight in factor.weights.items()}
    return Factor(weights, round(SLOPE * factor.bias, 2))


def _sample(problem: Problem, fillers: Ints, topics: dict[str, Topic]) -> Ints:
    """Whole documents, drawn so that those with seeds in them are well represented."""
    documents = problem.matcher.corpus.document_of(fillers)
    density = np.max([topic.density for topic in topics.values()], axis=0)
    draw = np.random.default_rng(0).exponential(size=len(density)) / (density + density.mean() + 1e-9)
    return np.sort(fillers[np.argsort(draw[documents], kind="stable")[:MOST_FILLERS]])


def _is_settled(before: Floats, now: Floats) -> bool:
    """Further rounds would only drift."""
    shared, either = ((before > LIKELY) & (now > LIKELY)).sum(), ((before > LIKELY) | (now > LIKELY)).sum()
    return bool(shared >= SETTLED * either)


def _rounds(history: list[Floats], documents: Ints) -> list[Round]:
    return [
        Round(
            number,
            float(logistic(SLOPE * scores[scores > LIKELY] + SHIFT).mean())
            if (scores > LIKELY).any()
            else 0.0,
            len(np.unique(documents[scores > LIKELY])) / len(np.unique(documents)),
        )
        for number, scores in enumerate(history, 1)
    ]


def _cue_counts(matcher: Matcher, fillers: Ints, roles: Sequence[Foothold], pools: list[Ints]) -> list[Ints]:
    corpus, fillers = matcher.corpus, fillers[matcher.corpus.is_evidence(fillers)]
    keys = {
        constraint: np.sort(cue_keys(corpus, fillers[matcher.constraints.allows(constraint, fillers)])[1])
        for constraint in {role.constraint for role in roles}
    }
    found = []
    for role, pool in zip(roles, pools, strict=True):
        wanted, every = np.unique(cue_keys(corpus, pool)[1]), keys[role.constraint]
        found.append(np.array([wanted, every.searchsorted(wanted, "right") - every.searchsorted(wanted)]))
    return found


def _survey(
    problem: Problem, fillers: Ints, roles: Sequence[Foothold], factors: list[tuple[Factor, ...]]
) -> tuple[list[Ints], Floats]:
    """Scores every filler of the corpus, as extraction would."""
    matcher, corpus = problem.matcher, problem.matcher.corpus
    gates = [Gate(found, 0) for found in factors]
    scores = np.zeros((len(fillers), len(roles)), np.float16)
    for start in range(0, len(fillers), TOKENS_AT_ONCE):
        problem.progress("Scoring", start, len(fillers))
        tokens = fillers[start : start + TOKENS_AT_ONCE]
        allowed = np.column_stack([matcher.constraints.allows(role.constraint, tokens) for role in roles])
        scores[start : start + len(tokens)] = np.where(
            allowed, log_odds(look_at(matcher, tokens), gates), -np.inf
        )
    words = document_table(corpus, np.arange(len(corpus.digests)))
    pools, relevance = [], []
    for column, (topic, *_) in zip(scores.T, factors, strict=True):
        ranked = np.argsort(-column, kind="stable")[: np.isfinite(column).sum()]
        hopeful = ranked[: max((column > HOPELESS).sum(), SMALLEST_POOL)]
        best = np.zeros(len(corpus.digests), np.float32)
        np.maximum.at(
            best, corpus.document_of(fillers[hopeful]), logistic(column[hopeful].astype(np.float32))
        )
        relevance.append((best + logistic(words.matrix @ words.vector(topic.weights) + topic.bias) / 2) / 1.5)
        pools.append(np.sort(fillers[hopeful[:LARGEST_POOL]]))
    return pools, np.array(relevance)
