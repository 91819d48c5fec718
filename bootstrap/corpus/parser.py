"""Runs spaCy over documents, and hands back their sentences as words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from pathlib import Path

import numpy as np
from spacy.tokens import Doc

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.corpus.casing import restore_case
from seedbed.bootstrap.corpus.cleaning import Passage, passages
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.pipeline import run_pipeline
from seedbed.bootstrap.corpus.word import Sentence, Word, mark_name
from seedbed.bootstrap.language.morphology import stem
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS

BATCH_CHARACTERS = 250_000
"""Bounds the parser's memory, however long a document is."""
POS_OF_TAG = {
    **dict.fromkeys(("NN", "NNS"), Pos.NOUN),
    **dict.fromkeys(("NNP", "NNPS"), Pos.NAME),
    **dict.fromkeys(("PRP", "PRP$"), Pos.PRONOUN),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), Pos.VERB),
    **dict.fromkeys(("JJ", "JJR", "JJS"), Pos.ADJECTIVE),
    **dict.fromkeys((".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"), Pos.PUNCTUATION),
    "CD": Pos.NUMBER,
}
INFLECTED_TAGS = {"NNS": "n", "NNPS": "n", "VBD": "v", "VBG": "v", "VBN": "v", "VBZ": "v"}
FORMS_OF_BE = {"am", "are", "'re", "'m"}


def parse(texts: Sequence[str], model: Path) -> Iterator[list[Sentence]]:
    """The sentences of each text."""
    cleaned = [passages(text) for text in texts]
    cased = [line for found in cleaned for line in restore_case([passage.text for passage in found])]
    docs = (doc for batch in batches(cased, BATCH_CHARACTERS, len) for doc in _docs(batch, model))
    for found in cleaned:
        sentences: list[Sentence] = []
        for passage, doc in zip(found, islice(docs, len(found)), strict=True):
            sentences += sentences_of(doc, passage, sentences[-1][-1].index + 1 if sentences else 0)
        yield sentences


def _docs(lines: list[str], model: Path) -> list[Doc]:
    """A line that recurs, such as a footer or a quoted mail, is parsed once."""
    distinct = list(dict.fromkeys(lines))
    parsed = dict(zip(distinct, run_pipeline(distinct, model), strict=True))
    return [parsed[line] for line in lines]


def sentences_of(doc: Doc, passage: Passage, first_index: int) -> list[Sentence]:
    """Read through arrays, since making spaCy's token objects costs more than the rest of the analysis."""
    table = doc.to_array(["ORTH", "TAG", "DEP", "HEAD", "IDX", "LENGTH"])
    texts, tags, deps = (map(doc.vocab.strings.__getitem__, column) for column in table[:, :3].T.tolist())
    heads, offsets, lengths = table[:, 3:].astype(np.int64).T
    starts, ends = passage.original(offsets), passage.original(offsets + lengths - 1) + 1
    readings = zip(*map(_reading, texts, tags, strict=True), strict=True)
    words = list(map(Word, count(first_index), *readings, deps, starts.tolist(), ends.tolist()))
    for index, step in enumerate(heads.tolist()):
        if step:
            words[index].head = words[index + step]
            words[index + step].children.append(words[index])
    sentences = [words[sentence.start : sentence.end] for sentence in doc.sents]
    for entity in doc.ents:
        mark_name(words[entity.start : entity.end], entity.label_)
    return sentences


@lru_cache(REMEMBERED_WORDS)
def _reading(text: str, tag: str) -> tuple[str, str, str, str, Pos]:
    """The fields of a word that follow from its text and its tag."""
    lower = lemma = text.lower()
    if tag in INFLECTED_TAGS:
        lemma = stem(lower, INFLECTED_TAGS[tag])
    elif lower in FORMS_OF_BE:
        lemma = "be"
    return text, lower, lemma, tag, POS_OF_TAG.get(tag, Pos.OTHER)
