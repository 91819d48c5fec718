"""Finds the verbs that a sentence negates, and the things that it says are absent."""

from seedbed.bootstrap.corpus import cues
from seedbed.bootstrap.corpus.word import NOMINAL, SUBJECTS, Sentence, Word, beside, conjuncts


def absent_things(sentence: Sentence) -> set[Word]:
    """As in "no fever, rash or bleeding", "neither Acme nor Beta", "nobody" and "Roe, not Doe"."""
    absent: set[Word] = set()
    for word in sentence:
        if word.lower not in cues.DETERMINERS:
            continue
        before, after = beside(sentence, word, -1), beside(sentence, word, 1)
        if word.lower in cues.NOBODY:
            absent.add(word)
        if word.lower in ("no", "neither") and word.head and word.head.index > word.index:
            if after.lower not in ("fewer", "less", "more", "later") and not _is_clause(word.head):
                absent.update(_listed_with(word.head))
        elif word.lower == "nor" or (word.lower == "not" and _contrasts(before)):
            noun = after.head if after.dep in ("det", "amod", "compound") and after.head else after
            if (
                noun.index > word.index
                and noun.whole.pos in NOMINAL
                and not _is_clause(noun)
                and noun.dep not in SUBJECTS
            ):
                absent.add(noun.whole)
    return absent


def _contrasts(before: Word) -> bool:
    """Whether a *not* after this word is a noun's: "Roe, not Doe", "appointed not Roe but Doe"."""
    return before.lower in (",", "and", "but") or (
        bool(before.verb) and before.lemma not in ("be", "have", "do")
    )


def _is_clause(word: Word) -> bool:
    return word.tag.startswith("V")


def _listed_with(first: Word) -> list[Word]:
    """The *no* reaches to the end of a list, unless a *but* or another determiner stops it."""
    found = [first]
    for noun in found:
        if not any(child.lower == "but" for child in noun.children):
            found += [other for other in noun.having("conj") if not other.having("det")]
    return found


def is_negated(verb: Word, sentence: Sentence, absent: set[Word]) -> bool:
    objects = []
    for child in verb.children:
        if child.lower in cues.NEGATIONS and child.dep != "cc" and _negates(child, verb, sentence):
            return True
        if child.lower in ("longer", "to") and beside(sentence, child, -1).lower in ("no", "yet"):
            return True
        if child.dep in SUBJECTS and child in absent:
            return True
        if absent and child.dep in ("dobj", "attr") and child.lemma not in cues.SURE_WHEN_ABSENT:
            objects += conjuncts(child)
    if verb.dep == "conj" and beside(sentence, verb, -1).lower == "nor":
        return True
    return (verb.head is None and sentence[0].lower == "nor") or (
        bool(objects) and absent.issuperset(objects)
    )


def _negates(negation: Word, verb: Word, sentence: Sentence) -> bool:
    after = beside(sentence, negation, 1)
    if after.lower in ("only", "just", "merely", "least", "surprisingly", "long"):
        return False
    if negation.lower in ("almost", "nearly"):
        return after is verb and verb.tag in ("VBD", "VBN")
    if negation.index > verb.index and verb.lemma not in ("be", "have", "do"):
        return False  # "appointed Roe, not Doe"
    # What did not happen until May, happened.
    limits = [
        *verb.having("prep"),
        *(mark for clause in verb.having("advcl") for mark in clause.having("mark")),
    ]
    return not any(word.lower in ("until", "till") for word in limits)


def is_excluded(word: Word, sentence: Sentence) -> bool:
    """After "without", "instead of" or "rather than"."""
    is_object = word.head is not None and word.dep in ("pobj", "pcomp")
    link = word.head if word.head and is_object else beside(sentence, word, -1)
    before = beside(sentence, link, -1).lower
    if link.lower == "without":
        return before not in ("not", "or")  # "with or without"
    return (before, link.lower) in cues.EXCLUDING
