"""All that the seeds and the corpus say of each role. Verdicts do not change it, so runs share it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import Floats, Ints, delete_arrays, load_arrays, save_arrays
from seedbed.bootstrap.gates.gate import Factor, Gate, logistic
from seedbed.bootstrap.gates.mentions import document_table, is_filler, look_at
from seedbed.bootstrap.gates.scoring import TOKENS_AT_ONCE, log_odds
from seedbed.bootstrap.language.meaning import encoder
from seedbed.bootstrap.learners.auto.footholds import Foothold
from seedbed.bootstrap.learners.auto.lexicon import Lexicon
from seedbed.bootstrap.learners.auto.self_training import Topic, Trainer
from seedbed.bootstrap.learners.interface import Problem, Round

MOST_FILLERS = 300_000
"""To learn from. All are scored."""
MOST_ROUNDS = 6
SETTLED = 0.6
"""The share of its likely fillers that a round has in common with the last, at which learning stops."""
LIKELY = -1.3
HOPELESS = -3.5
LARGEST_POOL = 5000


@dataclass(frozen=True)
class Prior:
    factors: list[tuple[Factor, ...]]
    """By role, as are the next three."""
    pools: list[Ints]
    """The fillers that stand a chance."""
    early: list[Ints]
    """Those that were likely after the first round."""
    rounds: list[list[Round]]
    relevance: Floats
    """Of each document to each role."""
    lexicon: Lexicon
    note: str


def prior_of(problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic]) -> Prior:
    if problem.scratch is None:
        return _learn(problem, roles, topics)
    folder = problem.scratch / _key(problem, roles, topics)
    try:
        return _from_arrays(load_arrays(folder))
    except (OSError, EOFError, KeyError, ValueError):  # missing or damaged
        prior = _learn(problem, roles, topics)
    if not prior.note:  # the next run may be able to fetch the better encoder
        delete_arrays(problem.scratch)
        save_arrays(folder, _to_arrays(prior))
    return prior


def _learn(problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic]) -> Prior:
    corpus = problem.matcher.corpus
    can_fill = is_filler(corpus, np.arange(len(corpus)))
    for role in roles:
        can_fill[role.tokens] = True
        can_fill[problem.matcher.constraints.tokens(role.constraint)] = True
    fillers = np.flatnonzero(can_fill)
    problem.progress("Reading the seeds' contexts", 0, None)
    trainer = Trainer(problem.matcher, _sample(problem, fillers, topics), roles, topics)
    history: list[Floats] = []
    for scores in trainer.rounds():
        history.append(scores)
        problem.progress("Learning", len(history), None)
        if len(history) == MOST_ROUNDS or (len(history) > 1 and _is_settled(*history[-2:])):
            break
    factors = trainer.factors()
    pools, relevance = _survey(problem, fillers, roles, factors)
    documents = corpus.document_of(trainer.tokens)
    return Prior(
        factors,
        pools,
        early=[trainer.tokens[scores > LIKELY] for scores in history[0].T],
        rounds=[_rounds([scores[:, role] for scores in history], documents) for role in range(len(roles))],
        relevance=relevance,
        lexicon=trainer.lexicon,
        note=encoder().note,
    )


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
            float(logistic(scores[scores > LIKELY]).mean()) if (scores > LIKELY).any() else 0.0,
            len(np.unique(documents[scores > LIKELY])) / len(np.unique(documents)),
        )
        for number, scores in enumerate(history, 1)
    ]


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
        hopeful = np.flatnonzero(column > HOPELESS)
        best = np.zeros(len(corpus.digests), np.float32)
        np.maximum.at(
            best, corpus.document_of(fillers[hopeful]), logistic(column[hopeful].astype(np.float32))
        )
        relevance.append((best + logistic(words.matrix @ words.vector(topic.weights) + topic.bias) / 2) / 1.5)
        pools.append(np.sort(fillers[hopeful[np.argsort(-column[hopeful], kind="stable")[:LARGEST_POOL]]]))
    return pools, np.array(relevance)


def _key(problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic]) -> str:
    """Of everything that goes into a prior, this package's code included."""
    key = sha256(repr([version("seedbed"), problem.matcher.constraints.term_lists]).encode())
    for source in sorted(Path(__file__).parent.glob("*.py")):
        key.update(source.read_bytes())
    corpus = problem.matcher.corpus
    arrays = [corpus.lemma, corpus.label, corpus.edge_target, corpus.referent_step, corpus.first_step]
    for role in roles:
        key.update(repr([role.scenario, role.role, role.constraint, role.exemplars]).encode())
        arrays += [role.tokens, role.weights]
    for array in (*arrays, *(array for topic in topics.values() for array in topic)):
        key.update(np.ascontiguousarray(array).data)
    key.update("\n".join(corpus.digests).encode())
    return key.hexdigest()[:16]


def _to_arrays(prior: Prior) -> dict[str, NDArray[Any]]:
    plain = {
        "factors": [list(map(asdict, found)) for found in prior.factors],
        "pools": [pool.tolist() for pool in prior.pools],
        "early": [tokens.tolist() for tokens in prior.early],
        "rounds": prior.rounds,
        "words": prior.lexicon.words,
    }
    return {
        "plain": np.frombuffer(json.dumps(plain).encode(), np.uint8),
        "relevance": prior.relevance,
        "vectors": prior.lexicon.vectors.astype(np.float16),
    }


def _from_arrays(arrays: dict[str, NDArray[Any]]) -> Prior:
    plain = json.loads(arrays["plain"].tobytes())
    return Prior(
        [tuple(Factor(**factor) for factor in found) for found in plain["factors"]],
        [np.array(pool, np.int64) for pool in plain["pools"]],
        [np.array(tokens, np.int64) for tokens in plain["early"]],
        [[Round(*each) for each in found] for found in plain["rounds"]],
        arrays["relevance"],
        Lexicon(plain["words"], arrays["vectors"].astype(np.float32)),
        note="",
    )
