"""Runs of a learner, and what each proposed."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from seedbed.bootstrap.learners.interface import Options, Proposal, Round
from seedbed.db import cards
from seedbed.db.models import ProposalRow, RelevanceRow, RunRow
from seedbed.db.pruning import prune


@dataclass(frozen=True)
class Report:
    """How a run went for one scenario."""

    scenario: str
    proposed: int
    kept: int
    stopped: str
    unmatched_seeds: Sequence[str]
    rounds: Sequence[Round]
    notes: Sequence[str]


@dataclass(frozen=True)
class Run:
    id: int
    method: str
    options: Options
    reports: Sequence[Report]
    time: datetime


def save(session: Session, seeds_id: int, method: str, options: Options, reports: Sequence[Report]) -> Run:
    row = RunRow(seeds_id=seeds_id, method=method, options=dict(options), reports=list(map(asdict, reports)))
    session.add(row)
    session.execute(delete(RelevanceRow))
    session.flush()
    prune(session, row.id)
    return _value(row)


def save_findings(
    session: Session, run: Run, scenario: str, proposals: Sequence[Proposal], relevance: Mapping[str, float]
) -> None:
    session.add(RelevanceRow(scenario=scenario, by_digest=relevance))
    cards.save_gates(session, (check for proposal in proposals for check in proposal.checks))
    ids = cards.ids(session, scenario, [proposal.pattern for proposal in proposals])
    rows = [
        {
            "run_id": run.id,
            "card_id": card,
            "round": proposal.round,
            "support": float(proposal.support),
            "precision": float(proposal.precision),
            "because": list(proposal.because),
            "priority": None if proposal.priority is None else float(proposal.priority),
            "kept": bool(proposal.kept),
            "checks": cards.stored_checks(proposal.checks),
        }
        for card, proposal in zip(ids, proposals, strict=True)
    ]
    if rows:
        session.execute(insert(ProposalRow).execution_options(render_nulls=True), rows)


def every(session: Session) -> list[Run]:
    return [_value(row) for row in session.scalars(select(RunRow).order_by(RunRow.id))]


def latest_id(session: Session) -> int:
    return session.scalar(select(func.max(RunRow.id))) or 0


def relevance(session: Session) -> dict[str, dict[str, float]]:
    """By scenario, then by digest."""
    return {row.scenario: row.by_digest for row in session.scalars(select(RelevanceRow))}


def _value(row: RunRow) -> Run:
    reports = [
        Report(**{**found, "rounds": [Round(*each) for each in found["rounds"]]}) for found in row.reports
    ]
    return Run(row.id, row.method, row.options, reports, row.time)
