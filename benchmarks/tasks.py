"""A data folder with known answers: it marks a card's examples, and scores a base."""

import json
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from pathlib import Path
from statistics import fmean

from sklearn.metrics import average_precision_score

from seedbed import Workspace
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.evaluation.gold import Answers, read_gold
from seedbed.bootstrap.extraction.evaluation.keys import head_word, whole_phrase
from seedbed.bootstrap.extraction.evaluation.report import Evaluation, Figures
from seedbed.bootstrap.extraction.evaluation.scoring import score
from seedbed.bootstrap.extraction.extractor import facts_in
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.scenarios.scenario import Seeds

type Pair = tuple[str, ...]


def parsed(texts: Path, work: Path) -> Workspace:
    """A workspace of just these texts. Later runs find them parsed."""
    workspace = Workspace(work / f"{texts.parent.name}-{texts.stem}")
    workspace.add(texts)
    return workspace


class Task:
    def __init__(self, folder: Path, seeds: Seeds, work: Path, scored: str) -> None:
        self.folder, self.seeds = folder, seeds
        self.roles = {name: scenario.roles for name, scenario in seeds.scenarios.items()}
        self.answers = read_gold(folder / "learn.gold.jsonl", self.roles)
        self.scored = parsed(folder / f"{scored}.jsonl", work)
        self.unmarked: set[str] = set()
        """The documents whose examples the reviewer keeps quiet about."""

    def facts(self, base: Base) -> Iterable[Fact]:
        matcher = self.scored.matcher(base.term_lists)
        by_digest = {each.digest: each.id for each in self.scored.documents()}
        return facts_in(base, matcher, [self.scored.document(by_digest[d]) for d in matcher.corpus.digests])


class RoleTask(Task):
    """Scored on other documents than it learns from, as `seedbed evaluate` does."""

    def __init__(self, folder: Path, seeds: Seeds, work: Path) -> None:
        super().__init__(folder, seeds, work, scored="score")
        self.gold = read_gold(folder / "score.gold.jsonl", self.roles)

    def is_right(self, hit: Hit) -> bool:
        known = self.answers[hit.document.id].fillers
        return bool(hit.roles) and all(
            {head_word(filler.text), head_word(filler.matched.text)}
            & {head_word(name) for names in known.get((hit.rule.scenario, role), ()) for name in names}
            for role, found in hit.roles.items()
            for filler in found
        )

    def evaluation(self, base: Base) -> Evaluation:
        return score(self.facts(base), self.gold, head_word)

    def figures(self, base: Base, *, reviewed: bool) -> Figures:
        return self.evaluation(base).mean

    def ranking(self, workspace: Workspace) -> float:
        """The average precision of the documents' relevance, as a mean over the scenarios."""
        lines = map(json.loads, (self.folder / "learn.gold.jsonl").read_bytes().splitlines())
        about, documents = {line["id"]: line["scenarios"] for line in lines}, workspace.documents()
        return 100 * fmean(
            average_precision_score(
                [name in about[each.id] for each in documents], [each.relevance[name] for each in documents]
            )
            for name in self.roles
        )


class PairTask(Task):
    """Scored on the corpus that it learns from: after review, only on the third that got no marks."""

    def __init__(self, folder: Path, seeds: Seeds, work: Path) -> None:
        super().__init__(folder, seeds, work, scored="learn")
        [self.scenario] = seeds.scenarios.values()
        self.unmarked = set(list(self.answers)[::3])

    def is_right(self, hit: Hit) -> bool:
        said = self._pairs(hit)
        return bool(said) and said <= set[Pair]().union(*_spellings(self.answers[hit.document.id]))

    def figures(self, base: Base, *, reviewed: bool) -> Figures:
        """Of distinct pairs. The seeds count neither for nor against."""
        documents = self.unmarked if reviewed else self.answers.keys()
        truths = {spellings for name in documents for spellings in _spellings(self.answers[name])}
        wanted = [spellings for spellings in truths if not spellings & self._given]
        said = {p for fact in self.facts(base) if fact.document.id in documents for p in self._pairs(fact)}
        said = said.difference(self._given, *truths.difference(wanted))
        right, found = said & set[Pair]().union(*wanted), sum(not said.isdisjoint(each) for each in wanted)
        return Figures.of(100 * len(right) / (len(said) or 1), 100 * found / len(wanted))

    @cached_property
    def _given(self) -> set[Pair]:
        return {tuple(map(whole_phrase, pair)) for pair in self.scenario.pairs}

    def _pairs(self, found: Hit | Fact) -> set[Pair]:
        sides = (found.roles.get(role, ()) for role in self.scenario.roles)
        return set(product(*([whole_phrase(filler.text) for filler in side] for side in sides)))


def _spellings(answers: Answers) -> list[frozenset[Pair]]:
    """For each true pair, all the ways to write it."""
    return [
        frozenset(product(*(map(whole_phrase, names) for _, names in template.fillers)))
        for template in answers.templates or ()
    ]
