"""The spaCy pipeline component. spaCy imports this file for every pipeline, so it loads little at first."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from seedbed.bootstrap.errors import SeedbedError

if TYPE_CHECKING:
    from seedbed.bootstrap.corpus.analyser import Analyser
    from seedbed.bootstrap.extraction.base import Base

SAVED_BASE = "base.json"


@Language.factory(
    "seedbed",
    default_config={"base": None, "model": None, "status": None, "spans_key": "seedbed"},
    assigns=["doc.spans", "doc._.events"],
)
def make_component(
    nlp: Language,
    name: str,
    base: str | None,
    model: str | None,
    status: str | list[str] | None,
    spans_key: str,
) -> Component:
    return Component(base, model, status, spans_key)


class Component:
    """It parses each text itself, as `extract` does, so the rest of the pipeline makes no difference."""

    def __init__(
        self, base: str | None, model: str | None, status: str | list[str] | None, spans_key: str
    ) -> None:
        from seedbed.bootstrap.extraction.base_file import read_base
        from seedbed.bootstrap.extraction.exports.spacy_docs import events_of
        from seedbed.bootstrap.extraction.statuses import read_statuses

        Doc.set_extension("events", getter=events_of, force=True)
        self.model, self.statuses, self.spans_key = model, read_statuses(status), spans_key
        self._base: Base | None = None
        self._problem = 'The component needs a base: nlp.add_pipe("seedbed", config={"base": "base.json"}).'
        try:
            self._base = read_base(Path(base).expanduser()) if base else None
        except SeedbedError as error:  # a saved pipeline brings its own copy, so the file may be gone
            self._problem = str(error)

    @property
    def base(self) -> Base:
        if self._base is None:
            raise SeedbedError(self._problem)
        return self._base

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        from spacy.util import minibatch

        from seedbed.bootstrap.batches import batches
        from seedbed.bootstrap.corpus.analyser import CHUNK_CHARACTERS

        for batch in minibatch(stream, batch_size):
            for docs in batches(batch, CHUNK_CHARACTERS, lambda doc: len(doc.text)):
                self._annotate(docs)
                yield from docs

    def to_bytes(self, *, exclude: Any = ()) -> bytes:
        from seedbed.bootstrap.extraction.base_file import dump_base

        return dump_base(self.base).encode()

    def from_bytes(self, data: bytes, *, exclude: Any = ()) -> Component:
        from seedbed.bootstrap.extraction.base_file import load_base

        self._base = load_base(data.decode(errors="replace"), "The pipeline's base")
        return self

    def to_disk(self, path: str | Path, *, exclude: Any = ()) -> None:
        from seedbed.bootstrap.extraction.base_file import write_base

        write_base(self.base, Path(path, SAVED_BASE))

    def from_disk(self, path: str | Path, *, exclude: Any = ()) -> Component:
        from seedbed.bootstrap.extraction.base_file import read_base

        self._base = read_base(Path(path, SAVED_BASE))
        return self

    @cached_property
    def _analyser(self) -> Analyser:
        from seedbed.bootstrap.corpus.analyser import Analyser
        from seedbed.bootstrap.extraction.compatibility import mismatches
        from seedbed.bootstrap.language.fetch import DEFAULT_MODEL

        analyser = Analyser(self.model or DEFAULT_MODEL)
        for notice in mismatches(self.base, analyser, "The pipeline's base"):
            warnings.warn(str(notice), stacklevel=1)
        return analyser

    def _annotate(self, docs: list[Doc]) -> None:
        from seedbed.bootstrap.corpus.document import Document, digest_of
        from seedbed.bootstrap.extraction.exports.spacy_docs import annotate
        from seedbed.bootstrap.extraction.extractor import facts_in
        from seedbed.bootstrap.extraction.facts import Fact
        from seedbed.bootstrap.extraction.triggers import worth_parsing
        from seedbed.bootstrap.patterns.matcher import Matcher

        base, analyser, texts = self.base, self._analyser, [doc.text for doc in docs]
        found: dict[str, list[Fact]] = {text: [] for text in texts}
        if documents := worth_parsing(
            base, [Document(digest_of(text), text) for text in found if text.strip()]
        ):
            matcher = Matcher(analyser.analyse([document.text for document in documents]), base.term_lists)
            for fact in facts_in(base, matcher, documents, self.statuses):
                found[fact.document.text].append(fact)
        for doc, text in zip(docs, texts, strict=True):
            annotate(doc, found[text], self.spans_key)
