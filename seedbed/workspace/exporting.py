"""From a workspace's cards to a pattern base, and to facts."""

from pathlib import Path

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.base_file import write_base
from seedbed.bootstrap.extraction.extractor import facts_in
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.patterns.pattern import Kind
from seedbed.workspace.core import Core


class Exporting(Core):
    def base(self, *, unreviewed: bool = False) -> Base:
        """The seeds and the accepted patterns. With `unreviewed`, also those that the latest run kept."""
        with self.ledger() as ledger:
            if not ledger.run:
                raise SeedbedError("There is nothing to export yet. Run `seedbed learn seeds.toml` first.")
            rules = tuple(ledger.rule(card) for card in ledger.exported(unreviewed))
        seeds, scenarios, known = self.seeds(), self.scenarios(), self.roles()
        roles = {name: dict(scenarios[name].roles) for name in (seeds.scenarios if seeds else ())}
        for rule in rules:
            found = roles.setdefault(rule.scenario, dict(scenarios[rule.scenario].roles))
            found |= {role: known[rule.scenario].get(role, ()) for role in rule.pattern.roles.values()}
        terms = {term for rule in rules for term in rule.pattern.terms}
        terms |= {term for found in roles.values() for constraint in found.values() for term in constraint}
        used = {term.text for term in terms if term.kind is Kind.LIST}
        lists = {name: entries for name, entries in self.term_lists().items() if name in used}
        return Base(roles, rules, lists, self.analyser().versions)

    def export(self, path: str | Path, *, unreviewed: bool = False) -> Base:
        base = self.base(unreviewed=unreviewed)
        write_base(base, Path(path))
        return base

    def facts(self, *, unreviewed: bool = False) -> list[Fact]:
        """What the base extracts from the workspace's own documents."""
        base, matcher = self.base(unreviewed=unreviewed), self.matcher()
        return list(facts_in(base, matcher, self._fetch(matcher.corpus.digests)))
