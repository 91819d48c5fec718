"""How far the work has come, and where each pattern stands."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, get_args

from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.patterns.english import english
from seedbed.db import changes, documents, runs, seeds
from seedbed.db.ledger import Evidence
from seedbed.db.verdicts import DECISIONS, Entry
from seedbed.workspace.core import Core

type Step = Literal["add", "seed", "learn", "review", "export"]


@dataclass(frozen=True)
class Tally:
    """A scenario's cards."""

    scenario: str
    waiting: int
    accepted: int
    rejected: int


@dataclass(frozen=True)
class Record:
    """A card without its examples, and what has been said of it."""

    rule: Rule
    english: str
    evidence: Evidence | None
    history: list[Entry]
    """Oldest first."""

    @property
    def opinions(self) -> dict[str, str]:
        """Each reviewer's last word. Editing a card into another is rejecting it."""
        return {
            entry.reviewer: entry.kind if entry.card == self.rule.id else "reject"
            for entry in self.history
            if entry.kind in DECISIONS
        }

    @property
    def is_disputed(self) -> bool:
        return len(set(self.opinions.values())) > 1


class Overview(Core):
    def document_count(self) -> int:
        if not self.exists:
            return 0
        with self.database.reading() as session:
            return changes.document_count(session)

    def missing_step(self, *, before: Step = "review") -> Step | None:
        """The first step that has never been taken."""
        taken = [bool(self.document_count())]
        if self.exists:
            with self.database.reading() as session:
                taken += [bool(seeds.latest_id(session)), bool(runs.latest_id(session))]
        steps = get_args(Step.__value__)
        return next(
            (s for s, done in zip(steps[: steps.index(before)], taken, strict=False) if not done), None
        )

    def next_step(self) -> Step:
        if missing := self.missing_step():
            return missing
        if self.has_unlearned_seeds():
            return "learn"
        return "review" if any(tally.waiting for tally in self.tallies()) else "export"

    def has_unlearned_seeds(self) -> bool:
        with self.database.reading() as session:
            return changes.has_unlearned_seeds(session)

    def verdicts_since_learning(self) -> int:
        with self.database.reading() as session:
            return changes.decisions_since_last_run(session)

    def tallies(self) -> list[Tally]:
        """For the scenarios in force, and any other that has judged cards."""
        with self.ledger() as ledger:
            counts = Counter[tuple[str, str]]((ledger.cards[c].scenario, "waiting") for c in ledger.waiting())
            counts.update(
                (ledger.cards[card].scenario, entry.kind)
                for card, entry in ledger.decisions.items()
                if entry.card == card
            )
        in_force = self.seeds()
        names = dict.fromkeys([*(in_force.scenarios if in_force else ()), *(name for name, _ in counts)])
        return [Tally(n, counts[n, "waiting"], counts[n, "accept"], counts[n, "reject"]) for n in names]

    def records(self) -> list[Record]:
        """Every current card: the judged ones, the queue in its order, and the rest."""
        roles = self.roles()
        with self.ledger() as ledger:
            ids = dict.fromkeys([*ledger.decisions, *ledger.waiting(), *ledger.current()])
            rules = [ledger.rule(card, gated=False) for card in ids]
            return [
                Record(
                    r,
                    english(r.pattern, roles[r.scenario]),
                    ledger.evidence(r.id),
                    ledger.history.get(r.id, []),
                )
                for r in rules
            ]

    def edition(self) -> Hashable:
        """Changes whenever the documents, seeds, cards or marks do, so that a caller may keep results."""
        with self.ledger() as ledger:
            known = tuple(documents.known(ledger.session).items())
            return (
                changes.latest_ids(ledger.session),
                hash(known),
                hash((*ledger.exported(True), *ledger.waiting())),
            )
