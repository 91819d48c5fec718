"""Showing cards, and recording what reviewers say of them."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.rules import Rule, apply_rules
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.db import cards, settings, showings, verdicts
from seedbed.db.ledger import Evidence, Ledger
from seedbed.db.verdicts import Entry, Mark
from seedbed.workspace.cards import Card, example_id, read_example_id, sample
from seedbed.workspace.core import Core
from seedbed.workspace.verdict_file import Verdict, opening_digests, read_verdicts

JUDGED_FILE = "judged file "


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
            unrecorded = _unrecorded(found[:limit], ledger)
        self._record_showing(unrecorded)
        return found[:limit]

    def cards(self, ids: Sequence[str] | None = None, *, scenario: str | None = None) -> list[Card]:
        """By default all that the latest run proposed or a reviewer settled."""
        with self.ledger() as ledger:
            ids = self._of_scenario(ledger, ledger.current(), scenario) if ids is None else ids
            found = self._cards(ledger, ids)
            unrecorded = _unrecorded(found, ledger)
        self._record_showing(unrecorded)
        return found

    def show(self, rules: Sequence[tuple[Rule, Evidence | None]]) -> list[Card]:
        """Any rules as cards. The examples are drawn from just what each would extract."""
        matcher, scenarios = self.matcher(), self.scenarios()
        matched = apply_rules([rule for rule, _ in rules], matcher, self.roles())
        matched = [hits.where(hits.matches.is_evidence) for hits in matched]
        samples = self._read_all([hits.where(sample(hits)) for hits in matched], matcher)
        return [
            Card(
                rule,
                scenarios[rule.scenario].roles,
                evidence,
                matches=len(hits.matches),
                documents=len(set(hits.matches.documents.tolist())),
                examples={example_id(hit): hit for hit in examples},
            )
            for (rule, evidence), hits, examples in zip(rules, matched, samples, strict=True)
        ]

    def judge(self, given: str | Path | Iterable[Verdict], *, again: bool = False) -> int:
        """Records verdicts, or a file of them: all, or none if any is wrong. Returns how many were new.

        A file that was recorded before, or has only grown since, does not overrule what was said in between,
        unless you ask for it `again`.
        """
        if isinstance(given, str | Path):
            placed = read_verdicts(Path(given))
            openings = opening_digests(placed.values(), self.reviewer)
        else:
            placed, openings = {f"Verdict {number}": v for number, v in enumerate(given, 1)}, []
        recorded = 0
        with self.ledger(writing=True) as ledger:
            files = set() if again else settings.named(ledger.session, JUDGED_FILE)
            repeats = max((count for count, digest in enumerate(openings, 1) if digest in files), default=0)
            for number, (place, verdict) in enumerate(placed.items(), 1):
                try:
                    recorded += self._record(ledger, verdict, is_repeat=number <= repeats)
                except SeedbedError as error:
                    raise SeedbedError(f"{place}: {error} Nothing was recorded.") from None
            if openings:
                settings.put(ledger.session, JUDGED_FILE + openings[-1], "")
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

    def _record_showing(self, runs: Mapping[str, int]) -> None:
        if runs:
            with self.database.writing() as session:
                showings.record(session, runs)

    def _record(self, ledger: Ledger, verdict: Verdict, *, is_repeat: bool) -> bool:
        shown = ledger.rule(verdict.card, gated=False)
        pattern = self._as_judged(shown, verdict)
        is_edit = pattern != shown.pattern and verdict.verdict == "accept"
        card = cards.ids(ledger.session, shown.scenario, [pattern])[0] if is_edit else shown.id
        marks = _marks(verdict, pattern if is_edit else shown.pattern, shown.pattern)
        reviewer, comment = verdict.reviewer or self.reviewer, verdict.comment
        history = ledger.history.setdefault(shown.id, [])
        # Saying the last word again, as a double click does, adds nothing. But each skip moves the card back.
        earlier = history if is_repeat else [] if verdict.verdict == "skip" else history[-1:]
        said = (card, verdict.verdict, set(marks), comment, reviewer)
        if any(said == (e.card, e.kind, set(e.marks), e.comment, e.reviewer) for e in earlier):
            return False
        seen = []
        if verdict.verdict == "accept":
            seen = ledger.checks_seen(shown.id, verdict.run)
        elif verdict.verdict == "reject":
            seen = ledger.stored_checks(shown.id, verdict.run or ledger.shown.get(shown.id))
        entry = verdicts.append(
            ledger.session,
            card,
            verdict.verdict,
            reviewer=reviewer,
            parent=shown.id if is_edit else None,
            checks=[check for check in seen if set(check[0]) <= set(pattern.nodes)],
            marks=marks,
            comment=comment,
        )
        history.append(entry)
        return True

    def _as_judged(self, shown: Rule, verdict: Verdict) -> Pattern:
        """The card's pattern, with the reviewer's edit and roles."""
        if not verdict.pattern and not verdict.roles:
            return shown.pattern
        pattern = parse(verdict.pattern) if verdict.pattern else shown.pattern
        for slot in sorted((verdict.roles or {}).keys() - pattern.nodes.keys()):
            raise SeedbedError(
                f"`{pattern}` has no slot {slot}. {choices(slot, pattern.slots or pattern.nodes)}"
            )
        pattern = pattern.with_roles({slot: role or "" for slot, role in (verdict.roles or {}).items()})
        return self.vocabulary(shown.scenario).pattern(pattern)


def _unrecorded(listed: Iterable[Card], ledger: Ledger) -> dict[str, int]:
    runs = {card.id: card.evidence.run for card in listed if card.evidence}
    return dict(runs.items() - ledger.shown.items())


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
