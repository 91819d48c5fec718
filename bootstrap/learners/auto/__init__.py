"""Seedbed's own learner. docs/methods/auto.md says what it computes."""

from seedbed.bootstrap.learners.interface import Outcome, Problem

OPTIONS = {"strictness": 0.5}


def learn(problem: Problem) -> list[Outcome]:
    from seedbed.bootstrap.learners.auto.pairs import learn_pairs

    return [learn_pairs(start, problem) for start in problem.starts]
