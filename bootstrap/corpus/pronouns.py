"""Finds what *he*, *she*, *it* and *they* stand for."""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.discourse import Discourse, Mention, speaks
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.word import SUBJECTS, Sentence, Word, beside
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import (
    SPEECH_VERBS,
    is_common_word,
    is_person_or_firm,
    label_of_noun,
)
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


def refers(pronoun: Word, sentence: Sentence) -> bool:
    return pronoun.pos is Pos.PRONOUN and not (pronoun.lower == "it" and _is_empty(pronoun, sentence))


def antecedent(pronoun: Word, discourse: Discourse) -> Word | None:
    """An earlier pronoun that was left open competes too, so that one doubt does not become a mistake."""
    kind, candidates = PRONOUNS[pronoun.lower], discourse.candidates(pronoun)
    doubts = [mention for mention in candidates if PRONOUNS.get(mention.entity.lower) == kind]
    candidates = [mention for mention in candidates if mention.entity.phrase]
    if kind in ("m", "f"):
        entity = _named_after(pronoun) or _person(pronoun, candidates, doubts, discourse)
    else:
        fitting = [mention for mention in candidates if _agrees(pronoun, mention)]
        entity = discourse.best(pronoun, fitting + doubts)
        # *It* and *they* may also stand for a whole event or for nobody, so being likeliest is not enough.
        if not any(m.entity is entity and _is_parallel(pronoun, m, discourse.sentence) for m in fitting):
            return None
    return entity if entity and entity.phrase else None


def _named_after(pronoun: Word) -> Word | None:
    """As in "She is Jane Roe"."""
    if pronoun.dep != "nsubj" or not pronoun.head or pronoun.head.having("neg"):
        return None
    return next((w.referent or w for w in pronoun.head.having("attr") if w.label == "PERSON"), None)


def _person(
    pronoun: Word, candidates: list[Mention], doubts: list[Mention], discourse: Discourse
) -> Word | None:
    gender, above = PRONOUNS[pronoun.lower], set(pronoun.ancestors())
    fitting, bonus = [], {}
    for mention in candidates:
        word, entity = mention.word, mention.entity
        known = discourse.genders.get(entity) if entity.name else GENDER_OF_NOUN.get(entity.lower)
        if _is_one_person(entity):
            if known in (gender, None):
                fitting.append(mention)
                bonus[entity] = KNOWN_GENDER if known and not entity.name else 0
        elif entity.name and word.dep in SUBJECTS and word.head in above and not speaks(word):
            fitting += [] if is_common_word(entity.lower) else [mention]  # its label may be wrong
    best = discourse.best(pronoun, fitting + doubts, bonus)
    if best is None or not _is_one_person(best):
        return None
    if best.name:
        discourse.genders.setdefault(best, gender)
    return best


def _is_one_person(entity: Word) -> bool:
    return entity.label in ("PERSON", UNKNOWN) if entity.name else label_of_noun(entity.lower) == "PERSON"


def _agrees(pronoun: Word, mention: Mention) -> bool:
    word, entity = mention.word, mention.entity
    is_plural = not entity.name and (entity.lemma != entity.lower or entity.lower in ("people", "police"))
    if PRONOUNS[pronoun.lower] == "they":
        is_reported = entity.label == "ORG" and pronoun.dep in SUBJECTS and speaks(word)  # "Acme said they"
        if not (is_plural or word.having("conj") or (is_reported and word.head in set(pronoun.ancestors()))):
            return False
    elif (
        is_plural
        or entity.label in ("PERSON", "DATE", "TIME")
        or (not entity.name and _is_human(entity.lemma))
    ):
        return False
    return not speaks(pronoun) or _can_speak(entity)


def _is_human(noun: str) -> bool:
    is_person = label_of_noun(noun) == "PERSON" and not is_person_or_firm(noun)
    return is_person or noun in ("anyone", "someone", "everyone", "anybody", "somebody", "nobody")


def _can_speak(entity: Word) -> bool:
    if entity.name or label_of_noun(entity.lemma):
        return True
    return "communication.n.02" in wordnet().classes(entity.lemma, "n")


def _is_parallel(pronoun: Word, mention: Mention, sentence: int) -> bool:
    word, is_here, is_they = mention.word, mention.sentence == sentence, PRONOUNS[pronoun.lower] == "they"
    is_event = bool(mention.entity.verb) and pronoun.dep != "dobj"
    if sentence - mention.sentence > 1 or (is_they and word.having("conj")) or is_event:
        return False
    is_agent = bool(mention.entity.name or label_of_noun(mention.entity.lemma))
    if pronoun.dep not in SUBJECTS and pronoun.dep != "poss":
        return word.dep in ("dobj", "nsubjpass") and is_here and (is_agent or pronoun.dep != "dative")
    if word.dep == "dobj":  # a thing that was acted on seldom goes on to act
        return (is_agent or pronoun.dep == "nsubjpass") if is_they else is_here
    return word.dep in SUBJECTS


def _is_empty(it: Word, sentence: Sentence) -> bool:
    """As in "it is clear that", "it was reported that", "it took years to" and "made it hard to"."""
    verb, before = it.head, beside(sentence, it, -1)
    if verb is None or it.dep == "pobj":
        return False
    if verb.pos is not Pos.VERB or before.lemma == "make" or verb.lemma in IMPERSONAL:
        return True
    if verb.lemma == "be" and before.lemma not in SPEECH_VERBS:
        return True
    later = [word for child in verb.children for word in (child, *child.children) if word.index > verb.index]
    if not any(word.dep in ("ccomp", "xcomp", "csubj") or word.lower in ("if", "whether") for word in later):
        return False
    if it.dep == "nsubjpass":
        return before.lemma not in SPEECH_VERBS  # "Acme said it was forced to"
    return verb.lemma in ("be", "take", "become", "remain")
