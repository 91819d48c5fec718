"""Extraction from files, with a base and no workspace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.intake import Source, gather_documents, take_in
from seedbed.bootstrap.extraction import extractor
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.base_file import read_base
from seedbed.bootstrap.extraction.compatibility import mismatches
from seedbed.bootstrap.extraction.distinct import DistinctFact, distinct
from seedbed.bootstrap.extraction.exports import facts_file
from seedbed.bootstrap.extraction.exports.destination import check_destination, format_of, write_whole
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.statuses import ALL, Wanted, read_statuses
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL
from seedbed.bootstrap.progress import Progress, silent


@dataclass(frozen=True)
class Extraction:
    """Iterate over it for the facts. The text is parsed as you go, so keep a list to go over them twice."""

    base: Base
    documents: Sequence[Document]
    notices: Sequence[Notice]
    """What was not read and why, and where the base was validated with other language data."""
    analyser: Analyser
    statuses: frozenset[Status]
    min_confidence: float
    inputs: Sequence[Path]
    progress: Progress

    def __iter__(self) -> Iterator[Fact]:
        return self._facts(self.statuses)

    def distinct(self) -> list[DistinctFact]:
        """One for each fact, however many documents give it."""
        return distinct(self._facts(ALL), self.statuses)

    def write(self, path: str | Path, format: str | None = None, *, distinct: bool = False) -> int:
        """Writes the file whole or not at all, and never over an input. Returns the number of facts."""
        path = Path(path).expanduser()
        format = format_of(path, format)
        check_destination(path, self.inputs)
        facts = self.distinct() if distinct else list(self)
        write_whole(path, facts_file(facts, format, self.documents))
        return len(facts)

    def _facts(self, statuses: frozenset[Status]) -> Iterator[Fact]:
        found = extractor.extract(self.base, self.documents, self.analyser, self.progress, statuses)
        return (fact for fact in found if fact.confidence >= self.min_confidence)


def extract(
    base: str | Path | Base,
    *sources: Source,
    status: Wanted = None,
    min_confidence: float = 0,
    model: str | None = None,
    cluster: str | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    progress: Progress = silent,
) -> Extraction:
    """Applies a base, or the file that holds one, to files, folders or `Document`s.

    `status` names those to keep, such as "stated,planned" or "all". By default it is all but denied.
    """
    statuses, name = read_statuses(status), "The base" if isinstance(base, Base) else str(base)
    inputs = [Path(given) for given in (base, *sources) if isinstance(given, str | Path)]
    base = base if isinstance(base, Base) else read_base(Path(base))
    intake = take_in(
        gather_documents(sources, text_column=text_column, id_column=id_column, progress=progress)
    )
    analyser = Analyser(model or DEFAULT_MODEL, progress).on(cluster)
    notices = [*mismatches(base, analyser, name), *intake.notices]
    return Extraction(base, intake.added, notices, analyser, statuses, min_confidence, inputs, progress)
