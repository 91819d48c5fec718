"""Mends the mistakes that the tagger and the parser make again and again."""

from itertools import takewhile

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.gaps import fill_gap
from seedbed.bootstrap.corpus.lost_verbs import (
    NAMING,
    find_main_verb,
    make_verb,
    mend_inversion,
    mend_second_verb,
    phrase_from,
)
from seedbed.bootstrap.corpus.tags import make_noun
from seedbed.bootstrap.corpus.word import Sentence, Word, attach, beside, is_hyphen, stretch, unite
from seedbed.bootstrap.language.morphology import parts_of_speech, words
from seedbed.bootstrap.language.name_words import POST_MODIFIERS, POSTS, label_of_noun
from seedbed.bootstrap.language.wordnet import wordnet

AUXILIARIES = words("did does had has")
VERB_PARTICLES = words("aside away back down off out over up")
RELATION_OF_PARTICIPLE = {
    **dict.fromkeys(("induced", "caused", "triggered", "provoked", "precipitated", "mediated"), "subj"),
    **dict.fromkeys(("owned", "backed", "led", "funded", "sponsored", "controlled"), "subj"),
    **dict.fromkeys(("related", "linked", "attributed"), "to"),
    "associated": "with",
    "based": "in",
    "headquartered": "in",
}
"""What X is to the verb in "X-induced Y". Such a modifier is a clause, and no part of Y's phrase."""
LONGEST_HEADLINE = 16


def mend_parse(sentence: Sentence) -> None:
    """After the names are known."""
    if len(sentence) <= LONGEST_HEADLINE:
        find_main_verb(sentence)
    if sentence[0].lower in AUXILIARIES:
        mend_inversion(sentence)
    for word in sentence:
        if word.lower in RELATION_OF_PARTICIPLE:
            _mend_participle(word, sentence)
        elif word.lemma in NAMING and word.pos is Pos.VERB:
            _mend_naming(word, sentence)
        elif word.dep == "appos" and word.name:
            _mend_title(word)
            _mend_apposition(word)
        elif word.lower in VERB_PARTICLES and word.dep != "prt":
            _mend_particle(word, sentence)
        elif word.lower in POSTS:
            _mend_employer(word)
        elif word.lower == "and":
            fill_gap(word, sentence)
        elif word.lower == "but":
            mend_second_verb(word, sentence)


def _mend_participle(participle: Word, sentence: Sentence) -> None:
    hyphen, agent = beside(sentence, participle, -1), beside(sentence, participle, -2).whole
    if not is_hyphen(sentence, hyphen) or not agent.text[0].isalnum():
        return
    make_verb(participle, "VBN")
    if agent.pos not in (Pos.NOUN, Pos.NAME) and parts_of_speech(agent.lower) not in ("a", "r", "ar"):
        make_noun(agent)
    if phrase := phrase_from(beside(sentence, participle, 1), sentence):
        head = phrase[-1].whole
        if participle.head is not head or agent.head is not participle:
            modifiers = [child for child in agent.children if child.dep in ("amod", "compound")]
            unite([agent, hyphen, participle, *phrase], head)
            for modifier in modifiers:
                if modifier.index < agent.index:
                    attach(modifier, agent, modifier.dep)
        attach(participle, head, "amod")
    attach(agent, participle, "npadvmod")


def _mend_naming(verb: Word, sentence: Sentence) -> None:
    """In "named John Doe chief executive", the name is the object and the rest is the post."""
    after = beside(sentence, verb, 1)
    person = after.name if after.name and after.name.label not in ("NORP", "DATE") else None
    start = beside(sentence, person.words[-1], 1) if person else after
    post = phrase_from(beside(sentence, start, start.lower in ("its", "their", "the")), sentence)
    if not post or post[-1].name or label_of_noun(post[-1].lemma) != "PERSON":
        return
    if beside(sentence, post[-1], 1).pos is Pos.NAME:
        return  # "named Acme executive Jane Roe"
    if person:
        attach(person.head, verb, "dobj")
    elif not _mend_cut_passive(verb, stretch(sentence, start, post[-1]), sentence):
        return
    attach(post[-1], verb, "oprd")
    for word in stretch(sentence, start, post[-1])[:-1]:
        attach(word, post[-1], word.dep if word.dep in ("amod", "det", "poss", "punct") else "compound")


def _mend_cut_passive(verb: Word, post: list[Word], sentence: Sentence) -> bool:
    """ "Roe named chief executive" lacks its *was*. Returns whether the verb is passive."""
    subject = beside(sentence, verb, -1).whole
    if verb.tag not in ("VBD", "VBN") or not all(word.lower in POSTS | POST_MODIFIERS for word in post):
        return False
    if subject.dep == "nsubj" and subject.head is verb and subject.name:
        subject.dep = "nsubjpass"
    return bool(verb.having("nsubjpass", "auxpass"))


def _mend_title(name: Word) -> None:
    """With no comma, "security firm Acme" is one phrase, and the name heads it."""
    noun = name.head
    assert name.name
    if noun is None or noun.name or noun.index + 1 != name.name.words[0].index or name.pos is not Pos.NAME:
        return
    if noun.pos is Pos.NOUN and label_of_noun(noun.lower) in ("PERSON", "ORG"):
        attach(noun, name, "compound")
        for later in [child for child in noun.children if child.index > name.index]:
            attach(later, name, later.dep)


def _mend_apposition(name: Word) -> None:
    """Roe after Doe is the next in a list. In "the mayor of Oslo, Roe", she is the mayor, not the town."""
    other = name.head
    if name.dep != "appos" or other is None or not other.name or not name.label:
        return
    if name.label == other.label and (
        name.label == "PERSON" or (name.label == "ORG" and name.having("conj"))
    ):
        is_bracketed = any(child.lower == "(" for child in (*other.children, *name.children))
        name.dep = "appos" if is_bracketed else "conj"
    elif name.label == "PERSON" and other.dep == "pobj":
        above = takewhile(lambda word: word.pos is not Pos.VERB, other.ancestors())
        if post := next((word for word in above if label_of_noun(word.lower) == "PERSON"), None):
            attach(name, post, "appos")


def _mend_employer(post: Word) -> None:
    """In "head of sales at Acme", it is the head who is at Acme."""
    for field in post.objects_of("of"):
        for preposition in field.having("prep") if field.name is None and not field.having("det") else ():
            if preposition.lower in ("at", "for", "with") and any(w.name for w in preposition.children):
                attach(preposition, post, "prep")


def _mend_particle(particle: Word, sentence: Sentence) -> None:
    """The *down* of "stepped down" is taken for an adverb, the *over* of "took over" for a preposition."""
    verb = beside(sentence, particle, -1)
    if verb.pos is not Pos.VERB or verb.lemma == "be" or beside(sentence, particle, 1).lower == "of":
        return
    is_number = beside(sentence, particle, 1).pos is Pos.NUMBER or beside(sentence, particle, 1).tag == "$"
    if not is_number and wordnet().senses(f"{verb.lemma} {particle.lower}", "v"):
        attach(particle, verb, "prt")
        for child in list(particle.children):
            attach(child, verb, "dobj" if child.dep == "pobj" else child.dep)
