"""Analyses text with one model, on every core when there is enough of it. Light to import."""

import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any
from zlib import crc32

from seedbed.bootstrap.batches import shares
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.workers import Workers, analyse_chunk, in_order, local_workers
from seedbed.bootstrap.language.fetch import DEFAULT_MODEL, find_model
from seedbed.bootstrap.language.wordnet import ensure_wordnet, wordnet
from seedbed.bootstrap.progress import Progress, silent

ANALYSIS_VERSION = 1
"""Raise it with any change that gives a text other columns, so that stored ones are made again."""
CHUNK_CHARACTERS = 200_000
"""About the most that one process takes at a time, and so the most work that an interruption loses."""
WORTH_SHARING = 100_000
"""Characters. Less is parsed sooner than other processes can start."""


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

    def on(self, cluster: str | None) -> Analyser:
        """The same analyser, working on the Dask cluster at this address."""
        moved = copy(self)
        moved.cluster = cluster
        return moved

    @property
    def package(self) -> str:
        """The name that the model is installed or fetched by."""
        return f"{self._meta['lang']}_{self._meta['name']}"

    @cached_property
    def versions(self) -> Versions:
        return Versions(f"{self.package}-{self._meta['version']}", wordnet().version, ANALYSIS_VERSION)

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
        return analyse_chunk(texts, self.model)

    def analyse_all(
        self, documents: Sequence[Document], progress: Progress = silent
    ) -> Iterator[tuple[list[Document], Corpus]]:
        """The documents in order, a chunk at a time, each chunk with its corpus."""
        chunks = _chunks(documents)
        if not chunks:
            return
        with self._workers(len(chunks), progress) as workers:
            done = 0
            progress("Parsing", done, len(documents))
            corpora = in_order(workers, ([document.text for document in chunk] for chunk in chunks))
            for chunk, corpus in zip(chunks, corpora, strict=True):
                yield chunk, corpus
                done += len(chunk)
                progress("Parsing", done, len(documents))

    def _workers(self, chunks: int, progress: Progress) -> AbstractContextManager[Workers]:
        if not self.cluster:
            return local_workers(self.model, chunks)
        from seedbed.bootstrap.corpus.cluster import cluster_workers

        return cluster_workers(self.cluster, self, progress)


def _chunks(documents: Sequence[Document]) -> list[list[Document]]:
    """They depend on the text alone, so that any number of workers does the same sums."""
    characters = sum(len(document.text) for document in documents)
    # Fours, since two or four cores then finish together.
    count = 4 * ceil(characters / (4 * CHUNK_CHARACTERS)) if characters > WORTH_SHARING else 1
    return shares(documents, count, lambda document: len(document.text))
