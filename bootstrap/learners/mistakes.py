"""The examples that reviewers marked, and how to keep a pattern off the wrong ones."""

from dataclasses import replace

import numpy as np

from seedbed.bootstrap.arrays import Mask
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.matcher import Matches
from seedbed.bootstrap.patterns.pattern import Kind, Pattern, Term


class Mistakes:
    def __init__(self, start: Start) -> None:
        self.seeding = start.seeding
        self.marks = [mark for mark in start.marks if mark.fillers]

    def wrong(self, matches: Matches) -> Mask:
        """Which matches state all that some wrong example did."""
        return self._stating(matches, right=False)

    def right(self, matches: Matches) -> Mask:
        return self._stating(matches, right=True)

    def excluded(self, pattern: Pattern, slot: str) -> Pattern:
        """With an exception for each word that fills the slot in a wrong example."""
        matches = self.seeding.matches(pattern)
        corpus, node = matches.corpus, pattern.nodes[slot]
        tokens = corpus.referent(matches.column(slot)[self.wrong(matches)])
        words = (Term(Kind.WORD, lemma) for lemma in corpus.texts(corpus.lemma[tokens]))
        return pattern.with_nodes({slot: replace(node, exceptions=(*node.exceptions, *words))})

    def _stating(self, matches: Matches, *, right: bool) -> Mask:
        """A filler that was marked in one role says nothing of it in another."""
        found, pattern = np.zeros(len(matches), bool), matches.pattern
        present = set(matches.tokens.ravel().tolist()) if self.marks else set()
        for mark in self.marks:
            if mark.right == right and all(token in present for _, token in mark.fillers):
                stated = np.ones(len(matches), bool)
                for role, token in mark.fillers:
                    is_typed = pattern.roles and role in self.seeding.scenario.roles
                    slots = [slot for slot, own in pattern.outputs.items() if own == role or not is_typed]
                    stated &= (matches.tokens[:, [name in slots for name in pattern.nodes]] == token).any(
                        axis=1
                    )
                found |= stated
        return found
