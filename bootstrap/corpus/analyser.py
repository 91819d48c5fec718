"""Analyses text with one model, on every core when there is enough of it. Light to import."""

import json
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL, find_model
from seedbed.bootstrap.language.wordnet import ensure_wordnet, wordnet
from seedbed.bootstrap.progress import Progress, silent

ANALYSIS_VERSION = 1
"""Raise it with any change that gives a text other columns, so that stored ones are made again."""
CHUNK_CHARACTERS = 150_000
"""What one process takes at a time, and so the most work that an interruption loses."""


@dataclass(frozen=True)
class Versions:
    model: str
    wordnet: str
    analysis: int


class Analyser:
    def __init__(self, model: str = DEFAULT_MODEL, progress: Progress = silent) -> None:
        self.model = find_model(model, progress)
        self.cluster: str | None = None
        ensure_wordnet(progress)

    def on(self, cluster: str | None) -> "Analyser":
        """The same analyser, working on the Dask cluster at this address."""
        moved = copy(self)
        moved.cluster = cluster
        return moved

    @cached_property
    def versions(self) -> Versions:
        meta = self._meta
        return Versions(
            f"{meta['lang']}_{meta['name']}-{meta['version']}", wordnet().version, ANALYSIS_VERSION
        )

    @cached_property
    def labels(self) -> list[str]:
        """The entity labels that a pattern can ask for."""
        return sorted({*self._meta["labels"].get("ner", ()), UNKNOWN})

    @cached_property
    def _meta(self) -> Any:
        return json.loads((self.model / "meta.json").read_bytes())

    @cached_property
    def fingerprint(self) -> list[str]:
        """Tells apart two models of one name and version, such as one before and after more training."""
        return [str(crc32(path.read_bytes())) for path in sorted(self.model.glob("*/model"))]

    def analyse(self, texts: Sequence[str]) -> Corpus:
        """A few texts, in this process."""
        return _analyse(texts, self.model)

    def analyse_all(
        self, documents: Sequence[Document], progress: Progress = silent
    ) -> Iterator[tuple[list[Document], Corpus]]:
        """The documents in order, a chunk at a time, each chunk with its corpus."""
        from joblib import Parallel, cpu_count, delayed

        chunks = list(batches(documents, CHUNK_CHARACTERS, lambda document: len(document.text)))
        # joblib's workers do not import the caller's script again, so it needs no __main__ guard.
        pool = Parallel(max(1, min(cpu_count(), len(chunks))), return_as="generator", batch_size=1)
        jobs = (delayed(_analyse)([document.text for document in chunk], self.model) for chunk in chunks)
        done = 0
        progress("Parsing", done, len(documents))
        for chunk, corpus in zip(chunks, pool(jobs), strict=True):
            yield chunk, corpus
            done += len(chunk)
            progress("Parsing", done, len(documents))


def _analyse(texts: Sequence[str], model: Path) -> Corpus:
    from seedbed.bootstrap.corpus.analysis import analyse

    return analyse(texts, model)
