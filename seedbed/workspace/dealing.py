"""Reviewing one card at a time."""

from collections.abc import Collection
from typing import Literal

from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.db import verdicts
from seedbed.db.runs import Run
from seedbed.workspace.cards import Card, read_example_id
from seedbed.workspace.filtering import Filtering
from seedbed.workspace.learning import Learning
from seedbed.workspace.reviewing import Reviewing
from seedbed.workspace.verdict_file import Verdict


class Dealing(Filtering, Learning, Reviewing):
    def next_card(
        self, scenario: str | None = None, *, besides: Collection[str] = (), ready: Card | None = None
    ) -> Card | None:
        """The head of the queue. `besides` are the cards that others hold, which come last.

        `ready` is a card that was made ahead of time. It is used if it is still the one.
        """
        with self.ledger() as ledger:
            run, waiting = ledger.run, self._of_scenario(ledger, ledger.waiting(), scenario)
        for name in sorted(waiting, key=besides.__contains__):
            if ready and ready.evidence and (ready.id, ready.evidence.run) == (name, run):
                return ready
            if (card := self.cards([name])[0]).examples:
                return card
        return None

    def is_current(self, card: Card) -> bool:
        """False if it has been judged, or its scenario's roles have changed, since it was dealt."""
        roles = self.scenarios()[card.rule.scenario].roles
        with self.ledger() as ledger:
            return ledger.standing(card.id) == card.rule.standing and roles == card.roles

    def pattern_of(self, card: str) -> Pattern:
        with self.ledger() as ledger:
            return ledger.rule(card, gated=False).pattern

    def wrong_examples(self, card: Card) -> list[str]:
        """The ids of its examples that stand marked wrong."""
        with self.ledger() as ledger:
            marks = ledger.marks.get(card.id, [])
        wrong = [(m.digest, {filler[1:] for filler in m.fillers}) for m in marks if not m.right]
        places = {name: read_example_id(name, list(card.pattern.nodes)) for name in card.examples}
        return [name for name, (digest, spans) in places.items() if (digest, set(spans.values())) in wrong]

    def judge_card(
        self,
        card: Card,
        verdict: Literal["accept", "reject", "skip"],
        *,
        edited: Card | None = None,
        wrong: Collection[str] = (),
        comment: str = "",
        reviewer: str | None = None,
    ) -> None:
        """Judges a card just as it was seen, whatever was learned since.

        Accepting it calls its examples right, but for those in `wrong`. Only then does an edit count.
        """
        seen = edited if edited and verdict == "accept" else card
        marks = {name: name not in wrong for name in seen.examples if name in wrong or verdict == "accept"}
        said = Verdict(
            card=card.id,
            verdict=verdict,
            examples=marks,
            pattern=None if seen.pattern == card.pattern else str(seen.pattern),
            comment=comment,
            reviewer=reviewer,
            run=card.evidence.run if card.evidence else None,
        )
        self.judge([said])

    def take_back(self, entries: Collection[int], *, reviewer: str | None = None) -> int:
        """Undoes these verdicts, by their ids in `verdicts()`. Returns how many still stood."""
        with self.ledger(writing=True) as ledger:
            standing = [entry for entry in ledger.log if entry.id in entries]
            for entry in standing:
                verdicts.append(
                    ledger.session, entry.card, "undo", reviewer=reviewer or self.reviewer, undoes=entry.id
                )
        return len(standing)

    def learn_again(self) -> Run:
        """With the method, options and filters of the last run."""
        if not (runs := self.runs()):
            return self.learn()
        own = self.filter(preview=True, reset=True)
        filters = [each for each in self.filter(preview=True) if each not in own]
        run = self.learn(method=runs[-1].method, options=runs[-1].options)
        for each in filters:
            if any(report.scenario == each.scenario for report in run.reports):
                self.filter(
                    min_support=each.min_support, min_precision=each.min_precision, scenario=each.scenario
                )
        return run
