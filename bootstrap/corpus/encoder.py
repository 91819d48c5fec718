"""spaCy's convolutional token encoder, for prediction alone: the same sums in under half the time.

A word's embedding and its share of the first convolution do not depend on its neighbours, so they are
computed once for each distinct word. The other layers run over blocks that stay in the processor's cache.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model, noop

from seedbed.bootstrap.arrays import Floats, Ints, distinct_rows

BLOCK_TOKENS = 256
LEXICAL_ATTRIBUTES = {"ORTH", "LOWER", "NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"}
LEAST_VARIANCE = 1e-8
"""As in Thinc's LayerNorm."""


def swap_encoder(model: Model[Any, Any], config: Mapping[str, Any]) -> None:
    """Speeds up the encoder inside a component's model. One of any other design stays as it is."""
    config = config.get("tok2vec", config)
    embed, encode = config.get("embed", {}), config.get("encode", {})
    if (
        embed.get("@architectures") == "spacy.MultiHashEmbed.v2"
        and encode.get("@architectures") == "spacy.MaxoutWindowEncoder.v2"
        and encode["window_size"] == 1
        and LEXICAL_ATTRIBUTES.issuperset(embed["attrs"])
    ):
        whole = next(node for node in model.walk() if node.has_ref("encode"))
        encoder = _Encoder(whole.get_ref("embed"), whole.get_ref("encode"))
        whole.replace_node(whole.get_ref("embed"), Model("seedbed_encoder", encoder.forward))
        whole.replace_node(whole.get_ref("encode"), noop())


class _Layer:
    """Maxout over a window of three tokens, then layer normalisation. Arrays have a column a token."""

    def __init__(self, maxout: Model[Any, Any], norm: Model[Any, Any]) -> None:
        weights, bias = np.asarray(maxout.get_param("W")), np.asarray(maxout.get_param("b"))
        self.width, self.pieces = bias.shape
        self.weights = weights.transpose(1, 0, 2).reshape(bias.size, -1)
        self.bias = bias.T.reshape(-1, 1)
        self.with_bias = np.hstack([self.weights, self.bias])
        self.gain, self.shift = (np.asarray(norm.get_param(name))[:, None] for name in "Gb")

    def __call__(self, vectors: Floats) -> Floats:
        """Loses the first and the last token, which lack a neighbour."""
        ones = np.ones((1, vectors.shape[1] - 2), np.float32)
        windows = np.concatenate([vectors[:, :-2], vectors[:, 1:-1], vectors[:, 2:], ones])
        return self.finish(self.with_bias @ windows, vectors)

    def finish(self, sums: Floats, vectors: Floats) -> Floats:
        best = sums.reshape(self.pieces, self.width, -1).max(axis=0)
        best -= best.sum(axis=0) / self.width
        best *= (np.einsum("ij,ij->j", best, best) / self.width + LEAST_VARIANCE) ** -0.5
        best *= self.gain
        best += self.shift
        best += vectors[:, 1:-1]
        return best


class _Encoder:
    def __init__(self, embed: Model[Any, Any], encode: Model[Any, Any]) -> None:
        self.embed = embed
        nodes = list(encode.walk(order="dfs_pre"))
        maxouts, norms = ([node for node in nodes if node.name == name] for name in ("maxout", "layernorm"))
        self.layers = list(map(_Layer, maxouts, norms, strict=True))

    def forward(self, model: Model[Any, Any], docs: list[Doc], is_train: bool) -> tuple[list[Floats], Any]:
        reach, sizes = len(self.layers), np.array([len(doc) for doc in docs])
        embeddings, words = self._embed(docs)
        # As in spaCy, blanks keep each text out of the others' reach.
        starts = np.cumsum(sizes + reach) - sizes
        row = np.full(starts[-1] + sizes[-1] + reach, len(embeddings) - 1)
        row[np.arange(len(words)) + reach * np.repeat(np.arange(1, len(docs) + 1), sizes)] = words
        vectors = self._convolve(embeddings, row)
        return [vectors[start:][:size] for start, size in zip(starts - reach, sizes, strict=True)], None

    def _embed(self, docs: list[Doc]) -> tuple[Floats, Ints]:
        """A row for each distinct word and a blank one last, and each token's row."""
        tokens = np.concatenate([doc.to_array(["ORTH", "NORM", "SPACY"]) for doc in docs])
        firsts, words = distinct_rows(np.unique(tokens, return_inverse=True)[1].reshape(tokens.shape))
        spellings, norms, spaces = tokens[firsts].T
        distinct = Doc(docs[0].vocab, spellings.tolist(), spaces.astype(bool).tolist())
        [embeddings] = self.embed.predict([distinct.from_array(["NORM"], norms[:, None].copy())])
        return np.pad(embeddings, ((0, 1), (0, 0))), words

    def _convolve(self, embeddings: Floats, row: Ints) -> Floats:
        """The vectors of all in the row but those within reach of its ends."""
        first, *later = self.layers
        as_left, as_middle, as_right = (embeddings @ part.T for part in np.hsplit(first.weights, 3))
        as_middle += first.bias.T
        margins = 2 * len(self.layers)
        encoded = np.empty((len(row) - margins, first.width), np.float32)
        for start in range(0, len(encoded), BLOCK_TOKENS):
            words = row[start : start + BLOCK_TOKENS + margins]
            sums = as_left[words[:-2]]
            sums += as_middle[words[1:-1]]
            sums += as_right[words[2:]]
            vectors = first.finish(np.ascontiguousarray(sums.T), embeddings[words].T)
            for layer in later:
                vectors = layer(vectors)
            encoded[start : start + BLOCK_TOKENS] = vectors.T
        return encoded
