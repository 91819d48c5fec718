"""Showing cards, and recording what reviewers say of them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.rules import Rule, apply_rules
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.db import cards, verdicts
from seedbed.db.ledger import Evidence, Ledger
from seedbed.db.verdicts import DECISIONS, Entry, Mark
from seedbed.workspace.cards import Card, example_id, read_example_id, sample
from seedbed.workspace.core import Core
from seedbed.workspace.verdict_file import Verdict, read_verdicts


class Reviewing(Core):
    def queue(self, limit: int = 10, *, scenario: str | None = None) -> list[Card]:
        """The cards to review next, best first."""
        with self.ledger() as ledger:
            if not ledger.run:
                raise SeedbedError("Nothing has been learned yet. Run `seedbed learn seeds.toml` first.")
            waiting = self._of_scenario(ledger, ledger.waiting(), scenario)
            found: list[Card] = []
            for batch in batches(waiting, limit, lambda _: 1):
                found += [card for card in self._cards(ledger, batch) if card.examples]
                if len(found) >= limit:
                    break
            return found[:limit]

    def cards(self, ids: Sequence[str] | None = None, *, scenario: str | None = None) -> list[Card]:
        """By default all that the latest run proposed or a reviewer settled."""
        with self.ledger() as ledger:
            return self._cards(
                ledger, self._of_scenario(ledger, ledger.current(), scenario) if ids is None else ids
            )

    def show(self, rules: Sequence[tuple[Rule, Evidence | None]]) -> list[Card]:
        """Any rules as cards. The examples are drawn from just what each would extract."""
        matcher, roles, scenarios = self.matcher(), self.roles(), self.scenarios()
        found = []
        for (rule, evidence), hits in zip(
            rules, apply_rules([r for r, _ in rules], matcher, roles), strict=True
        ):
            hits = hits.where(hits.matches.is_evidence)
            examples = {example_id(hit): hit for hit in self.read(hits.where(sample(hits)), matcher)}
            documents = len(set(hits.matches.documents.tolist()))
            found.append(
                Card(rule, scenarios[rule.scenario].roles, evidence, len(hits.matches), documents, examples)
            )
        return found

    def judge(self, given: str | Path | Iterable[Verdict]) -> int:
        """Records verdicts, or a file of them: all, or none if any is wrong. Returns how many were new."""
        placed = (
            read_verdicts(Path(given))
            if isinstance(given, str | Path)
            else {f"Verdict {number}": verdict for number, verdict in enumerate(given, 1)}
        )
        last_words = {(v.card, v.reviewer): place for place, v in placed.items() if v.verdict in DECISIONS}
        recorded = 0
        with self.ledger(writing=True) as ledger:
            for place, verdict in placed.items():
                if verdict.verdict not in DECISIONS or last_words[verdict.card, verdict.reviewer] == place:
                    try:
                        recorded += self._record(ledger, verdict)
                    except SeedbedError as error:
                        raise SeedbedError(f"{place}: {error} Nothing was recorded.") from None
        return recorded

    def accept(self, card: str, *, roles: dict[str, str | None] | None = None) -> None:
        self.judge([Verdict(card=card, verdict="accept", roles=roles)])

    def reject(self, card: str) -> None:
        self.judge([Verdict(card=card, verdict="reject")])

    def undo(self, *, reviewer: str | None = None) -> Entry | None:
        """Takes back this reviewer's last verdict, and returns it."""
        reviewer = reviewer or self.reviewer
        with self.ledger(writing=True) as ledger:
            last = next((entry for entry in reversed(ledger.log) if entry.reviewer == reviewer), None)
            if last:
                verdicts.append(ledger.session, last.card, "undo", reviewer=reviewer, undoes=last.id)
            return last

    def verdicts(self) -> list[Entry]:
        """Oldest first, less those undone."""
        with self.ledger() as ledger:
            return ledger.log

    def _of_scenario(self, ledger: Ledger, ids: list[str], scenario: str | None) -> list[str]:
        if scenario is not None and scenario not in self.scenarios():
            raise SeedbedError(f"There is no scenario {scenario}. {choices(scenario, self.scenarios())}")
        return [card for card in ids if scenario in (None, ledger.cards[card].scenario)]

    def _cards(self, ledger: Ledger, ids: Sequence[str]) -> list[Card]:
        return self.show([(ledger.rule(card), ledger.evidence(card)) for card in ids])

    def _record(self, ledger: Ledger, verdict: Verdict) -> bool:
        shown = ledger.rule(verdict.card, gated=False)
        pattern = self._as_judged(shown, verdict)
        is_edit = pattern != shown.pattern and verdict.verdict == "accept"
        card = cards.ids(ledger.session, shown.scenario, [pattern])[0] if is_edit else shown.id
        marks = _marks(verdict, pattern if is_edit else shown.pattern, shown.pattern)
        reviewer = verdict.reviewer or self.reviewer
        said = (card, verdict.verdict, marks, verdict.comment, reviewer)
        earlier = [e for e in ledger.log if shown.id in (e.card, e.parent) and e.reviewer == reviewer]
        earlier = [e for e in earlier if (e.kind in DECISIONS) == (verdict.verdict in DECISIONS)]
        if verdict.verdict != "skip" and any(
            said == (e.card, e.kind, e.marks, e.comment, e.reviewer) for e in earlier[-1:]
        ):
            return False
        checks = [
            check
            for check in ledger.stored_checks(shown.id, verdict.run)
            if set(check[0]) <= set(pattern.nodes)
        ]
        verdicts.append(
            ledger.session,
            card,
            verdict.verdict,
            reviewer=reviewer,
            parent=shown.id if is_edit else None,
            checks=checks,
            marks=marks,
            comment=verdict.comment,
        )
        return True

    def _as_judged(self, shown: Rule, verdict: Verdict) -> Pattern:
        """The card's pattern, with the reviewer's edit and roles."""
        if not verdict.pattern and not verdict.roles:
            return shown.pattern
        pattern = parse(verdict.pattern) if verdict.pattern else shown.pattern
        for slot in (verdict.roles or {}).keys() - pattern.nodes.keys():
            raise SeedbedError(
                f"`{pattern}` has no slot {slot}. {choices(slot, pattern.slots or pattern.nodes)}"
            )
        pattern = pattern.with_roles({slot: role or "" for slot, role in (verdict.roles or {}).items()})
        return self.vocabulary(shown.scenario).pattern(pattern)


def _marks(verdict: Verdict, judged: Pattern, shown: Pattern) -> tuple[Mark, ...]:
    """Each example's fillers take the roles that the reviewer gave their slots."""
    found = []
    for name, right in (verdict.examples or {}).items():
        digest, spans = read_example_id(name, [*shown.nodes, *judged.nodes])
        fillers = tuple(
            (judged.outputs[slot], *span) for slot, span in spans.items() if slot in judged.outputs
        )
        found.append(Mark(digest, fillers, right))
    return tuple(found)
