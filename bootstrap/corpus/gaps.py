"""Parts "appointed Roe as president and Doe as treasurer" into two events, so that nobody gets both posts.

The second verb is left unsaid, so the *and* stands for it.
"""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.lost_verbs import NAMING, phrase_from
from seedbed.bootstrap.corpus.word import Sentence, Word, attach, beside, stretch
from seedbed.bootstrap.language.name_words import label_of_noun

FARTHEST_VERB = 14


def fill_gap(link: Word, sentence: Sentence) -> None:
    name = beside(sentence, link, 1).name
    if name is None or name.head.pos is not Pos.NAME or name.head.dep == "poss":
        return
    if beside(sentence, link, -1).pos is Pos.NAME:
        return  # a plain list: "in Oslo and Bergen in May"
    before = (beside(sentence, link, -step) for step in range(1, FARTHEST_VERB))
    verb = next((word for word in before if word.pos is Pos.VERB and word.dep != "amod"), None)
    first = [word for word in verb.having("dobj", "nsubjpass") if word.name] if verb else []
    if not verb or not first:
        return
    after, between = beside(sentence, name.words[-1], 1), stretch(sentence, verb, link)
    parallels = [word for word in between if word.lower == after.lower and word.dep == "prep"]
    if parallels and after.lower != "of" and first[0].index < parallels[0].index and after.having("pobj"):
        rest, dep = after, "prep"
        attach(parallels[0], verb, "prep")
    elif verb.lemma in NAMING and verb.having("oprd") and (post := _post(after, sentence)):
        rest, dep = post, "oprd"
    else:
        return
    if any(word.dep in ("nsubj", "nsubjpass") for word in (name.head, rest)):
        return  # a whole clause follows
    link.pos = Pos.VERB
    attach(link, verb, "conj")
    attach(name.head, link, first[0].dep)
    attach(rest, link, dep)


def _post(first: Word, sentence: Sentence) -> Word | None:
    phrase = phrase_from(first, sentence)
    return (
        phrase[-1] if phrase and not phrase[-1].name and label_of_noun(phrase[-1].lemma) == "PERSON" else None
    )
