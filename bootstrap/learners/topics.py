"""Documents as bags of words, for judging what they are about."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.corpus.columns import Corpus, Pos

CONTENT = (Pos.NOUN, Pos.NAME, Pos.VERB, Pos.ADJECTIVE)


def word_vectors(corpus: Corpus) -> csr_array:
    """A unit TF-IDF row for each document, over the lemmas that two or more use."""
    tokens = np.flatnonzero(np.isin(corpus.pos, CONTENT))
    shape = (len(corpus.digests), len(corpus.strings))
    counts = csr_array(
        (np.ones(len(tokens), np.float32), (corpus.document_of(tokens), corpus.lemma[tokens])), shape
    )
    spread = np.bincount(counts.indices, minlength=shape[1])
    rarity = np.log(shape[0] / np.maximum(spread, 1)) * (spread > 1)
    counts.data = (1 + np.log(counts.data)) * rarity[counts.indices]
    return csr_array(diags_array(1 / np.maximum(np.sqrt(counts.power(2).sum(axis=1)), 1e-9)) @ counts)


def resemblance(vectors: csr_array, relevance: Floats) -> Floats:
    """How much more each document's words are like those of the other relevant documents than the rest's."""
    contrast = relevance - relevance.mean()
    own = vectors.power(2).sum(axis=1) * contrast
    return (vectors @ (vectors.T @ contrast) - own) / max(float(np.abs(contrast).sum()), 1e-9)
