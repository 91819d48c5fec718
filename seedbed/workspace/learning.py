"""Running a learner on a workspace's corpus, seeds and verdicts."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from sqlalchemy.orm import Session

from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.document import Document, digest_of
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners import methods
from seedbed.bootstrap.learners.interface import MarkedExample, Options, Outcome, Problem, Start
from seedbed.bootstrap.patterns.examples import ParsedExample
from seedbed.bootstrap.scenarios.renaming import renamed_roles
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_file import read_seeds
from seedbed.bootstrap.scenarios.seeding import Seeding
from seedbed.db import cards, documents, imports, runs
from seedbed.db import seeds as stored_seeds
from seedbed.db.ledger import Ledger
from seedbed.db.runs import Report, Run
from seedbed.db.verdicts import Mark
from seedbed.workspace.core import Core


class Learning(Core):
    def learn(
        self,
        seeds: str | Path | Seeds | None = None,
        *,
        method: str = methods.DEFAULT_METHOD,
        options: Options | None = None,
    ) -> Run:
        """Learns from a seed file, by default the last one, and from all verdicts so far."""
        options = methods.options_of(method, options)
        seeds = self._given(seeds)
        starts = self.starts(seeds)
        _require_a_foothold(starts, seeds)
        matcher = starts[0].seeding.matcher
        outcomes = methods.learn(
            method, Problem(matcher, starts, options, self.progress, self.folder / "shards" / "learned")
        )
        renamed = self._renamed(seeds)
        reports = [
            _report(start, outcome, renamed.get(start.name, {}))
            for start, outcome in zip(starts, outcomes, strict=True)
        ]
        with self.database.writing() as session:
            run = runs.save(session, self._adopt(session, seeds), method, options, reports)
            for start, outcome in zip(starts, outcomes, strict=True):
                relevance = dict(
                    zip(matcher.corpus.digests, outcome.relevance.round(5).tolist(), strict=True)
                )
                runs.save_findings(session, run, start.name, outcome.proposals, relevance)
            imports.carry(session, run.id)
        return run

    def save_seeds(self, seeds: str | Path | Seeds) -> None:
        """Puts seeds in force without learning from them yet."""
        seeds = self._given(seeds)
        with self.database.writing() as session:
            self._adopt(session, seeds)

    def runs(self) -> list[Run]:
        """Oldest first."""
        with self.database.reading() as session:
            return runs.every(session)

    def seedings(self, seeds: Seeds) -> list[Seeding]:
        """Where each scenario's seeds land in the corpus."""
        matcher = self.matcher(seeds.term_lists)
        texts = {
            digest_of(e.text): e.text for scenario in seeds.scenarios.values() for e in scenario.examples
        }
        if not texts:
            return [Seeding(scenario, matcher, []) for scenario in seeds.scenarios.values()]
        shelf = self._shards(self.analyser(), "examples")
        parsed = shelf.corpus(sorted(texts), lambda digests: [Document(d, texts[d]) for d in digests])
        return [
            Seeding(scenario, matcher, [ParsedExample(example, parsed) for example in scenario.examples])
            for scenario in seeds.scenarios.values()
        ]

    def starts(self, seeds: Seeds) -> list[Start]:
        """What a learner would be given for each scenario."""
        seedings, renamed = self.seedings(seeds), self._renamed(seeds)
        with self.ledger() as ledger:
            return [_start(seeding, ledger, renamed.get(seeding.scenario.name, {})) for seeding in seedings]

    def _given(self, seeds: str | Path | Seeds | None) -> Seeds:
        if isinstance(seeds, str | Path):
            return replace(read_seeds(Path(seeds), self.analyser().labels), source=str(Path(seeds).resolve()))
        if found := seeds or self.seeds():
            return found
        raise SeedbedError("This workspace has no seeds yet. Name a seed file: seedbed learn seeds.toml")

    def _renamed(self, seeds: Seeds) -> dict[str, dict[str, str]]:
        before = self.scenarios()
        return {
            name: renamed_roles(before[name], new) for name, new in seeds.scenarios.items() if name in before
        }

    def _adopt(self, session: Session, seeds: Seeds) -> int:
        for scenario, names in self._renamed(seeds).items():
            if names:
                cards.rename_roles(session, scenario, names)
        return stored_seeds.save(session, seeds)


def _start(seeding: Seeding, ledger: Ledger, names: Mapping[str, str]) -> Start:
    """`names` are the roles that these seeds rename. They are stored only if the run ends well."""
    scenario, corpus = seeding.scenario.name, seeding.matcher.corpus
    rules = {}
    for card in (*ledger.decisions, *ledger.marks):
        if ledger.cards[card].scenario == scenario:
            rule = ledger.rule(card, gated=False)
            seen = ledger.checks(ledger.decisions[card].checks) if card in ledger.decisions else ()
            rules[card] = replace(rule, pattern=rule.pattern.with_renamed_roles(names), checks=seen)
    marks = [
        MarkedExample(rules[card].pattern, _located(mark, corpus, names), mark.right, turn)
        for turn, (card, mark) in enumerate(ledger.marks_in_order)
        if card in rules and mark.digest in corpus.document_numbers
    ]
    marked = documents.marks(ledger.session, scenario).items()
    return Start(
        seeding,
        accepted=[rule for rule in rules.values() if rule.standing == "accepted"],
        rejected=[rule for rule in rules.values() if rule.standing == "rejected"],
        marks=marks,
        relevant={corpus.document_numbers[d]: mark for d, mark in marked if d in corpus.document_numbers},
    )


def _located(mark: Mark, corpus: Corpus, names: Mapping[str, str]) -> tuple[tuple[str, int], ...]:
    """Each filler's role and head token."""
    document = corpus.document_numbers[mark.digest]
    heads = ((role, corpus.head_of(document, start, end)) for role, start, end in mark.fillers)
    return tuple((names.get(role, role), head) for role, head in heads if head is not None)


def _require_a_foothold(starts: list[Start], seeds: Seeds) -> None:
    """One scenario may be absent from a corpus, but not all of them."""
    for start in starts:
        accepted = (start.seeding.matches(rule.pattern) for rule in start.accepted)
        if (
            any(map(len, start.seeding.hits.values()))
            or any(map(len, accepted))
            or any(start.relevant.values())
        ):
            return
    for start in starts:
        if not start.seeding.hits:
            raise SeedbedError(
                f"{seeds.source}: [{start.name}] has no seeds. Give it keywords, examples, patterns "
                "or pairs, or mark documents with `seedbed mark`."
            )
    listed = "; ".join(f"[{start.name}] {', '.join(start.seeding.unmatched)}" for start in starts)
    raise SeedbedError(
        f"{seeds.source}: no seed matches anything in the corpus: {listed}. "
        "Use `seedbed search WORD` to find words that it does use."
    )


def _report(start: Start, outcome: Outcome, renamed: Mapping[str, str]) -> Report:
    settled = {rule.pattern for rule in start.accepted}
    new = [proposal for proposal in outcome.proposals if proposal.round and proposal.pattern not in settled]
    kept = sum(bool(proposal.kept) for proposal in new)
    notes = [f"The role {old} is now {name}, and its verdicts follow." for old, name in renamed.items()]
    return Report(
        start.name,
        len(new),
        kept,
        outcome.stopped,
        start.seeding.unmatched,
        outcome.rounds,
        [*notes, *outcome.notes],
    )
