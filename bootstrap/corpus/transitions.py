"""Runs spaCy's parser or entity recogniser with all passages in step, and NumPy scoring their moves.

spaCy still keeps the states, decides which moves are valid and makes them. Its own loop scores a few
states at a time, and takes three times as long to the same result.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from spacy.tokens import Doc

from seedbed.bootstrap.arrays import Floats, Ints


def can_step(component: Any, config: Mapping[str, Any]) -> bool:
    """Whether it is greedy, and of the design that spaCy's own models have."""
    return (
        config.get("@architectures") == "spacy.TransitionBasedParser.v2"
        and config["use_upper"]
        and config["maxout_pieces"] == 2
        and component.cfg["beam_width"] == 1
    )


class Stepper:
    def __init__(self, component: Any) -> None:
        self.component = component
        lower, upper = component.model.get_ref("lower"), component.model.get_ref("upper")
        # spaCy's axes are feature, unit, piece and input. Here each piece's units lie together.
        features, _, _, inputs = lower.get_param("W").shape
        self.weights = lower.get_param("W").transpose(0, 3, 2, 1).reshape(features * inputs, -1)
        self.if_missing = lower.get_param("pad")[0].transpose(0, 2, 1).reshape(features, -1)
        self.bias = lower.get_param("b").T.ravel()
        self.move_weights, self.move_bias = upper.get_param("W").T.copy(), upper.get_param("b")
        self.untrained_moves = sorted(component.model.attrs["unseen_classes"])
        self.context_tokens = component.model.predict([Doc(component.vocab, ["."])]).get_token_ids

    def __call__(self, docs: list[Doc]) -> list[Doc]:
        vectors = self.component.model.get_ref("tok2vec").predict(docs)
        vectors = np.pad(vectors, ((0, 1), (0, 0)))  # a missing token is -1, and so this blank row
        states = self.component.moves.init_batch(docs)
        unfinished = [state for state in states if not state.is_final()]
        while unfinished:
            scores = self._scores(vectors, self.context_tokens(unfinished))
            unfinished = self.component.transition_states(unfinished, scores)
        self.component.set_annotations(docs, states)
        return docs

    def _scores(self, vectors: Floats, tokens: Ints) -> Floats:
        hidden = vectors.take(tokens, axis=0).reshape(len(tokens), -1) @ self.weights
        hidden += (tokens < 0).astype(np.float32) @ self.if_missing
        hidden += self.bias
        units = len(self.move_weights)
        scores = np.maximum(hidden[:, :units], hidden[:, units:]) @ self.move_weights
        scores += self.move_bias
        if self.untrained_moves:
            scores[:, self.untrained_moves] = scores.min()
        return scores
