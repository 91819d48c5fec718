"""The one analysis that learning, search and extraction share. A document's depends on it alone."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np

from seedbed.bootstrap.corpus.amounts import mark_amounts
from seedbed.bootstrap.corpus.columns import STRING_COLUMNS, Corpus
from seedbed.bootstrap.corpus.document import digest_of
from seedbed.bootstrap.corpus.edges import Edge, edges_of, mark_verbs
from seedbed.bootstrap.corpus.labels import label_names
from seedbed.bootstrap.corpus.names import mend_names
from seedbed.bootstrap.corpus.parser import parse
from seedbed.bootstrap.corpus.phrases import mark_phrases
from seedbed.bootstrap.corpus.references import resolve_references
from seedbed.bootstrap.corpus.repairs import mend_parse
from seedbed.bootstrap.corpus.status import mark_status
from seedbed.bootstrap.corpus.tags import mend_tags
from seedbed.bootstrap.corpus.word import Sentence

NARROW_COLUMNS = {
    "pos": np.int8,
    "status": np.int8,
    "is_mention": np.bool_,
    "first_step": np.int16,
    "last_step": np.int16,
    "head_step": np.int16,
    "sentence_hash": np.int64,
}


def analyse(texts: Sequence[str], model: Path) -> Corpus:
    return to_corpus(list(map(digest_of, texts)), parse(texts, model))


def annotate(sentences: list[Sentence]) -> list[Edge]:
    """Fills in what the parser leaves open in one document's words, and returns the edges between them."""
    for sentence in sentences:
        mend_tags(sentence)
        mark_amounts(sentence)
    mend_names(sentences)
    for sentence in sentences:
        mend_parse(sentence)
    label_names(sentences)
    edges = []
    for sentence in sentences:
        mark_verbs(sentence)
        mark_phrases(sentence)
        mark_status(sentence)
        edges += edges_of(sentence)
    resolve_references(sentences)
    return edges


def to_corpus(digests: list[str], documents: Iterable[list[Sentence]]) -> Corpus:
    columns: dict[str, list[Any]] = {}
    for sentences in documents:
        for name, values in _columns(sentences, first_token=len(columns.get("word", ()))).items():
            columns.setdefault(name, []).extend(values)
    strings = sorted({""}.union(*(columns[name] for name in STRING_COLUMNS)))
    ids = {string: index for index, string in enumerate(strings)}
    for name in STRING_COLUMNS:
        columns[name] = [ids[string] for string in columns[name]]
    arrays: dict[str, Any] = {
        name: np.array(v, NARROW_COLUMNS.get(name, np.int32)) for name, v in columns.items()
    }
    return Corpus(strings=strings, digests=digests, **arrays)


def _columns(sentences: list[Sentence], first_token: int) -> dict[str, list[Any]]:
    edges = sorted((source.index, relation, target.index) for source, relation, target in annotate(sentences))
    words = [word for sentence in sentences for word in sentence]
    return {
        "document_sizes": [len(sentences)],
        "sentence_sizes": [len(sentence) for sentence in sentences],
        "sentence_hash": [_hash(sentence) for sentence in sentences],
        "start": [word.start for word in words],
        "end": [word.end for word in words],
        "word": [word.lower for word in words],
        "lemma": [word.lemma for word in words],
        "verb": [word.verb for word in words],
        "label": [word.label for word in words],
        "pos": [word.pos for word in words],
        "dep": [word.dep for word in words],
        "head_step": [(word.head or word).index - word.index for word in words],
        "is_mention": [word.phrase is not None for word in words],
        "first_step": [word.phrase[0].index - word.index if word.phrase else 0 for word in words],
        "last_step": [word.phrase[1].index - word.index if word.phrase else 0 for word in words],
        "referent_step": [(word.referent or word).index - word.index for word in words],
        "status": [word.status for word in words],
        "edge_source": [first_token + source for source, _, _ in edges],
        "edge_relation": [relation for _, relation, _ in edges],
        "edge_target": [first_token + target for _, _, target in edges],
    }


def _hash(sentence: Sentence) -> int:
    text = " ".join(word.lower for word in sentence)
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)
