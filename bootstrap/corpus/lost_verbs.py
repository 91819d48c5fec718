"""Finds the verbs that the parser took for nouns or adjectives, as it does in headlines and questions."""

from itertools import pairwise

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import BLANK, Sentence, Word, attach, beside, is_hyphen, stretch
from seedbed.bootstrap.language.morphology import frequency, parts_of_speech, stem, words

NAMING = words("name appoint reappoint elect reelect nominate designate make declare")
LONGEST_PHRASE = 8


def mend_second_verb(but: Word, sentence: Sentence) -> None:
    """In "had no fever but developed nausea", *developed* is no adjective."""
    verb = beside(sentence, but, 1)
    if _is_past_tense(verb) and verb.head and verb.head.dep == "conj":
        noun, first = verb.head, next((word for word in verb.ancestors() if word.tag == "VBD"), None)
        if first:
            make_verb(verb, "VBD")
            attach(verb, first, "conj")
            attach(noun, verb, "dobj")
            attach(but, first, "cc")


def find_main_verb(sentence: Sentence) -> None:
    """Where the parser found none: in "Acme names Roe", "Acme to buy Beta" and "The sale surprised Roe"."""
    root = next((word for word in sentence if word.head is None), None)
    if root is None or root.pos is Pos.VERB:
        return
    subject = sentence[0].name
    verb = beside(sentence, subject.words[-1], 1) if subject else BLANK
    if subject and verb.lower == "to" and beside(sentence, verb, 1).tag == "VB":
        verb = beside(sentence, verb, 1)
        attach(root, verb, "nsubj")
    elif subject and _is_present_tense(verb) and verb is not sentence[-1]:
        make_verb(verb, "VBZ")
        if root is not verb:
            attach(root, verb, "dep")
        attach(subject.head, verb, "nsubj")
        _take_object(verb, sentence)
    else:
        for before, verb in pairwise(sentence):
            if _is_past_tense(verb) and before.name and before.pos is Pos.NAME:
                noun = verb.head
                if noun and noun.head and noun in before.ancestors() and noun is not root:
                    attach(noun, before.whole, "dep")
                    attach(root, verb, "nsubj")
                    attach(noun, verb, "dobj")
                    make_verb(verb, "VBD")
                return


def mend_inversion(sentence: Sentence) -> None:
    """In "Didn't Acme pay?" and "Had Acme paid", the name is the subject of the word after it."""
    auxiliaries = sentence[: 1 + (beside(sentence, sentence[0], 1).lower == "n't")]
    subject = beside(sentence, auxiliaries[-1], 1).name
    verb = beside(sentence, subject.words[-1], 1) if subject else BLANK
    is_past = sentence[0].lemma == "have"
    if not subject or verb.name or "v" not in parts_of_speech(verb.lower) or subject.head.dep == "compound":
        return
    if verb.tag == "NNS" or (is_past and stem(verb.lower, "v") == verb.lower):
        return
    make_verb(verb, "VBN" if is_past else "VB")
    for word, dep in (*zip(auxiliaries, ("aux", "neg"), strict=False), (subject.head, "nsubj")):
        attach(word, verb, dep)


def make_verb(word: Word, tag: str) -> None:
    word.pos, word.tag, word.lemma = Pos.VERB, tag, stem(word.lower, "v")


def _is_past_tense(word: Word) -> bool:
    """Although it was taken for an adjective."""
    return word.dep == "amod" and word.lower.endswith("ed") and "v" in parts_of_speech(word.lower)


def _is_present_tense(word: Word) -> bool:
    lemma = stem(word.lower, "v")
    if (
        word.name
        or word.tag == "POS"
        or not word.lower.endswith("s")
        or lemma == word.lower
        or "v" not in parts_of_speech(lemma)
    ):
        return False
    return word.pos is Pos.VERB or lemma in NAMING or 3 * frequency(lemma, "v") >= frequency(lemma, "n")


def _take_object(verb: Word, sentence: Sentence) -> None:
    if phrase := phrase_from(beside(sentence, verb, 1), sentence):
        noun = phrase[-1].whole
        attach(noun, verb, "dobj")
        for preposition in noun.having("prep"):
            if preposition.lower != "of":
                attach(preposition, verb, "prep")


def phrase_from(first: Word, sentence: Sentence) -> list[Word]:
    """The words up to the last noun of the simple noun phrase that starts here."""
    word, last = first, None
    while word.index - first.index < LONGEST_PHRASE and word.index >= 0:
        is_noun = word.pos in (Pos.NOUN, Pos.NAME)
        if last and (word.name is not last.name or (not is_noun and word.dep not in ("amod", "punct"))):
            break
        if is_noun or (word.name and word is word.name.words[-1]):
            last = word
        elif not (
            word.pos is Pos.ADJECTIVE
            or word.dep in ("amod", "compound")
            or word.name
            or is_hyphen(sentence, word)
        ):
            break
        word = beside(sentence, word, 1)
    return stretch(sentence, first, last) if last else []
