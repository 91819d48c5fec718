"""Cards that came from another workspace's base. No learner proposes them, so each run inherits them."""

import json
from collections.abc import Iterable, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from seedbed.bootstrap.extraction.base import Mistake
from seedbed.bootstrap.learners.interface import Proposal
from seedbed.db import cards, settings
from seedbed.db.models import ProposalRow


def save(session: Session, run: int, scenario: str, proposals: Sequence[Proposal]) -> list[str]:
    """Adds them to the run, and returns their cards."""
    cards.save_gates(session, (check for proposal in proposals for check in proposal.checks))
    ids = cards.ids(session, scenario, [proposal.pattern for proposal in proposals])
    rows = [
        ProposalRow(
            card_id=card,
            round=proposal.round,
            support=proposal.support,
            precision=proposal.precision,
            because=list(proposal.because),
            priority=proposal.priority,
            kept=proposal.kept,
            checks=cards.stored_checks(proposal.checks),
        )
        for card, proposal in zip(ids, proposals, strict=True)
    ]
    _add(session, run, rows)
    settings.put(session, "imported", json.dumps(sorted({*_cards(session), *ids})))
    return ids


def carry(session: Session, run: int) -> None:
    """Call it once a run's own findings are saved."""
    if imported := _cards(session):
        before = session.scalar(
            select(ProposalRow.run_id).where(ProposalRow.run_id < run).order_by(ProposalRow.run_id.desc())
        )
        _add(session, run, [row for row in _rows(session, before).values() if row.card_id in imported])


def mistakes(session: Session) -> set[Mistake]:
    stored = json.loads(settings.get(session, "imported_mistakes", "[]"))
    return {Mistake(scenario, digest, tuple(map(tuple, fillers))) for scenario, digest, fillers in stored}


def save_mistakes(session: Session, found: Iterable[Mistake]) -> None:
    settings.put(session, "imported_mistakes", json.dumps(sorted({*mistakes(session), *found})))


def _add(session: Session, run: int, rows: Sequence[ProposalRow]) -> None:
    """What the run says of a card stands if it is a seed, or if it keeps the card and asks about it."""
    own = _rows(session, run)
    for row in rows:
        found = own.get(row.card_id)
        if not found or (found.round and (not found.kept or found.priority is None)):
            values = {column.name: getattr(row, column.name) for column in ProposalRow.__table__.columns}
            session.merge(ProposalRow(**values | {"run_id": run}))


def _rows(session: Session, run: int | None) -> dict[str, ProposalRow]:
    return {row.card_id: row for row in session.scalars(select(ProposalRow).where(ProposalRow.run_id == run))}


def _cards(session: Session) -> set[str]:
    return set(json.loads(settings.get(session, "imported", "[]")))
