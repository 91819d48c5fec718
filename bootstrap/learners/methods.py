"""The methods by name. Each is a module with a `learn` function, and `OPTIONS` if it has any."""

from dataclasses import replace
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from seedbed.bootstrap.errors import SeedbedError, choices

if TYPE_CHECKING:
    from seedbed.bootstrap.learners.interface import Options, Outcome, Problem, Start

METHODS = {
    "auto": "Learns what extracts best from any seeds, and from every verdict.",
    "exdisco": "Grows patterns and relevant documents from each other.",
    "essence": "Starts from keywords alone, and generalises their contexts through WordNet.",
    "dipre": "Finds the exact wordings that known pairs stand in.",
    "snowball": "Finds wordings like those of known pairs, and weighs each pair that they give.",
    "autoslog-ts": "Ranks patterns by how they favour the documents marked relevant.",
}
DEFAULT_METHOD = "auto"


def options_of(method: str, chosen: Options | None = None) -> Options:
    defaults: Options = getattr(_module(method), "OPTIONS", {})
    for name in set(chosen or ()) - set(defaults):
        raise SeedbedError(
            f"{method} has no option {name}. {choices(name, defaults) if defaults else ''}".strip()
        )
    return {**defaults, **(chosen or {})}


def learn(method: str, problem: Problem) -> list[Outcome]:
    """Whatever the method, the seeds are among the proposals, and nothing rejected is."""
    import scipy.linalg  # noqa: F401  (SciPy has a BLAS of its own, and the limit reaches only those loaded)
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1, "blas"):  # threads slow products this small, and badly so on a busy machine
        outcomes = _module(method).learn(replace(problem, options=options_of(method, problem.options)))
    return [_completed(outcome, start) for start, outcome in zip(problem.starts, outcomes, strict=True)]


def _module(method: str) -> ModuleType:
    if method not in METHODS:
        raise SeedbedError(f"There is no method {method}. {choices(method, METHODS)}")
    return import_module(f"{__package__}.{method.replace('-', '_')}")


def _completed(outcome: Outcome, start: Start) -> Outcome:
    from seedbed.bootstrap.learners.interface import Proposal

    proposals = {}
    for pattern, seed in start.seeding.patterns.items():
        support = len(set(start.seeding.matches(pattern).documents))
        proposals[pattern] = Proposal(start.name, pattern, 0, support, 1.0, (seed,), priority=None)
    proposals |= {proposal.pattern: proposal for proposal in reversed(outcome.proposals)}
    for rule in start.rejected:
        proposals.pop(rule.pattern, None)
    return replace(outcome, proposals=sorted(proposals.values(), key=lambda p: (p.round, str(p.pattern))))
