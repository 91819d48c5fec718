"""Learns roles one at a time: a gate that knows the role's fillers, and readable cards that lead to them."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints
from seedbed.bootstrap.extraction.rules import Hits
from seedbed.bootstrap.gates.gate import Check, Factor, Gate
from seedbed.bootstrap.learners.auto.cards import Catch
from seedbed.bootstrap.learners.auto.feedback import Taught, corrections
from seedbed.bootstrap.learners.auto.footholds import Foothold
from seedbed.bootstrap.learners.auto.lessons import Lesson, digested, lessons
from seedbed.bootstrap.learners.auto.pool import Pool
from seedbed.bootstrap.learners.auto.prior import MOST_ROUNDS, Prior
from seedbed.bootstrap.learners.auto.prior_store import prior_of
from seedbed.bootstrap.learners.auto.probes import probes
from seedbed.bootstrap.learners.auto.self_training import Topic
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Round, Start

BAR = -0.85
"""The log-odds that a filler must reach. F1 peaks where the least confidence is about half of it."""
LENIENT_BAR = -2.1
"""For a pattern that is mostly right by its wording alone."""


def learn_roles(problem: Problem, roles: Sequence[Foothold]) -> dict[str, Outcome]:
    """By scenario."""
    starts = {start.name: start for start in problem.starts if any(r.scenario == start.name for r in roles)}
    prior = prior_of(
        problem, roles, {name: _topic(start) for name, start in starts.items()}, digested(starts.values())
    )
    problem.progress("Weighing the verdicts", 0, None)
    pool = Pool(problem.matcher, prior, starts.values())
    judged = {name: pool.judged(start) for name, start in starts.items()}
    taught = [lesson for name, start in starts.items() for lesson in lessons(start, judged[name])]
    factors = _factors(pool, roles, prior, taught)
    catches, cards = [], []
    for number, role in enumerate(roles):
        start, tokens = starts[role.scenario], prior.pools[number]
        gate, lenient = (_gate(factors[number], bar, problem) for bar in (BAR, LENIENT_BAR))
        counts = dict(prior.cue_counts[number].T.tolist())
        passed, confidence = pool.passing(lenient, tokens)
        catches.append(
            Catch(start, role.role, gate, lenient, passed, confidence, prior.early[number], counts)
        )
        cards.append(list(catches[-1].proposals(judged[start.name], prior.lexicon)))
        if all(card.priority is None for card in cards[-1]):
            failed = np.setdiff1d(tokens, pool.passing(gate, tokens)[0])
            cards[-1] += probes(start, role.role, failed, pool.log_odds(gate, failed), counts)
    outcomes = {}
    for name, start in starts.items():
        own = [number for number, role in enumerate(roles) if role.scenario == name]
        proposals = [card for number in own for card in cards[number]]
        proposals += _regated(start, judged[name], {catches[number].role: catches[number] for number in own})
        rounds = np.mean([prior.rounds[number] for number in own], axis=0).tolist()
        outcomes[name] = Outcome(
            proposals,
            _relevance(start, prior.relevance[own]),
            stopped="a round found much the same facts as the one before"
            if len(rounds) < MOST_ROUNDS
            else f"the facts had not settled after {MOST_ROUNDS} rounds, and more rounds would drift",
            rounds=[Round(int(number), precision, coverage) for number, precision, coverage in rounds],
            notes=[prior.note] if prior.note else [],
        )
    return outcomes


def _topic(start: Start) -> Topic:
    corpus, density = start.seeding.matcher.corpus, start.seeding.density.copy()
    hits = np.concatenate([np.zeros(0, np.int64), *start.seeding.hits.values()])
    for document, relevant in start.relevant.items():
        density[document] = relevant
    return Topic(density, np.unique(corpus.sentence_of(hits)))


def _factors(
    pool: Pool, roles: Sequence[Foothold], prior: Prior, found: list[Lesson]
) -> list[tuple[Factor, ...]]:
    """Each role's, with what the verdicts add."""
    taught = Taught.of(found, roles, pool.tokens)
    if not len(taught.rows):
        return prior.factors
    odds = np.column_stack([pool.log_odds(Gate(factors, 0), pool.tokens) for factors in prior.factors])
    corrected = corrections(pool.sight, odds, taught, roles, prior.lexicon)
    return [(*factors, factor) for factors, factor in zip(prior.factors, corrected, strict=True)]


def _gate(factors: tuple[Factor, ...], bar: float, problem: Problem) -> Gate:
    strictness = problem.options["strictness"]
    odds = np.exp(bar) * strictness
    return Gate(factors, round(float(odds / (odds + 1 - strictness)), 3))


def _regated(start: Start, judged: Sequence[Hits], catches: Mapping[str, Catch]) -> Iterator[Proposal]:
    """The seeds, and the accepted cards that had gates, under the latest ones."""
    gated = {
        hits.rule.pattern: hits.matches
        for hits in judged
        if hits.rule.standing == "accepted" and hits.rule.checks
    }
    for pattern, citation in start.trusted.items():
        is_seed = pattern in start.seeding.patterns
        slots = {slot: catches[role] for slot, role in pattern.roles.items() if role in catches}
        if slots and (is_seed or pattern in gated):
            matches = start.seeding.matches(pattern) if is_seed else gated[pattern]
            every = start.seeding.matches(pattern)
            gates = {slot: catch.gate_for(every.column(slot)) for slot, catch in slots.items()}
            chance = np.min(
                [_chance(slots[slot], gate, matches.column(slot)) for slot, gate in gates.items()], axis=0
            )
            yield Proposal(
                start.name,
                pattern,
                round=0 if is_seed else 1,
                support=len(np.unique(matches.documents[chance > 0])),
                precision=float(chance[chance > 0].mean()) if chance.any() else 0.5,
                because=(citation,) if is_seed else tuple(start.seeding.hits)[:1],
                priority=None,
                checks=tuple(Check((slot,), gate) for slot, gate in gates.items()),
            )


def _chance(catch: Catch, gate: Gate, tokens: Ints) -> Floats:
    """0 for those that do not pass."""
    known = dict(zip(catch.tokens.tolist(), catch.confidence.tolist(), strict=True))
    chance = np.array([known.get(token, 0.0) for token in tokens.tolist()])
    return chance * (chance >= gate.threshold)


def _relevance(start: Start, by_role: Floats) -> Floats:
    relevance = (by_role.max(axis=0) + by_role.mean(axis=0)) / 2
    for document, relevant in start.relevant.items():
        relevance[document] = relevant
    return relevance
