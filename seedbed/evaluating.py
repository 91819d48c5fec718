"""Measuring a base against known answers, with no workspace."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from seedbed.bootstrap.corpus.document import Notice
from seedbed.bootstrap.corpus.intake import Source
from seedbed.bootstrap.corpus.readers.file import some
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.evaluation.gold import Answers, read_gold
from seedbed.bootstrap.extraction.evaluation.keys import KEYS
from seedbed.bootstrap.extraction.evaluation.report import Evaluation
from seedbed.bootstrap.extraction.evaluation.scoring import score
from seedbed.extracting import extract

REMEMBERS = (
    "keeps out facts of these documents that were marked wrong. Here they count, to measure its patterns."
)


def evaluate(
    base: str | Path | Base, *sources: Source, gold: str | Path, match: str = "head", **options: Any
) -> Evaluation:
    """Scores what `extract` gives with the same options. `match` is "head" or "exact"."""
    if match not in KEYS:
        raise SeedbedError(f"There is no way to match called {match}. {choices(match, KEYS)}")
    found = extract(base, *sources, **options)
    answers = read_gold(Path(gold), found.base.roles)
    documents = [document for document in found.documents if document.id in answers]
    present = {document.id: answers[document.id] for document in documents}
    if not any(each.fillers for each in present.values()):
        raise SeedbedError(
            f"{gold} has answers for none of these documents. Its ids are {some(list(answers))}, "
            f"and theirs are {some([document.id for document in found.documents])}."
        )
    notices = [*found.notices, *_unscored(found.base, present, str(gold))]
    if absent := [name for name in answers if name not in present]:
        notices.append(
            Notice(str(gold), f"has answers for {some(absent)}, which were not given.", failed=True)
        )
    if found.base.mistakes_by_digest.keys() & {document.digest for document in documents}:
        notices.append(Notice(str(base) if isinstance(base, str | Path) else "The base", REMEMBERS))
    patterns_alone = replace(found, base=replace(found.base, mistakes=frozenset()), documents=documents)
    return replace(score(patterns_alone, present, KEYS[match]), notices=notices)


def _unscored(base: Base, gold: Mapping[str, Answers], source: str) -> list[Notice]:
    ours = {f"{scenario}.{role}" for scenario, roles in base.roles.items() for role in roles}
    theirs = {f"{scenario}.{role}" for answers in gold.values() for scenario, role in answers.fillers}
    return [
        Notice(source, message.format(some(sorted(names))))
        for message, names in (
            ("has answers for {}, which the base lacks. They count as misses.", theirs - ours),
            ("has no answers for {}, which are left unscored.", ours - theirs),
        )
        if names
    ]
