"""Mends the mistakes that the tagger and the parser make again and again."""

from itertools import pairwise, takewhile

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.tags import make_noun
from seedbed.bootstrap.corpus.word import BLANK, Sentence, Word, attach, beside, is_hyphen, stretch, unite
from seedbed.bootstrap.language.morphology import frequency, parts_of_speech, stem, words
from seedbed.bootstrap.language.name_words import POST_MODIFIERS, POSTS, label_of_noun
from seedbed.bootstrap.language.wordnet import wordnet

AUXILIARIES = words("did does had has")
VERB_PARTICLES = words("aside away back down off out over up")
NAMING = words("name appoint reappoint elect reelect nominate designate make declare")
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
LONGEST_PHRASE = 8


def mend_parse(sentence: Sentence) -> None:
    """After the names are known."""
    if len(sentence) <= LONGEST_HEADLINE:
        _find_main_verb(sentence)
    if sentence[0].lower in AUXILIARIES:
        _mend_inversion(sentence)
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
        elif word.lower == "but":
            _mend_second_verb(word, sentence)


def _phrase_from(first: Word, sentence: Sentence) -> list[Word]:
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


def _mend_participle(participle: Word, sentence: Sentence) -> None:
    hyphen, agent = beside(sentence, participle, -1), beside(sentence, participle, -2).whole
    if not is_hyphen(sentence, hyphen) or not agent.text[0].isalnum():
        return
    _make_verb(participle, "VBN")
    if agent.pos not in (Pos.NOUN, Pos.NAME) and parts_of_speech(agent.lower) not in ("a", "r", "ar"):
        make_noun(agent)
    if phrase := _phrase_from(beside(sentence, participle, 1), sentence):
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
    post = _phrase_from(beside(sentence, start, start.lower in ("its", "their", "the")), sentence)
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
    """A person is not another person, but the next in a list; nor the town in "the mayor of Oslo, Jane Roe"."""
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


def _mend_particle(particle: Word, sentence: Sentence) -> None:
    """The *down* of "stepped down" is taken for an adverb, and the *over* of "took over" for a preposition."""
    verb = beside(sentence, particle, -1)
    if verb.pos is not Pos.VERB or verb.lemma == "be" or beside(sentence, particle, 1).lower == "of":
        return
    is_number = beside(sentence, particle, 1).pos is Pos.NUMBER or beside(sentence, particle, 1).tag == "$"
    if not is_number and wordnet().senses(f"{verb.lemma} {particle.lower}", "v"):
        attach(particle, verb, "prt")
        for child in list(particle.children):
            attach(child, verb, "dobj" if child.dep == "pobj" else child.dep)


def _mend_second_verb(but: Word, sentence: Sentence) -> None:
    """In "had no fever but developed nausea", *developed* is no adjective."""
    verb = beside(sentence, but, 1)
    if _is_past_tense(verb) and verb.head and verb.head.dep == "conj":
        noun, first = verb.head, next((word for word in verb.ancestors() if word.tag == "VBD"), None)
        if first:
            _make_verb(verb, "VBD")
            attach(verb, first, "conj")
            attach(noun, verb, "dobj")
            attach(but, first, "cc")


def _find_main_verb(sentence: Sentence) -> None:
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
        _make_verb(verb, "VBZ")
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
                    _make_verb(verb, "VBD")
                return


def _mend_inversion(sentence: Sentence) -> None:
    """In "Didn't Acme pay?" and "Had Acme paid", the name is the subject of the word after it."""
    auxiliaries = sentence[: 1 + (beside(sentence, sentence[0], 1).lower == "n't")]
    subject = beside(sentence, auxiliaries[-1], 1).name
    verb = beside(sentence, subject.words[-1], 1) if subject else BLANK
    is_past = sentence[0].lemma == "have"
    if not subject or verb.name or "v" not in parts_of_speech(verb.lower) or subject.head.dep == "compound":
        return
    if verb.tag == "NNS" or (is_past and stem(verb.lower, "v") == verb.lower):
        return
    _make_verb(verb, "VBN" if is_past else "VB")
    for word, dep in (*zip(auxiliaries, ("aux", "neg"), strict=False), (subject.head, "nsubj")):
        attach(word, verb, dep)


def _make_verb(word: Word, tag: str) -> None:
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
    if phrase := _phrase_from(beside(sentence, verb, 1), sentence):
        noun = phrase[-1].whole
        attach(noun, verb, "dobj")
        for preposition in noun.having("prep"):
            if preposition.lower != "of":
                attach(preposition, verb, "prep")
