"""A spaCy model of Seedbed's own, set up for speed. Other pipelines in the process are left as they are."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from thinc.api import use_ops
from threadpoolctl import ThreadpoolController

from seedbed.bootstrap.corpus.encoder import swap_encoder
from seedbed.bootstrap.corpus.transitions import Stepper, can_step
from seedbed.bootstrap.errors import SeedbedError

type Step = Callable[[list[Doc]], list[Doc]]

USUAL_COMPONENTS = {"tok2vec", "tagger", "parser", "ner"}
UNUSED_COMPONENTS = ["attribute_ruler", "lemmatizer", "senter"]
STOCK_BATCH = 16
REMEMBERED_SPELLINGS = 200_000
MOST_STRINGS = 500_000
"""spaCy keeps every word that it has seen, so past this many the model is loaded afresh."""

_one_at_a_time = Lock()


def run_pipeline(texts: Sequence[str], model: Path) -> list[Doc]:
    """None of the texts is empty. Some hundreds at a time go fastest."""
    # The products are too small to gain from threads, and other processes want the cores.
    with _one_at_a_time, _thread_pools().limit(limits=1):
        nlp, steps = _load(model)
        docs = [nlp.make_doc(text) for text in texts]
        for step in steps:
            docs = step(docs)
        if len(nlp.vocab.strings) > MOST_STRINGS:
            _load.cache_clear()
        return docs


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


@cache
def _load(model: Path) -> tuple[Language, list[Step]]:
    with use_ops("numpy", use_blis=False):  # NumPy's BLAS gives the same parses, faster
        nlp = spacy.load(model, exclude=UNUSED_COMPONENTS)
    if nlp.lang != "en" or not {"tagger", "parser"} <= set(nlp.pipe_names):
        raise SeedbedError(
            f"{model} is not an English model with a tagger and a parser. Choose another --model."
        )
    if not USUAL_COMPONENTS.issuperset(nlp.pipe_names):  # a transformer, say, or rules that add labels
        return nlp, [lambda docs: list(nlp.pipe(docs, batch_size=STOCK_BATCH))]
    if isinstance(nlp.tokenizer, Tokenizer):
        nlp.tokenizer.max_cache_size = REMEMBERED_SPELLINGS
    configs = nlp.config["components"]
    return nlp, [_step(component, configs[name].get("model", {})) for name, component in nlp.pipeline]


def _step(component: Any, config: Mapping[str, Any]) -> Step:
    if config:
        swap_encoder(component.model, config)
    if can_step(component, config):
        return Stepper(component)
    return lambda docs: list(component.pipe(docs, batch_size=len(docs)))
