"""Words as vectors, so that what is learned of *kidnap* also tells on *abduct*. Only learning uses them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import batched, groupby
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.language.wordnet import wordnet

ENCODER = "Xenova/all-MiniLM-L6-v2"
ENCODER_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
DIMENSIONS = 384
WORDS_AT_ONCE = 128
LONGEST_WORD = 60


class Encoder(NamedTuple):
    encode: Callable[[Sequence[str]], Floats]
    note: str = ""
    """For the user, if this is second best."""


@cache
def encoder() -> Encoder:
    """The pretrained model, fetched once. Where no model hub can be reached, WordNet stands in."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        tokenizer, model = (
            str(try_to_load_from_cache(ENCODER, file) or hf_hub_download(ENCODER, file))
            for file in ENCODER_FILES
        )
    except Exception:  # the hub, its HTTP client and the disk each raise their own
        return Encoder(
            from_wordnet, f"{ENCODER} could not be fetched, so WordNet judged which words are alike."
        )
    return Encoder(lambda words: _from_model(words, tokenizer, model))


def _from_model(words: Sequence[str], tokenizer_file: str, model_file: str) -> Floats:
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    model = onnxruntime.InferenceSession(model_file, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(tokenizer_file).compile()
    pieces = [tokenizer.encode(word[:LONGEST_WORD], padding=None).ids for word in words]
    vectors = np.zeros((len(words), DIMENSIONS), np.float32)
    by_length = sorted(range(len(words)), key=lambda row: len(pieces[row]))
    for _, equally_long in groupby(by_length, lambda row: len(pieces[row])):  # these need no padding
        for rows in batched(equally_long, WORDS_AT_ONCE, strict=False):
            ids = np.array([pieces[row] for row in rows], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            vectors[rows, :] = model.run(None, inputs)[0].mean(axis=1)
    return vectors


def from_wordnet(words: Sequence[str]) -> Floats:
    """Words are alike if they share rare classes, synonyms or words of their definitions."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.utils.extmath import randomized_svd

    traits = TfidfVectorizer(analyzer=_traits, sublinear_tf=True).fit_transform(words)
    axes, lengths, _ = randomized_svd(traits, min(DIMENSIONS, *traits.shape), n_iter=2, random_state=0)
    return (axes * lengths).astype(np.float32)


def _traits(phrase: str) -> list[str]:
    found = [phrase]
    for word in phrase.split():
        for synset in (sense.synset for pos in "nv" for sense in wordnet().plausible_senses(word, pos)):
            found += [
                word,
                *wordnet().ancestors(synset),
                *wordnet().words(synset),
                *wordnet().gloss(synset).split(),
            ]
    return found
