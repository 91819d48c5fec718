"""Drops what old runs proposed and nobody saw, since a run follows every few verdicts."""

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.orm import Session

from seedbed.db import showings
from seedbed.db.models import CardRow, GateRow, ProposalRow, VerdictRow

RUNS_KEPT_WHOLE = 3


def prune(session: Session, latest_run: int) -> None:
    """Of older runs there stays each card as it was last listed, and each judged card's last proposal."""
    connection = session.connection()
    verdicts = connection.execute(select(VerdictRow.card_id, VerdictRow.parent_id, VerdictRow.checks)).all()
    judged = {card for row in verdicts for card in (row.card_id, row.parent_id)}
    query = select(ProposalRow.card_id, ProposalRow.run_id, ProposalRow.checks).order_by(ProposalRow.run_id)
    proposals = {(card, run): checks for card, run, checks in connection.execute(query)}

    kept = {(card, run) for card, run in proposals if run > latest_run - RUNS_KEPT_WHOLE}
    kept |= {card: run for card, run in proposals if card in judged}.items()
    kept |= showings.runs(session).items() & proposals.keys()
    if dropped := proposals.keys() - kept:
        which = (ProposalRow.card_id == bindparam("card"), ProposalRow.run_id == bindparam("run"))
        connection.execute(delete(ProposalRow).where(*which), [{"card": c, "run": r} for c, r in dropped])
    _delete(connection, CardRow, {card for card, _ in dropped} - {card for card, _ in kept} - judged)

    in_use = [*(row.checks for row in verdicts), *(proposals[key] for key in kept)]
    gates = {gate for checks in in_use for _, gate in checks}
    contents = connection.scalars(select(GateRow.content).where(GateRow.id.in_(gates)))
    factors = {factor for content in contents for factor in content["factors"]}
    _delete(connection, GateRow, set(connection.scalars(select(GateRow.id))) - gates - factors)


def _delete(connection: Connection, table: type[CardRow | GateRow], ids: set[str]) -> None:
    if ids:
        connection.execute(delete(table).where(table.id == bindparam("name")), [{"name": id} for id in ids])
