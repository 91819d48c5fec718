"""Extraction from files, with a base and no workspace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.document import Notice
from seedbed.bootstrap.corpus.intake import Source, gather_documents, take_in
from seedbed.bootstrap.extraction import extractor
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.base_file import read_base
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL
from seedbed.bootstrap.progress import Progress, silent


@dataclass(frozen=True)
class Extraction:
    """Iterate over it, once, for the facts. The text is parsed as you go."""

    facts: Iterator[Fact]
    notices: Sequence[Notice]
    """What was not read, and why."""

    def __iter__(self) -> Iterator[Fact]:
        return self.facts


def extract(
    base: str | Path | Base,
    *sources: Source,
    model: str | None = None,
    cluster: str | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    progress: Progress = silent,
) -> Extraction:
    """Applies a base, or the file that holds one, to files, folders or `Document`s."""
    base = base if isinstance(base, Base) else read_base(Path(base))
    intake = take_in(
        gather_documents(sources, text_column=text_column, id_column=id_column, progress=progress)
    )
    analyser = Analyser(model or DEFAULT_MODEL, progress).on(cluster)
    return Extraction(extractor.extract(base, intake.added, analyser, progress), intake.notices)
