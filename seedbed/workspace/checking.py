"""Measuring a base's precision on facts drawn at random."""

import random
from hashlib import sha256

from pydantic import BaseModel

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.marking import marked_text
from seedbed.bootstrap.extraction.payoff import wilson_interval
from seedbed.db import settings, verdicts
from seedbed.db.ledger import Ledger
from seedbed.db.verdicts import Mark
from seedbed.workspace.exporting import Exporting, marks_on

SETTING = "spot check"
USUAL_SIZE = 50


class DrawnFact(BaseModel):
    """Kept whole, since a fact that is called wrong leaves the base but must stay in the sample."""

    id: str
    document: str
    scenario: str
    roles: dict[str, list[str]]
    sentences: list[list[tuple[str, str | None]]]
    """Each in runs, with the role of those that are fillers."""
    marks: dict[str, list[Mark]]
    is_right: bool | None = None
    entries: list[int] = []
    """The verdicts that recorded the answer."""


class SpotCheck(BaseModel):
    number: int
    unreviewed: bool
    base: str
    """Names the patterns and gates that it was drawn from."""
    population: int
    facts: list[DrawnFact]
    is_outdated: bool = False

    @property
    def answered(self) -> list[DrawnFact]:
        return [fact for fact in self.facts if fact.is_right is not None]

    @property
    def right(self) -> int:
        return sum(bool(fact.is_right) for fact in self.facts)

    @property
    def next_fact(self) -> DrawnFact | None:
        return next((fact for fact in self.facts if fact.is_right is None), None)

    @property
    def precision(self) -> float | None:
        return self.right / len(self.answered) if self.answered else None

    @property
    def interval(self) -> tuple[float, float]:
        """95%."""
        return wilson_interval(self.right, len(self.answered)) if self.answered else (0.0, 1.0)


class Checking(Exporting):
    def start_spot_check(self, size: int = USUAL_SIZE, *, unreviewed: bool = False) -> SpotCheck:
        """Draws facts to judge, in place of any earlier draw."""
        facts = self.facts(unreviewed=unreviewed)
        if not facts:
            raise SeedbedError("The base finds no facts to check. Accept some patterns first.")
        with self.ledger(writing=True) as ledger:
            number = last.number + 1 if (last := _stored(ledger)) else 1
            drawn = random.Random(number).sample(facts, min(size, len(facts)))
            check = SpotCheck(
                number=number,
                unreviewed=unreviewed,
                base=_base_name(ledger, unreviewed),
                population=len(facts),
                facts=list(map(_drawn, drawn)),
            )
            settings.put(ledger.session, SETTING, check.model_dump_json())
        return check

    def spot_check(self) -> SpotCheck | None:
        """The latest, with the answers so far."""
        with self.ledger() as ledger:
            if check := _stored(ledger):
                check.is_outdated = check.base != _base_name(ledger, check.unreviewed)
            return check

    def answer_spot_check(self, fact: str, right: bool, *, reviewer: str | None = None) -> None:
        """It marks the fact too, as `mark_fact` does."""
        with self.ledger(writing=True) as ledger:
            check = _stored(ledger)
            drawn = [each for each in check.facts if each.id == fact] if check else []
            if not check or not drawn:
                raise SeedbedError(f"Fact {fact} is not in the present check. Go on with those that are.")
            entries = [
                verdicts.append(
                    ledger.session,
                    card,
                    "note",
                    reviewer=reviewer or self.reviewer,
                    marks=[mark._replace(right=right) for mark in marks],
                ).id
                for card, marks in drawn[0].marks.items()
            ]
            for each in drawn:
                each.is_right, each.entries = right, entries
            settings.put(ledger.session, SETTING, check.model_dump_json())


def _stored(ledger: Ledger) -> SpotCheck | None:
    """An answer whose verdict was undone is no answer."""
    if not (text := settings.get(ledger.session, SETTING, "")):
        return None
    check, standing = SpotCheck.model_validate_json(text), {entry.id for entry in ledger.log}
    for fact in check.facts:
        if not standing.issuperset(fact.entries):
            fact.is_right, fact.entries = None, []
    return check


def _base_name(ledger: Ledger, unreviewed: bool) -> str:
    rules = [(card, ledger.stored_checks(card)) for card in sorted(ledger.exported(unreviewed))]
    return sha256(repr(rules).encode()).hexdigest()


def _drawn(fact: Fact) -> DrawnFact:
    return DrawnFact(
        id=fact.id,
        document=fact.document.id,
        scenario=fact.scenario,
        roles={role: [filler.name for filler in found] for role, found in fact.roles.items()},
        sentences=[marked_text(fact.document, [fact], s.start, s.end) for s in fact.sentences],
        marks=marks_on(fact, True, None),
    )
