"""Points pronouns, short names and descriptions at the best name of what they stand for.

A wrong referent makes a false fact, so a reference that has two likely readings gets none.
"""

from seedbed.bootstrap.corpus.aliases import gender_of, link_aliases
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.discourse import SALIENCE, Discourse
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.pronouns import PRONOUNS, antecedent, refers
from seedbed.bootstrap.corpus.speakers import link_speakers
from seedbed.bootstrap.corpus.titles import describers
from seedbed.bootstrap.corpus.word import Name, Sentence, Word
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import (
    COMPANY_NOUNS,
    PUBLIC_BODIES,
    is_person_or_firm,
    label_of_noun,
)

ANY_COMPANY = COMPANY_NOUNS - words("brand business chain group operator")
"""After "the", each can stand for a company that the text has never called so."""
DISTINGUISHING = words("other new same first second third former latter next last previous only rival")


def resolve_references(sentences: list[Sentence]) -> None:
    link_aliases(sentences)
    discourse = Discourse()
    for discourse.sentence, sentence in enumerate(sentences):
        for word in sentence:
            if word.phrase is None:
                if word.lower not in PRONOUNS or not refers(word, sentence):
                    continue
                if entity := antecedent(word, discourse):
                    word.referent, word.phrase = entity, (word, word)
            elif word.name:
                if word.pos is Pos.NAME:
                    _meet_name(word.name, sentence, discourse)
            elif word.referent is None and word.dep in SALIENCE and label_of_noun(word.lower):
                word.referent = _described(word, discourse)
            discourse.mention(word)
    link_speakers(sentences)
    # Beside its name, "president" is also a post in its own right. Its `is` edge leads to the name.
    for noun in discourse.appositions:
        noun.referent = None


def _meet_name(name: Name, sentence: Sentence, discourse: Discourse) -> None:
    head, entity = name.head, name.head.referent or name.head
    if name.label == "PERSON" and (gender := gender_of(name, sentence)):
        discourse.genders.setdefault(entity, gender)
    if name.label in ("ORG", "FAC") and len(name.words) > 1:
        discourse.described[head.lower] = entity  # Harbor Bank is "the bank"
    for noun in describers(name):
        if noun.lemma == noun.lower and _fits(noun, name.label) and not head.having("conj"):
            earlier = discourse.described.get(noun.lower, entity)
            if name.label == earlier.label == "PERSON" and earlier.lower != entity.lower:
                discourse.shared.add(noun.lower)
            discourse.described[noun.lower] = entity
            if noun.dep == "appos" or head.head is noun:
                noun.referent = entity
                discourse.appositions.append(noun)


def _fits(noun: Word, label: str) -> bool:
    kind = label_of_noun(noun.lemma)
    if kind == "":
        return label in ("ORG", "PRODUCT", "FAC", UNKNOWN) and noun.dep not in ("conj", "compound", "nmod")
    return kind == label or (label == "ORG" and is_person_or_firm(noun.lemma))


def _described(noun: Word, discourse: Discourse) -> Word | None:
    """The name that "the bank" or "the company" stands for."""
    if not _is_definite(noun):
        if not noun.having("appos") and noun.dep != "attr":
            discourse.described[noun.lower] = noun  # after "a bank", "the bank" is not the one named before
        return None
    known = discourse.described.get(noun.lower)
    if known and (known.name is None or noun.lower in discourse.shared):
        return None
    if known and (noun.lower not in ("company", "firm") or discourse.remembers(known)):
        return known
    if noun.lower not in ANY_COMPANY:
        return None
    companies = [
        mention
        for mention in discourse.candidates(noun)
        if mention.entity.label == "ORG"
        and mention.entity.lower not in PUBLIC_BODIES
        and mention.salience > 1
    ]
    return discourse.best(noun, companies)


def _is_definite(noun: Word) -> bool:
    """ "The company" points back. "The company that sold it" and "the Oslo company" say which they mean."""
    if not any(child.lower in ("the", "this") for child in noun.having("det")):
        return False
    if noun.dep == "attr" or (noun.head and noun.head.lower == "as") or noun.having("relcl", "acl", "appos"):
        return False
    idle = ("", "NORP") if noun.lower in ANY_COMPANY else ("",)  # "the Swiss firm" only adds to what is known
    is_picked = any(child.lower in DISTINGUISHING or child.label not in idle for child in noun.children)
    return not is_picked and not noun.objects_of("of")
