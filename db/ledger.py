"""Where every card stands, given the latest run and all verdicts."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import Row, select
from sqlalchemy.orm import Session

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.rules import Rule, Standing
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.patterns.notation import parse
from seedbed.db import cards, runs, showings, verdicts
from seedbed.db.models import CardRow, ProposalRow
from seedbed.db.verdicts import Entry, Mark

UNMEASURED_CONFIDENCE = 0.5


class Evidence(NamedTuple):
    """What a run said of a card."""

    run: int
    round: int
    support: float
    precision: float
    because: Sequence[str]
    priority: float | None
    kept: bool
    checks: list[Any]


class Ledger:
    """A view for one transaction."""

    def __init__(self, session: Session, gates: cards.Gates, log: verdicts.Log) -> None:
        self.session = session
        self.gates = gates
        self.run = runs.latest_id(session)
        self.log = log.entries(session)
        self.decisions = verdicts.decisions(self.log)

    @cached_property
    def cards(self) -> dict[str, Row[Any]]:
        return {row.id: row for row in self.session.execute(select(CardRow.__table__))}

    @cached_property
    def history(self) -> dict[str, list[Entry]]:
        """By card, the entries that judged it or edited it into another, oldest first."""
        found: dict[str, list[Entry]] = {}
        for entry in self.log:
            for card in filter(None, (entry.card, entry.parent)):
                found.setdefault(card, []).append(entry)
        return found

    @cached_property
    def shown(self) -> dict[str, int]:
        """By card, the run whose version of it was last listed."""
        return showings.runs(self.session)

    @cached_property
    def proposed(self) -> dict[str, Evidence]:
        """By the latest run."""
        return dict(self._evidence(ProposalRow.run_id == self.run))

    def evidence(self, card: str, run: int | None = None) -> Evidence | None:
        """From the last run that proposed the card or the one it was edited from, up to `run` if given."""
        if card in self.proposed and run in (None, self.run):
            return self.proposed[card]
        lineage = [card]
        for each in lineage:
            if found := list(
                self._evidence(ProposalRow.card_id == each, ProposalRow.run_id <= (run or self.run))
            ):
                return found[-1][1]
            parents = [e.parent for e in self.history.get(each, ()) if e.card == each and e.parent]
            lineage += [parent for parent in parents[-1:] if parent not in lineage]
        return None

    def standing(self, card: str) -> Standing:
        if decision := self.decisions.get(card):
            return "accepted" if decision.kind == "accept" and decision.card == card else "rejected"
        return "seed" if card in self.proposed and self.proposed[card].round == 0 else "unreviewed"

    def current(self) -> list[str]:
        """The cards that the latest run proposed or a reviewer settled."""
        return list(dict.fromkeys([*self.proposed, *self.decisions]))

    def waiting(self) -> list[str]:
        """Best first, and the skipped ones last."""
        skipped = {entry.card: entry.id for entry in self.log if entry.kind == "skip"}
        priorities = {c: e.priority for c, e in self.proposed.items() if e.priority is not None}
        unsettled = priorities.keys() - self.decisions.keys()
        return sorted(unsettled, key=lambda card: (skipped.get(card, 0), -priorities[card], card))

    def exported(self, unreviewed: bool) -> list[str]:
        kept = {card for card, evidence in self.proposed.items() if unreviewed and evidence.kept}
        return [
            card
            for card in self.current()
            if (standing := self.standing(card)) in ("seed", "accepted")
            or (standing == "unreviewed" and card in kept)
        ]

    def stored_checks(self, card: str, run: int | None = None) -> list[Any]:
        """An accepted card keeps the gates that its reviewer saw. A later run can only add its own."""
        decision = self.decisions.get(card)
        if decision is None or decision.card != card:
            evidence = self.evidence(card, run)
            return evidence.checks if evidence else []
        later = self.proposed[card].checks if card in self.proposed else []
        return [*decision.checks, *(check for check in later if check not in decision.checks)]

    def checks_seen(self, card: str, run: int | None) -> list[Any]:
        """The gates that a reviewer saw on the card of that run, or else where it was last listed."""
        run = run or self.shown.get(card)
        seen = self.stored_checks(card, run)
        if not seen and self.stored_checks(card) and not self.evidence(card, run):
            raise SeedbedError(
                f'Card {card} is not kept as run {run} had it. Look at it again, or take "run" out.'
            )
        return seen

    def rule(self, card: str, *, gated: bool = True) -> Rule:
        if card not in self.cards:
            raise SeedbedError(f"There is no card {card}. `seedbed queue` lists the cards and their ids.")
        evidence = self.evidence(card)
        confidence = evidence.precision if evidence else UNMEASURED_CONFIDENCE
        marks = [mark.right for mark in self.marks.get(card, ())]
        confidence = (2 * confidence + sum(marks)) / (2 + len(marks))  # the estimate counts as two examples
        checks = self.checks(self.stored_checks(card)) if gated else ()
        row = self.cards[card]
        return Rule(card, row.scenario, parse(row.pattern), self.standing(card), confidence, checks)

    def checks(self, stored: Iterable[Any]) -> tuple[Check, ...]:
        return tuple(Check(tuple(slots), self.gates.get(self.session, name)) for slots, name in stored)

    @cached_property
    def marks(self) -> dict[str, list[Mark]]:
        """By card, the last word on each example."""
        found: dict[str, list[Mark]] = {}
        for card, mark in self.marks_in_order:
            found.setdefault(card, []).append(mark)
        return found

    @cached_property
    def marks_in_order(self) -> list[tuple[str, Mark]]:
        """The same with their cards, in the order in which the examples were first marked."""
        latest = {(entry.card, *mark[:2]): (entry.card, mark) for entry in self.log for mark in entry.marks}
        return list(latest.values())

    def _evidence(self, *conditions: Any) -> Iterable[tuple[str, Evidence]]:
        query = (
            select(ProposalRow.__table__).where(*conditions).order_by(ProposalRow.run_id, ProposalRow.card_id)
        )
        return ((card, Evidence(run, *rest)) for run, card, *rest in self.session.execute(query))
