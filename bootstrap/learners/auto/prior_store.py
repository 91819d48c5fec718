"""Keeps the last prior on disk, so that a run after a few verdicts is quick."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedbed.bootstrap.arrays import delete_arrays, load_arrays, save_arrays
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.learners.auto.footholds import Foothold
from seedbed.bootstrap.learners.auto.lessons import Lesson
from seedbed.bootstrap.learners.auto.lexicon import Lexicon
from seedbed.bootstrap.learners.auto.prior import Prior, learn_prior
from seedbed.bootstrap.learners.auto.self_training import Topic
from seedbed.bootstrap.learners.interface import Problem, Round


def prior_of(
    problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic], lessons: Sequence[Lesson]
) -> Prior:
    if problem.scratch is None:
        return learn_prior(problem, roles, topics, lessons)
    folder = problem.scratch / _key(problem, roles, topics, lessons)
    try:
        return _from_arrays(load_arrays(folder))
    except OSError, EOFError, KeyError, ValueError:  # missing or damaged
        prior = learn_prior(problem, roles, topics, lessons)
    if not prior.note:  # the next run may be able to fetch the better encoder
        delete_arrays(problem.scratch)
        save_arrays(folder, _to_arrays(prior))
    return prior


def _key(
    problem: Problem, roles: Sequence[Foothold], topics: dict[str, Topic], lessons: Sequence[Lesson]
) -> str:
    """Of everything that goes into a prior, this package's code too."""
    key = sha256(repr([lessons, problem.matcher.constraints.term_lists]).encode())
    for source in sorted(Path(__file__).parent.glob("*.py")):
        key.update(source.read_bytes())
    corpus = problem.matcher.corpus
    arrays: list[NDArray[Any]] = [
        corpus.lemma,
        corpus.label,
        corpus.edge_target,
        corpus.referent_step,
        corpus.first_step,
    ]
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
        **{f"cue_counts_{role}": counts for role, counts in enumerate(prior.cue_counts)},
        "relevance": prior.relevance,
        "vectors": prior.lexicon.vectors.astype(np.float16),
    }


def _from_arrays(arrays: dict[str, NDArray[Any]]) -> Prior:
    plain = json.loads(arrays["plain"].tobytes())
    return Prior(
        [tuple(Factor(**factor) for factor in found) for found in plain["factors"]],
        [np.array(pool, np.int64) for pool in plain["pools"]],
        [np.array(tokens, np.int64) for tokens in plain["early"]],
        [arrays[f"cue_counts_{role}"] for role in range(len(plain["pools"]))],
        [[Round(*each) for each in found] for found in plain["rounds"]],
        arrays["relevance"],
        Lexicon(plain["words"], arrays["vectors"].astype(np.float32)),
        note="",
    )
