"""From a workspace's cards to a pattern base, and to facts."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.distinct import DistinctFact, distinct
from seedbed.bootstrap.extraction.extractor import facts_in
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.statuses import Wanted, read_statuses
from seedbed.bootstrap.patterns.pattern import Kind
from seedbed.db import documents, judged, verdicts
from seedbed.db.verdicts import Mark
from seedbed.workspace.core import Core


class Exporting(Core):
    def base(self, *, unreviewed: bool = False) -> Base:
        """The seeds and the accepted patterns. With `unreviewed`, also those that the latest run kept."""
        with self.ledger() as ledger:
            if not ledger.run:
                raise SeedbedError("There is nothing to export yet. Run `seedbed learn seeds.toml` first.")
            exact = map(ledger.rule, ledger.exported(unreviewed))
            rules = tuple(replace(rule, confidence=round(rule.confidence, 2)) for rule in exact)
            mistakes = judged.mistakes(ledger)
        seeds, scenarios, known = self.seeds(), self.scenarios(), self.roles()
        roles = {name: dict(scenarios[name].roles) for name in (seeds.scenarios if seeds else ())}
        for rule in rules:
            found = roles.setdefault(rule.scenario, dict(scenarios[rule.scenario].roles))
            found |= {role: known[rule.scenario].get(role, ()) for role in rule.pattern.roles.values()}
        terms = {term for rule in rules for term in rule.pattern.terms}
        terms |= {term for found in roles.values() for constraint in found.values() for term in constraint}
        used = {term.text for term in terms if term.kind is Kind.LIST}
        lists = {name: entries for name, entries in self.term_lists().items() if name in used}
        mistakes = frozenset(mistake for mistake in mistakes if mistake.scenario in roles)
        return Base(roles, rules, lists, self.analyser().versions, mistakes)

    def export(self, path: str | Path, *, unreviewed: bool = False) -> Base:
        from seedbed.bootstrap.extraction.base_file import write_base

        base = self.base(unreviewed=unreviewed)
        write_base(base, Path(path))
        return base

    def facts(self, *, unreviewed: bool = False, status: Wanted = None) -> list[Fact]:
        """What the base extracts from the workspace's own documents. `status` is as for `extract`."""
        base, matcher = self.base(unreviewed=unreviewed), self.matcher()
        return list(facts_in(base, matcher, self._fetch(matcher.corpus.digests), read_statuses(status)))

    def distinct_facts(self, *, unreviewed: bool = False, status: Wanted = None) -> list[DistinctFact]:
        """One for each fact, however many documents give it."""
        return distinct(self.facts(unreviewed=unreviewed, status="all"), read_statuses(status))

    def export_facts(
        self, facts: Iterable[Fact] | Iterable[DistinctFact], path: str | Path, format: str | None = None
    ) -> None:
        """Writes the file whole or not at all, and never over one that the documents came from."""
        from seedbed.bootstrap.extraction.exports import facts_file
        from seedbed.bootstrap.extraction.exports.destination import check_destination, format_of, write_whole

        format, read = format_of(path := Path(path), format), self._fetch(self.corpus().digests)
        with self.database.reading() as session:
            sources = {known.source for known in documents.known(session).values() if known.source}
        check_destination(path, map(Path, sources))
        write_whole(path, facts_file(facts, format, read))

    def find_facts(self, ids: Iterable[str]) -> list[Fact]:
        """With or without the unreviewed patterns, since those can make a fact fuller."""
        wanted = list(dict.fromkeys(ids))
        found: dict[str, Fact] = {}
        for unreviewed in (False, True):
            if not found.keys() >= set(wanted):
                found |= {fact.id: fact for fact in self.facts(unreviewed=unreviewed, status="all")}
        for name in wanted:
            if name not in found:
                raise SeedbedError(
                    f"This workspace gives no fact {name}. It may be marked wrong already, or come from a "
                    "document that was not added. `seedbed facts --unreviewed` lists the facts and their ids."
                )
        return [found[name] for name in wanted]

    def mark_fact(
        self, *facts: Fact, right: bool = False, role: str | None = None, reviewer: str | None = None
    ) -> None:
        """A wrong fact stays out of later bases, and teaches the next run. `role` marks just that filler."""
        with self.ledger(writing=True) as ledger:
            for fact in facts:
                for card, marks in marks_on(fact, right, role).items():
                    ledger.rule(card, gated=False)  # refuses a fact from another workspace's base
                    verdicts.append(
                        ledger.session, card, "note", reviewer=reviewer or self.reviewer, marks=marks
                    )


def marks_on(fact: Fact, right: bool, role: str | None) -> dict[str, list[Mark]]:
    """By card. Several fillers get one mark together, since each alone may be right in another fact."""
    if role is not None and role not in fact.roles:
        raise SeedbedError(f"Fact {fact.id} has no {role}. {choices(role, fact.roles)}")
    digest, fillers = fact.document.digest, [(r, f) for r, found in fact.roles.items() for f in found]
    if role is None and len(fillers) > 1:
        spans = tuple((name, filler.matched.start, filler.matched.end) for name, filler in fillers)
        return {fact.hits[0].rule.id: [Mark(digest, spans, right)]}
    role = role or fillers[0][0]
    marks: dict[str, list[Mark]] = {}
    for hit in fact.hits:
        for filler in hit.roles.get(role, ()):
            mark = Mark(digest, ((role, filler.matched.start, filler.matched.end),), right)
            marks.setdefault(hit.rule.id, []).append(mark)
    return marks
