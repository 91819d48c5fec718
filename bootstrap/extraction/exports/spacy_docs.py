"""Facts on spaCy's `Doc`s, for the component and for training a model."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import spacy
from spacy.tokens import Doc, DocBin, Span
from spacy.util import filter_spans

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.facts import Fact

EVENTS_KEY = "seedbed_events"
"""In `Doc.user_data`. They are kept as JSON, since spaCy's serialiser would turn lists into tuples."""
SPANS_KEY = "seedbed"
TRAINING_KEY = "sc"
"""Where spaCy's span categoriser looks by default."""


def annotate(doc: Doc, facts: Sequence[Fact], spans_key: str = SPANS_KEY) -> None:
    """Adds to any events that the Doc has, so that a pipeline can hold several bases."""
    fillers = ((role, f.start, f.end) for fact in facts for role, found in fact.roles.items() for f in found)
    doc.spans[spans_key] = _spans(doc, fillers)
    stored = json.loads(doc.user_data.get(EVENTS_KEY, "{}"))
    doc.user_data[EVENTS_KEY] = json.dumps(stored | {spans_key: [fact.as_json() for fact in facts]})


def events_of(doc: Doc) -> list[dict[str, Any]]:
    return [event for events in json.loads(doc.user_data.get(EVENTS_KEY, "{}")).values() for event in events]


def doc_bin(facts: Sequence[Fact], documents: Sequence[Document]) -> bytes:
    """A model learns from the words that matched, where they stand, and not from what they refer to."""
    by_id: dict[str, list[Fact]] = {}
    for fact in facts:
        by_id.setdefault(fact.document.id, []).append(fact)
    tokenizer, docs = spacy.blank("en").tokenizer, DocBin(store_user_data=True)
    for document in ({d.id: d for d in documents} | {f.document.id: f.document for f in facts}).values():
        doc, found = tokenizer(document.text), by_id.get(document.id, [])
        annotate(doc, found)
        matched = _spans(
            doc,
            (
                (role, filler.matched.start, filler.matched.end)
                for fact in found
                for hit in fact.hits
                for role, fillers in hit.roles.items()
                for filler in fillers
            ),
        )
        doc.spans[TRAINING_KEY] = matched
        doc.set_ents(filter_spans(matched))
        doc.user_data["id"] = document.id
        docs.add(doc)
    return docs.to_bytes()


def _spans(doc: Doc, fillers: Iterable[tuple[str, int, int]]) -> list[Span]:
    """A span grows to whole tokens, where the Doc's tokenizer cuts elsewhere than ours."""
    ordered = sorted(set(fillers), key=lambda filler: (filler[1:], filler[0]))
    spans = (doc.char_span(start, end, role, alignment_mode="expand") for role, start, end in ordered)
    return [span for span in spans if span]
