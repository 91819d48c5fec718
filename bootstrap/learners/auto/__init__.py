"""Seedbed's own learner. docs/methods/auto.md says what it computes."""

from dataclasses import replace

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners import methods
from seedbed.bootstrap.learners.auto.footholds import footholds_of
from seedbed.bootstrap.learners.auto.single_roles import learn_roles
from seedbed.bootstrap.learners.interface import Outcome, Problem, Start

OPTIONS = {"strictness": 0.5}
WITHOUT_ROLES = "exdisco"


def learn(problem: Problem) -> list[Outcome]:
    """Known pairs teach their two roles together. Other roles are learned one at a time."""
    if not 0 <= problem.options["strictness"] <= 1:
        raise SeedbedError("strictness runs from 0, for the most facts, to 1, for the surest. Try 0.7.")
    roles = [
        role
        for start in problem.starts
        for role in list(footholds_of(start))[2 if start.seeding.scenario.pairs else 0 :]
        if len(role.tokens)
    ]
    by_role = learn_roles(problem, roles) if roles else {}
    rest = [
        s
        for s in problem.starts
        if not s.seeding.scenario.pairs and (s.name not in by_role or not s.seeding.scenario.roles)
    ]
    # With no role to learn there is nothing to gate. A reviewer's roles on these cards start the next run.
    plain = methods.learn(WITHOUT_ROLES, replace(problem, starts=rest, options={})) if rest else []
    by_shape = {start.name: outcome for start, outcome in zip(rest, plain, strict=True)}
    return [
        _joined(_by_pair(start, problem), by_role.get(start.name), by_shape.get(start.name))
        for start in problem.starts
    ]


def _by_pair(start: Start, problem: Problem) -> Outcome | None:
    if not start.seeding.scenario.pairs:
        return None
    from seedbed.bootstrap.learners.auto.pairs import learn_pairs

    return learn_pairs(start, problem)


def _joined(*outcomes: Outcome | None) -> Outcome:
    found = [outcome for outcome in outcomes if outcome]
    proposals = [proposal for outcome in found for proposal in outcome.proposals]
    return replace(found[0], proposals=proposals, notes=[note for outcome in found for note in outcome.notes])
