"""Gives each name one label throughout its document, by a vote of the tagger, its form and its contexts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.names import ADJECTIVAL, UNKNOWN
from seedbed.bootstrap.corpus.word import Name, Sentence, Word, beside
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech, verb_of, words
from seedbed.bootstrap.language.name_words import (
    GENERATIONS,
    HONORIFICS,
    LABEL_OF_ENDING,
    LEGAL_FORMS,
    POSTS,
    PUBLIC_BODIES,
    SPEECH_VERBS,
    is_common_word,
    label_of_instance,
    label_of_noun,
)
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS

Vote = tuple[str, float]
# The tagger's own label counts 1.
SURE, STRONG, LIKELY, HINT = 4.0, 2.5, 1.2, 0.6
PLACES = ("GPE", "LOC")
DATELINE_DASHES = ("--", "-", "—", "–", "_", ":", "")
SAID_OF_COMPANIES = words("acquire appoint employ buy hire launch manufacture merge name pay sell supply")
DONE_TO_PEOPLE = words("appoint arrest assassinate elect kidnap murder name nominate oust succeed")
DONE_TO_COMPANIES = words("acquire buy")
SAID_OF_PEOPLE = words("resign retire die marry testify")
PARTS_OF_COMPANIES = words(
    "ceo chairman chairwoman executive spokesman spokeswoman spokesperson employee share subsidiary"
)


def key_of(name: Name) -> tuple[str, ...]:
    return tuple(word.bare for word in name.words if word.pos is not Pos.PUNCTUATION)


def label_names(sentences: list[Sentence]) -> None:
    votes: dict[tuple[str, ...], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    named: dict[tuple[str, ...], list[Name]] = defaultdict(list)
    for sentence in sentences:
        for name in [word.name for word in sentence if word.name and word.name.head is word]:
            if name.label in AMOUNTS or not (key := key_of(name)):
                continue
            if name.label in ADJECTIVAL and parts_of_speech(key[-1]) and not is_given_name(key[0]):
                continue
            if (
                name.label == UNKNOWN
                and len(key) == 1
                and "a" in parts_of_speech(key[0])
                and not is_common_word(key[0])
            ):
                name.label = "NORP"
                continue
            named[key].append(name)
            for label, weight in (*_by_tag(name.label, key), *_by_form(key), *_by_context(name, sentence)):
                votes[key][label] += weight
    labels = {key: max(found, key=found.__getitem__) for key, found in votes.items()}
    surnames = {word for key, label in labels.items() if label == "PERSON" for word in key[1:]}
    for key, names in named.items():
        is_surname = (
            set(key) <= surnames
            and votes[key]["GPE"] <= STRONG * len(names)
            and votes[key]["ORG"] <= STRONG * len(names)
        )
        for name in names:
            name.label = "PERSON" if is_surname else labels.get(key, UNKNOWN)
            name.head.pos = Pos.NAME if name.label not in ADJECTIVAL else name.head.pos


def _by_tag(label: str, key: tuple[str, ...]) -> tuple[Vote, ...]:
    """The tagger is at its worst on one word that it has never seen as a name."""
    if label == UNKNOWN or (len(key) == 1 and label in ("LAW", "WORK_OF_ART") and key[0] != "constitution"):
        return ()
    is_guess = (
        len(key) == 1 and label == "PERSON" and is_common_word(key[0]) and not label_of_instance(key[0])
    )
    return ((label, 0.5 if is_guess else 1.0),)


@lru_cache(REMEMBERED_WORDS)
def _by_form(key: tuple[str, ...]) -> tuple[Vote, ...]:
    known = label_of_instance(" ".join(key))
    if known and (len(key) > 1 or known == "GPE"):
        return ((known, STRONG if len(key) > 1 else LIKELY),)
    if len(key) == 1:
        return (
            (("PERSON", HINT),)
            if is_given_name(key[0]) or known == "PERSON"
            else (("ORG", LIKELY),)
            if key[0] in PUBLIC_BODIES
            else ()
        )
    head = next(
        (key[place - 1] for place in range(1, len(key)) if key[place] in ("of", "for", "on")), key[-1]
    )
    if key[-1] in LEGAL_FORMS:
        return (("ORG", SURE),)
    if head in LABEL_OF_ENDING:
        return ((LABEL_OF_ENDING[head], STRONG if LABEL_OF_ENDING[head] == "ORG" else LIKELY),)
    if key[0] in ("radio", "bank", "banco", "university", "air"):
        return (("ORG", STRONG),)
    if key[-1] in GENERATIONS or (is_given_name(key[0]) and not label_of_noun(key[-1]) == "ORG"):
        return (("PERSON", LIKELY + HINT),)
    if any(len(word) == 1 and word.isalpha() for word in key[:-1]) or any(map(is_given_name, key[1:-1])):
        return (("PERSON", HINT),)
    return ()


def _by_context(name: Name, sentence: Sentence) -> Iterator[Vote]:
    head, first, last = name.head, name.words[0], name.words[-1]
    before, after = beside(sentence, first, -1), beside(sentence, last, 1)
    if before.bare in HONORIFICS:
        yield "PERSON", SURE
    if after.lower == ",":
        yield from _by_what_follows_comma(name, sentence)
    for noun in describers(head):
        if label := label_of_noun(noun.lemma):
            yield label, STRONG if noun.lemma == noun.lower else HINT
    if first.text.isupper() and len(first.text) > 1:
        is_credit = (
            before.lower == "(" and after.lower == ")" and beside(sentence, after, 1).lower in DATELINE_DASHES
        )
        if is_credit or (before.name and before.name.label in PLACES and not before.text.isupper()):
            yield "ORG", STRONG  # "Oslo (NTB) -"
        elif last.text.isupper() and last.text.isalpha() and not is_common_word(last.lower):
            yield "ORG", HINT / 2
    while head.dep == "conj" and head.head and head.head.name:
        head = head.head
    above = head.head
    if above is None:
        return
    if head.dep == "pobj" and above.lower in ("in", "near"):
        yield "GPE", HINT / 2 if first.text.isupper() else HINT
    elif (
        head.dep == "pobj" and above.lower == "of" and above.head and label_of_noun(above.head.lemma) == "GPE"
    ):
        yield "GPE", STRONG  # "the town of"
    elif head.dep == "nsubj":
        for verb in (above, *above.having("xcomp", "conj")):
            yield from _as_subject(name, verb)
    elif above.dep == "agent" and above.head:
        yield from _as_subject(name, above.head)
    elif head.dep in ("dobj", "nsubjpass"):
        yield from _as_object(name, above.lemma if above.lemma != "name" or above.having("oprd") else "")
    elif above.lower == "of" and above.head and above.head.pos is Pos.NOUN:
        is_post = above.head.lemma in PARTS_OF_COMPANIES
        yield from [("ORG", HINT)] if is_post else _as_object(name, verb_of(above.head.lemma) or "")
    elif head.dep in ("compound", "poss", "nmod") and above.lemma in PARTS_OF_COMPANIES:
        yield "ORG", LIKELY
    elif head.dep == "compound" and (above.lemma in POSTS or above.lemma == "member"):
        yield "ORG", HINT if name.label in PLACES or name.label == "PERSON" else LIKELY
    elif (
        head.dep == "compound" and above is after and after.lower in ("company", "group", "firm", "institute")
    ):
        yield "ORG", HINT if name.label in PLACES else LIKELY


def _by_what_follows_comma(name: Name, sentence: Sentence) -> Iterator[Vote]:
    word, beyond = (beside(sentence, name.words[-1], step) for step in (2, 3))
    if word.lower in ("who", "whom"):
        yield "PERSON", LIKELY
    elif word.lower.isdigit() and len(word.lower) == 2 and beyond.lower in (",", "."):
        yield "PERSON", STRONG
    elif word.name and word.name.label in PLACES and word.dep != "conj" and name.label != "PERSON":
        yield "GPE", STRONG if name.words[0] is sentence[0] and name.head.text.isupper() else HINT


def _as_object(name: Name, verb: str) -> Iterator[Vote]:
    if verb in DONE_TO_PEOPLE:
        yield "PERSON", LIKELY
    elif verb in DONE_TO_COMPANIES and name.label != "PRODUCT":
        yield "ORG", LIKELY if len(name.words) == 1 else HINT


def _as_subject(name: Name, verb: Word) -> Iterator[Vote]:
    if verb.lemma in SAID_OF_COMPANIES:
        yield "ORG", LIKELY if len(name.words) == 1 and verb.lemma in ("acquire", "employ", "merge") else HINT
    elif verb.lemma in SAID_OF_PEOPLE:
        yield "PERSON", LIKELY
    elif verb.lemma in SPEECH_VERBS:
        for clause in verb.having("ccomp"):
            for subject in clause.having("nsubj", "nsubjpass"):
                if subject.index == verb.index + 1 and subject.lower in ("it", "he", "she"):
                    yield "ORG" if subject.lower == "it" else "PERSON", LIKELY


def describers(head: Word) -> list[Word]:
    """The nouns that say what a name is: "Roe, a lawyer", "its lawyer, Roe", "lawyer Roe"."""
    found = [child for child in head.children if child.dep == "appos" or _is_title_of(child, head)]
    if head.dep == "appos" and head.head:
        found.append(head.head)
    return [noun for noun in found if noun.name is None and noun.pos is Pos.NOUN]


def _is_title_of(word: Word, head: Word) -> bool:
    assert head.name
    return word.index == head.name.words[0].index - 1 and word.dep in ("compound", "nmod")
