"""The evidence for what kind of thing a name is."""

from collections.abc import Iterator
from functools import lru_cache

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.titles import describers
from seedbed.bootstrap.corpus.word import PLACES, Key, Name, Sentence, Word, beside
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import verb_of, words
from seedbed.bootstrap.language.name_words import (
    HONORIFICS,
    LABEL_OF_ENDING,
    LEGAL_FORMS,
    POSTS,
    PUBLIC_BODIES,
    SPEECH_VERBS,
    is_common_word,
    is_person_or_firm,
    label_of_instance,
    label_of_noun,
)
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS

type Vote = tuple[str, float]
SURE, STRONG, LIKELY, TAGGED, HINT, GUESS, FAINT = 4.0, 2.5, 1.2, 1.0, 0.6, 0.5, 0.3

DATELINE_DASHES = ("--", "-", "—", "–", "_", ":", "")
DONE_BY_COMPANIES = words("acquire employ manufacture merge")
OFTEN_BY_COMPANIES = words("appoint buy hire launch name pay promote sell supply")
DONE_TO_COMPANIES = words("acquire buy join")
DONE_BY_PEOPLE = words("die marry resign retire testify")
DONE_TO_PEOPLE = words("appoint arrest assassinate elect hire kidnap murder name nominate oust succeed")
PARTS_OF_COMPANIES = words("""
    ceo chairman chairwoman employee executive share spokesman spokesperson spokeswoman subsidiary
""")


def by_tag(label: str, key: Key) -> tuple[Vote, ...]:
    """The tagger is at its worst on one word that it has never seen as a name."""
    if label == UNKNOWN:
        return ()
    if label == "NORP" or (len(key) == 1 and label in ("LAW", "WORK_OF_ART")):
        return ((label, FAINT),)
    is_guess = (
        len(key) == 1 and label == "PERSON" and is_common_word(key[0]) and not label_of_instance(key[0])
    )
    return ((label, GUESS if is_guess else TAGGED),)


@lru_cache(REMEMBERED_WORDS)
def by_form(key: Key) -> tuple[Vote, ...]:
    known = label_of_instance(" ".join(key)).replace("NORP", "")
    if len(key) == 1:
        if known == "GPE" or key[0] in PUBLIC_BODIES:
            return ((known or "ORG", LIKELY),)
        return (("PERSON", HINT),) if is_given_name(key[0]) or known == "PERSON" else ()
    if known or key[-1] in LEGAL_FORMS:
        return ((known, STRONG),) if known else (("ORG", SURE),)
    head = next(
        (key[place - 1] for place in range(1, len(key)) if key[place] in ("of", "for", "on")), key[-1]
    )
    if label := LABEL_OF_ENDING.get(head):
        return ((label, STRONG if label == "ORG" else LIKELY),)
    if key[0] in ("air", "banco", "bank", "radio", "university"):
        return (("ORG", STRONG),)
    if key[-1] in ("jr", "sr") or (is_given_name(key[0]) and label_of_noun(key[-1]) != "ORG"):
        return (("PERSON", LIKELY + HINT),)
    has_initial = any(len(word) == 1 and word.isalpha() for word in key[:-1])
    return (("PERSON", HINT),) if has_initial or any(map(is_given_name, key[1:-1])) else ()


def by_context(name: Name, sentence: Sentence) -> Iterator[Vote]:
    first, last = name.words[0], name.words[-1]
    before, after = beside(sentence, first, -1), beside(sentence, last, 1)
    if before.bare in HONORIFICS:
        yield "PERSON", SURE
    if after.lower == ",":
        yield from _by_what_follows_comma(name, sentence)
    for noun in describers(name):
        if is_person_or_firm(noun.lemma):
            yield from (("PERSON", HINT), ("ORG", HINT + FAINT))
        elif label := label_of_noun(noun.lemma):
            yield label, STRONG if noun.lemma == noun.lower else HINT
    if first.text.isupper() and len(first.text) > 1:
        is_credit = after.lower == ")" and beside(sentence, after, 1).lower in DATELINE_DASHES
        if is_credit or (before.name and before.name.label in PLACES and not before.text.isupper()):
            yield "ORG", STRONG  # "Oslo (NTB) -"
        elif last.text.isupper() and last.text.isalpha() and not is_common_word(last.lower):
            yield "ORG", FAINT
    yield from _by_head(name)


def _by_what_follows_comma(name: Name, sentence: Sentence) -> Iterator[Vote]:
    word, beyond = beside(sentence, name.words[-1], 2), beside(sentence, name.words[-1], 3)
    if word.lower in ("who", "whom"):
        yield "PERSON", LIKELY
    elif word.lower.isdigit() and len(word.lower) == 2 and beyond.lower in (",", "."):
        yield "PERSON", STRONG
    elif word.name and word.name.label in PLACES and word.dep != "conj" and name.label != "PERSON":
        yield "GPE", STRONG if name.words[0] is sentence[0] and name.head.text.isupper() else HINT


def _by_head(name: Name) -> Iterator[Vote]:
    word = name.head
    while word.dep == "conj" and word.head and word.head.name:
        word = word.head
    above = word.head
    if above is None:
        return
    if word.dep == "nsubj":
        for verb in (above, *above.having("xcomp", "conj")):
            yield from _as_subject(name, verb)
    elif word.dep in ("dobj", "nsubjpass") and (above.lemma != "name" or above.having("oprd")):
        yield from _as_object(name, above.lemma)
    elif word.dep == "pobj" and above.head:
        yield from _after_preposition(name, above, above.head)
    elif word.dep == "npadvmod" and above.lower == "based":
        yield "GPE", HINT
    elif word.dep == "poss" and (event := verb_of(above.lemma)) in DONE_TO_PEOPLE:
        yield from [("ORG", FAINT)] if above.objects_of("of") else _as_object(name, event or "")
    elif word.dep in ("compound", "poss", "nmod") and above.lemma in PARTS_OF_COMPANIES:
        yield "ORG", LIKELY
    elif word.dep == "compound" and (above.lemma in POSTS or above.lemma == "member"):
        yield "ORG", HINT if name.label in (*PLACES, "PERSON") else LIKELY
    elif word.dep == "compound" and above.lower in ("company", "firm", "group", "institute"):
        yield "ORG", HINT if name.label in PLACES else LIKELY


def _after_preposition(name: Name, preposition: Word, above: Word) -> Iterator[Vote]:
    if preposition.lower in ("in", "near") and not is_common_word(name.head.lower):
        yield "GPE", FAINT if name.head.text.isupper() else HINT
    elif preposition.dep == "agent":
        yield from _as_subject(name, above)
    elif preposition.lower == "of" and above.pos is Pos.NOUN:
        if label_of_noun(above.lemma) == "GPE" or above.lemma == "mayor":
            yield "GPE", STRONG
        elif above.lemma in PARTS_OF_COMPANIES or above.lemma in POSTS:
            yield "ORG", HINT
        else:
            yield from _as_object(name, verb_of(above.lemma) or "")


def _as_object(name: Name, verb: str) -> Iterator[Vote]:
    if verb in DONE_TO_PEOPLE:
        yield "PERSON", LIKELY if len(name.words) == 1 or verb != "hire" else HINT
    elif verb in DONE_TO_COMPANIES:
        yield "ORG", HINT if name.label in (*PLACES, "PRODUCT") else LIKELY


def _as_subject(name: Name, verb: Word) -> Iterator[Vote]:
    if verb.lemma in DONE_BY_COMPANIES or verb.lemma in OFTEN_BY_COMPANIES:
        yield "ORG", LIKELY if len(name.words) == 1 and verb.lemma in DONE_BY_COMPANIES else HINT
    elif verb.lemma in DONE_BY_PEOPLE:
        yield "PERSON", LIKELY
    elif verb.lemma in SPEECH_VERBS:  # "Acme said it"
        for subject in (
            word for clause in verb.having("ccomp") for word in clause.having("nsubj", "nsubjpass")
        ):
            if subject.index == verb.index + 1 and subject.lower in ("it", "he", "she"):
                yield "ORG" if subject.lower == "it" else "PERSON", LIKELY
