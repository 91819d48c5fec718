"""Finds what *he*, *she*, *it* and *they* stand for."""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.discourse import Discourse, Mention, speaks
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.word import SUBJECTS, Sentence, Word, beside
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import SPEECH_VERBS, is_person_or_firm, label_of_noun
from seedbed.bootstrap.language.wordnet import wordnet

PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "m"),
    **dict.fromkeys(("she", "her"), "f"),
    **dict.fromkeys(("it", "its"), "it"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}
GENDER_OF_NOUN = {
    **dict.fromkeys(words("woman girl mother wife daughter sister lady spokeswoman chairwoman widow"), "f"),
    **dict.fromkeys(words("man boy father husband son brother spokesman chairman"), "m"),
}
KNOWN_GENDER = 1.5
IMPERSONAL = words("appear happen look matter rain seem snow turn")


def antecedent(pronoun: Word, sentence: Sentence, discourse: Discourse) -> Word | None:
    kind = PRONOUNS[pronoun.lower]
    if pronoun.pos is not Pos.PRONOUN or (pronoun.lower == "it" and _is_empty(pronoun, sentence)):
        return None
    candidates = discourse.candidates(pronoun)
    if kind in ("m", "f"):
        return _person(pronoun, kind, candidates, discourse)
    fitting = [mention for mention in candidates if _agrees(pronoun, mention)]
    entity = discourse.best(pronoun, fitting)
    # *It* and *they* may also stand for a whole event or for nobody, so being likeliest is not enough.
    safe = (
        m.entity is entity and _is_parallel(pronoun, m.word, discourse.sentence - m.sentence) for m in fitting
    )
    return entity if any(safe) else None


def _person(pronoun: Word, gender: str, candidates: list[Mention], discourse: Discourse) -> Word | None:
    genders = {
        entity: discourse.genders.get(entity) if entity.name else GENDER_OF_NOUN.get(entity.lower)
        for entity in (mention.entity for mention in candidates)
        if _is_one_person(entity)
    }
    fitting = [m for m in candidates if m.entity in genders and genders[m.entity] in (gender, None)]
    best = discourse.best(
        pronoun, fitting, {entity: KNOWN_GENDER for entity, known in genders.items() if known}
    )
    if best and best.name:
        discourse.genders.setdefault(best, gender)
    return best


def _is_one_person(entity: Word) -> bool:
    return entity.label in ("PERSON", UNKNOWN) if entity.name else label_of_noun(entity.lower) == "PERSON"


def _agrees(pronoun: Word, mention: Mention) -> bool:
    word, entity = mention.word, mention.entity
    is_plural = not entity.name and (entity.lemma != entity.lower or entity.lower in ("people", "police"))
    if PRONOUNS[pronoun.lower] == "they":
        is_reported = entity.label == "ORG" and pronoun.dep in SUBJECTS and speaks(word)  # "Acme said they"
        if not (is_plural or word.having("conj") or (is_reported and word.head in pronoun.ancestors())):
            return False
    elif (
        is_plural
        or entity.label in ("PERSON", "DATE", "TIME")
        or (not entity.name and _is_human(entity.lemma))
    ):
        return False
    return not speaks(pronoun) or _can_speak(entity)


def _is_human(noun: str) -> bool:
    return label_of_noun(noun) == "PERSON" and not is_person_or_firm(noun)


def _can_speak(entity: Word) -> bool:
    if entity.name or label_of_noun(entity.lemma):
        return True
    return "communication.n.02" in wordnet().classes(entity.lemma, "n")


def _is_parallel(pronoun: Word, word: Word, sentences_back: int) -> bool:
    if sentences_back > 1 or (PRONOUNS[pronoun.lower] == "they" and word.having("conj")):
        return False
    if pronoun.dep in SUBJECTS or pronoun.dep == "poss":
        return word.dep in SUBJECTS or (
            word.dep == "dobj" and (not sentences_back or pronoun.lower[0] == "t")
        )
    return word.dep in ("dobj", "nsubjpass") and not sentences_back


def _is_empty(it: Word, sentence: Sentence) -> bool:
    """As in "it is clear that", "it was reported that", "it took years to" and "made it hard to"."""
    verb, before = it.head, beside(sentence, it, -1)
    if verb is None or it.dep == "pobj":
        return False
    if verb.pos is not Pos.VERB or before.lemma == "make" or verb.lemma in IMPERSONAL:
        return True
    if verb.lemma == "be" and verb.having("attr"):
        return True
    later = [word for child in verb.children for word in (child, *child.children) if word.index > verb.index]
    if not any(word.dep in ("ccomp", "xcomp", "csubj") or word.lower in ("if", "whether") for word in later):
        return False
    if it.dep == "nsubjpass":
        return before.lemma not in SPEECH_VERBS  # "Acme said it was forced to"
    return verb.lemma in ("be", "take", "become", "remain")
