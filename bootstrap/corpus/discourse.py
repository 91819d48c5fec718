"""What a document has mentioned lately, and which of that a reader has most in mind."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import SUBJECTS, Word
from seedbed.bootstrap.language.name_words import SPEECH_VERBS

SALIENCE = {"nsubj": 4, "nsubjpass": 4, "dobj": 2.5, "dative": 2, "poss": 2, "pobj": 1, "attr": 1, "conj": 1}
MAIN_CLAUSE, GOVERNING, SENTENCE_BACK = 1.0, 3.0, -2.5
MARGIN = 1.5
"""By how much a reading must lead the next."""
SENTENCES_REMEMBERED = 3
MENTIONS_REMEMBERED = 40


class Mention(NamedTuple):
    word: Word
    sentence: int
    salience: float

    @property
    def entity(self) -> Word:
        return self.word.referent or self.word


class Discourse:
    def __init__(self) -> None:
        self.sentence = 0
        self.described: dict[str, Word] = {}
        """What each noun was last said of."""
        self.shared: set[str] = set()
        """Nouns that were said of two people, so that "the minister" could be either."""
        self.genders: dict[Word, str] = {}
        self.appositions: list[Word] = []
        self._recent: deque[Mention] = deque(maxlen=MENTIONS_REMEMBERED)

    def mention(self, word: Word) -> None:
        if word.dep in SALIENCE and word.pos is not Pos.NUMBER:
            is_main = word.dep in SUBJECTS and word.head is not None and word.head.head is None
            self._recent.append(Mention(word, self.sentence, SALIENCE[word.dep] + is_main * MAIN_CLAUSE))

    def remembers(self, entity: Word) -> bool:
        return any(mention.entity is entity for mention in self._recent)

    def candidates(self, word: Word) -> list[Mention]:
        """Less what grammar rules out: *him* is not Roe in "Roe hired him", nor *it* in "the fee it paid"."""
        oldest = self.sentence - SENTENCES_REMEMBERED
        near = [m for m in self._recent if m.sentence > oldest and m.word is not word.head]
        verb = word.head.head if word.dep == "pobj" and word.head else word.head
        if verb is None or (word.dep == "poss" and word.pos is Pos.PRONOUN):
            return near
        if speaks(word):
            near = [m for m in near if m.sentence < self.sentence or verb not in m.word.ancestors()]
        owner = verb  # of the subject, which "stole the files and sold them" shares
        while owner.head and owner.dep in ("conj", "xcomp") and not owner.having(*SUBJECTS):
            owner = owner.head
        others = [*verb.children, *owner.having(*SUBJECTS)]
        if verb.dep == "relcl" and verb.head:
            others.append(verb.head)
        excluded = {other.referent or other for other in others}
        return [mention for mention in near if mention.entity not in excluded]

    def best(
        self, word: Word, candidates: list[Mention], bonus: Mapping[Word, float] | None = None
    ) -> Word | None:
        above = set(word.ancestors())
        scores: dict[tuple[str, str], tuple[float, Word]] = {}
        for mention in candidates:
            entity, governs = mention.entity, mention.word.dep in SUBJECTS and mention.word.head in above
            score = (
                mention.salience + governs * GOVERNING + (self.sentence - mention.sentence) * SENTENCE_BACK
            )
            score += bonus.get(entity, 0) if bonus else 0
            key = " ".join(entity.name.key) if entity.name else entity.lemma, entity.label
            if key not in scores or score >= scores[key][0]:
                scores[key] = score, entity
        ranked = sorted(scores.values(), key=lambda scored: -scored[0])
        is_clear = len(ranked) == 1 or (len(ranked) > 1 and ranked[0][0] - ranked[1][0] >= MARGIN)
        return ranked[0][1] if is_clear else None


def speaks(word: Word) -> bool:
    return word.dep == "nsubj" and word.head is not None and word.head.lemma in SPEECH_VERBS
