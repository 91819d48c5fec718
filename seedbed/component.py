"""The spaCy pipeline component. spaCy imports this file for every pipeline, so it loads little at first."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from seedbed.bootstrap.errors import SeedbedError

if TYPE_CHECKING:
    from seedbed.bootstrap.extraction.annotator import Annotator
    from seedbed.bootstrap.extraction.base import Base

SAVED_BASE = "base.json"
SOURCE = "The pipeline's base"


class Component:
    def __init__(
        self, base: str | None, model: str | None, status: str | list[str] | None, spans_key: str
    ) -> None:
        from seedbed.bootstrap.extraction.base_file import read_base
        from seedbed.bootstrap.extraction.statuses import read_statuses

        _register_events()
        self.model, self.statuses, self.spans_key = model, read_statuses(status), spans_key
        self._annotator: Annotator | None = None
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
        from seedbed.bootstrap.batches import batches

        if self._annotator is None or self._annotator.base is not self.base:
            self._annotator = self._new_annotator()
        for batch in batches(stream, batch_size, lambda _: 1):
            yield from self._annotator.annotate(batch)

    def to_bytes(self, *, exclude: Any = ()) -> bytes:
        from seedbed.bootstrap.extraction.base_file import dump_base

        return dump_base(self.base).encode()

    def from_bytes(self, data: bytes, *, exclude: Any = ()) -> Component:
        from seedbed.bootstrap.extraction.base_file import load_base

        self._base = load_base(data.decode(errors="replace"), SOURCE)
        return self

    def to_disk(self, path: str | Path, *, exclude: Any = ()) -> None:
        from seedbed.bootstrap.extraction.base_file import write_base

        write_base(self.base, Path(path, SAVED_BASE))

    def from_disk(self, path: str | Path, *, exclude: Any = ()) -> Component:
        from seedbed.bootstrap.extraction.base_file import read_base

        self._base = read_base(Path(path, SAVED_BASE))
        return self

    def __getstate__(self) -> dict[str, Any]:
        """Another process finds its own language data."""
        return vars(self) | {"_annotator": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        _register_events()
        vars(self).update(state)

    def _new_annotator(self) -> Annotator:
        from seedbed.bootstrap.corpus.analyser import Analyser
        from seedbed.bootstrap.extraction.annotator import Annotator
        from seedbed.bootstrap.extraction.compatibility import mismatches
        from seedbed.bootstrap.language.fetch import DEFAULT_MODEL

        base, analyser = self.base, Analyser(self.model or DEFAULT_MODEL)
        for notice in mismatches(base, analyser, SOURCE):
            warnings.warn(str(notice), stacklevel=1)
        return Annotator(base, analyser, self.statuses, self.spans_key)


def _register_events() -> None:
    from seedbed.bootstrap.extraction.exports.spacy_docs import events_of

    Doc.set_extension("events", getter=events_of, force=True)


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
