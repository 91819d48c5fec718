"""Points pronouns, short names and descriptions at the best name of what they stand for.

A wrong referent makes a false fact, so a reference that has two likely readings gets none.
"""

from collections import deque
from dataclasses import dataclass
from functools import lru_cache

from seedbed.bootstrap.corpus.aliases import gender_of, link_aliases
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.labels import describers
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.speakers import link_speakers
from seedbed.bootstrap.corpus.word import Sentence, Word, beside
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import COMPANY_NOUNS, PUBLIC_BODIES, SPEECH_VERBS, label_of_noun
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "m"),
    **dict.fromkeys(("she", "her"), "f"),
    **dict.fromkeys(("it", "its"), "it"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}
SUBJECTS = ("nsubj", "nsubjpass")
SALIENCE = {"nsubj": 4.0, "nsubjpass": 4.0, "dobj": 2.5, "dative": 2.0, "poss": 2.0, "pobj": 1.0, "attr": 1.0}
MAIN_CLAUSE, GOVERNING, SENTENCE_BACK, MARGIN = 1.0, 3.0, 2.5, 1.5
SENTENCES_REMEMBERED = 3
MOST_CANDIDATES = 40
DISTINGUISHING = words("other new same first second third former latter next last previous only rival")
FEMALE_NOUNS = words("woman girl mother wife daughter sister lady spokeswoman chairwoman widow")
MALE_NOUNS = words("man boy father husband son brother spokesman chairman")


@dataclass(slots=True)
class _Mention:
    word: Word
    sentence: int
    salience: float

    @property
    def entity(self) -> Word:
        return self.word.referent or self.word


def resolve_references(sentences: list[Sentence]) -> None:
    link_aliases(sentences)
    discourse = _Discourse()
    for number, sentence in enumerate(sentences):
        discourse.read(sentence, number)
    link_speakers(sentences)


class _Discourse:
    """What has been mentioned lately, and what each name has been called."""

    def __init__(self) -> None:
        self.recent: deque[_Mention] = deque(maxlen=MOST_CANDIDATES)
        self.described: dict[str, Word] = {}
        self.genders: dict[Word, str] = {}
        self.number = 0

    def read(self, sentence: Sentence, number: int) -> None:
        self.number = number
        for word in sentence:
            if word.name:
                if word.name.head is word and word.pos is Pos.NAME:
                    self._meet_name(word, sentence)
            elif word.pos is Pos.PRONOUN:
                if word.lower in PRONOUNS and (entity := self._antecedent(word, sentence)):
                    word.referent, word.phrase = entity, (word, word)
            elif word.phrase and word.referent is None and word.dep in SALIENCE and _can_be_named(word.lower):
                self._meet_noun(word)
            if word.phrase and (word.dep in SALIENCE or word.dep == "conj") and word.pos is not Pos.NUMBER:
                is_main = word.dep in SUBJECTS and word.head is not None and word.head.head is None
                self.recent.append(
                    _Mention(word, number, SALIENCE.get(word.dep, 1.0) + is_main * MAIN_CLAUSE)
                )

    def _meet_name(self, head: Word, sentence: Sentence) -> None:
        assert head.name
        entity = head.referent or head
        if head.label == "PERSON" and (gender := gender_of(head.name, sentence)):
            self.genders.setdefault(entity, gender)
        if head.label in ("ORG", "FAC") and len(head.name.words) > 1:
            self.described[head.lower] = entity  # Harbor Bank is "the bank"
        for noun in describers(head):
            if noun.lemma == noun.lower and _fits(noun, head) and not head.having("conj"):
                self.described[noun.lower] = entity
                if "appos" in (noun.dep, head.dep) and noun.dep != "compound":
                    noun.referent = entity

    def _meet_noun(self, noun: Word) -> None:
        if not _is_definite(noun):
            if not noun.having("appos") and noun.dep != "attr":
                self.described[noun.lower] = noun  # after "a bank", "the bank" is not the one named before
            return
        known = self.described.get(noun.lower)
        is_generic = noun.lower in ("company", "firm")
        if known and not (is_generic and known.name and self._is_stale(known)):
            noun.referent = known if known.name else None
        elif noun.lower in COMPANY_NOUNS and noun.lower not in (
            "group",
            "chain",
            "operator",
            "business",
            "brand",
        ):
            found = [m for m in self._candidates(noun) if _is_company(m.entity) and m.salience > 1]
            noun.referent = self._best(noun, found)

    def _is_stale(self, entity: Word) -> bool:
        return all(mention.entity is not entity for mention in self.recent)

    def _candidates(self, word: Word) -> list[_Mention]:
        """Less what the word cannot stand for: in "Roe replaced him", *him* is not Roe."""
        verb = word.head.head if word.dep == "pobj" and word.head else word.head
        owner = verb  # of the subject, which "stole the files and sold them" shares
        while owner and owner.dep in ("conj", "xcomp") and not owner.having(*SUBJECTS):
            owner = owner.head
        is_free = word.dep == "poss" and word.pos is Pos.PRONOUN
        near = [mention for mention in self.recent if self.number - mention.sentence < SENTENCES_REMEMBERED]
        if _acts(word):  # whoever speaks is not found in what they say
            near = [mention for mention in near if verb not in mention.word.ancestors()]
        others = {
            mention.entity
            for mention in near
            if mention.word.head is verb or (mention.word.head is owner and mention.word.dep in SUBJECTS)
        }
        return [m for m in near if m.word is not word.head and (is_free or m.entity not in others)]

    def _best(self, word: Word, candidates: list[_Mention]) -> Word | None:
        above = set(word.ancestors())
        scores: dict[tuple[str, str], tuple[float, Word]] = {}
        for mention in candidates:
            governs = mention.word.dep in SUBJECTS and mention.word.head in above
            score = mention.salience + governs * GOVERNING - (self.number - mention.sentence) * SENTENCE_BACK
            key = mention.entity.lemma, mention.entity.label
            if key not in scores or score >= scores[key][0]:
                scores[key] = score, mention.entity
        ranked = sorted(scores.values(), key=lambda scored: -scored[0])
        return (
            ranked[0][1] if len(ranked) == 1 or (ranked and ranked[0][0] - ranked[1][0] >= MARGIN) else None
        )

    def _antecedent(self, pronoun: Word, sentence: Sentence) -> Word | None:
        kind, candidates = PRONOUNS[pronoun.lower], self._candidates(pronoun)
        if kind in ("m", "f"):
            entity = self._best(pronoun, [m for m in candidates if self._may_be(kind, m.entity)])
            if entity and entity.name:
                self.genders.setdefault(entity, kind)
            return entity
        if kind == "it" and _is_empty_it(pronoun, sentence):
            return None
        above = set(pronoun.ancestors())
        fitting = []
        for mention in candidates:
            word, entity = mention.word, mention.entity
            governs = word.dep in SUBJECTS and word.head in above
            is_plural = (entity.lemma != entity.lower and not entity.name) or entity.lower in (
                "people",
                "police",
            )
            if kind == "they":
                fits = (
                    is_plural
                    or bool(word.having("conj"))
                    or (governs and entity.label == "ORG" and _is_reported(pronoun, word))
                )
            else:
                fits = not is_plural and _kind(entity) != "PERSON" and entity.label not in ("DATE", "TIME")
            if fits and (not _acts(pronoun) or _can_act(entity)):
                fitting.append(mention)
        entity = self._best(pronoun, fitting)
        if entity is None or not any(m.entity is entity and self._is_safe(pronoun, m) for m in fitting):
            return None
        return entity

    def _is_safe(self, pronoun: Word, mention: _Mention) -> bool:
        """*It* and *they* may also stand for a whole event or for nobody, so being likeliest is not enough."""
        word, is_here = mention.word, mention.sentence == self.number
        if self.number - mention.sentence > 1 or (PRONOUNS[pronoun.lower] == "they" and word.having("conj")):
            return False
        if pronoun.dep in SUBJECTS or pronoun.dep == "poss":
            return word.dep in SUBJECTS or (
                word.dep == "dobj" and (is_here or pronoun.lower in ("they", "their"))
            )
        return word.dep in ("dobj", "nsubjpass") and is_here

    def _may_be(self, gender: str, entity: Word) -> bool:
        if entity.name:
            return entity.label in ("PERSON", UNKNOWN) and self.genders.get(entity, gender) == gender
        is_other = entity.lower in (FEMALE_NOUNS if gender == "m" else MALE_NOUNS)
        return entity.lemma == entity.lower and _kind(entity) == "PERSON" and not is_other


def _kind(entity: Word) -> str:
    return entity.label or label_of_noun(entity.lemma)


@lru_cache(REMEMBERED_WORDS)
def _can_be_named(noun: str) -> bool:
    return bool(label_of_noun(noun))


def _fits(noun: Word, name: Word) -> bool:
    kind = label_of_noun(noun.lemma)
    return kind == name.label or (
        kind == "" and name.label in ("ORG", "PRODUCT", "FAC", UNKNOWN) and noun.dep != "conj"
    )


def _is_definite(noun: Word) -> bool:
    """ "The company" points back. "The company that sold it" and "the Oslo company" say which they mean."""
    if noun.dep == "attr" or (noun.head and noun.head.lower == "as") or noun.having("relcl", "acl", "appos"):
        return False
    if noun.objects_of("of") or any(
        child.lower in DISTINGUISHING or child.label not in ("", "NORP") for child in noun.children
    ):
        return False
    return any(child.lower in ("the", "this") for child in noun.having("det"))


def _is_company(entity: Word) -> bool:
    return entity.label == "ORG" and entity.lower not in PUBLIC_BODIES


def _is_reported(pronoun: Word, subject: Word) -> bool:
    """As in "Acme said they would"."""
    return pronoun.dep in SUBJECTS and subject.head is not None and subject.head.lemma in SPEECH_VERBS


def _acts(pronoun: Word) -> bool:
    return pronoun.dep == "nsubj" and pronoun.head is not None and pronoun.head.lemma in SPEECH_VERBS


def _can_act(entity: Word) -> bool:
    return bool(_kind(entity)) or "communication.n.02" in wordnet().classes(entity.lemma, "n")


def _is_empty_it(it: Word, sentence: Sentence) -> bool:
    """As in "it is clear that", "it was reported that", "it took years to" and "made it hard to"."""
    verb = it.head
    if verb is None or it.lower == "its":
        return False
    if verb.pos is not Pos.VERB or beside(sentence, it, -1).lemma == "make":
        return it.dep != "pobj"
    while verb.lemma in ("seem", "appear") and verb.having("xcomp"):
        verb = verb.having("xcomp")[0]
    if verb.lemma in ("seem", "appear", "rain", "snow", "happen", "turn", "look", "matter") or (
        verb.lemma == "be" and verb.having("attr")
    ):
        return True
    later = [word for child in verb.children for word in (child, *child.children) if word.index > verb.index]
    has_clause = any(
        word.dep in ("ccomp", "xcomp", "csubj") or word.lower in ("if", "whether") for word in later
    )
    is_company = beside(sentence, it, -1).lemma in SPEECH_VERBS and it.dep == "nsubjpass"
    return (
        has_clause
        and not is_company
        and (verb.lemma in ("be", "take", "become", "remain") or it.dep == "nsubjpass")
    )
