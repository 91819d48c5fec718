"""Normalises a parse into predicate-argument edges, so that one pattern covers many phrasings.

"Roe was appointed by Acme", "Acme, which agreed to appoint Roe" and "Acme's appointment of Roe" all give
*appoint* the subject Acme and the object Roe.
"""

from collections.abc import Iterator

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.cues import LIGHT_VERBS
from seedbed.bootstrap.corpus.repairs import RELATION_OF_PARTICIPLE
from seedbed.bootstrap.corpus.word import LONGEST_LIST, Sentence, Word, conjuncts, top_down
from seedbed.bootstrap.language.morphology import verb_of
from seedbed.bootstrap.language.name_words import label_of_noun
from seedbed.bootstrap.language.wordnet import wordnet

Edge = tuple[Word, str, Word]
Link = tuple[str, Word]

RELATION_OF_DEP = {
    "dobj": "obj",
    "attr": "obj",
    "acomp": "obj",
    "oprd": "as",
    "dative": "to",
    "xcomp": "comp",
    "ccomp": "comp",
    "advcl": "comp",
    "poss": "poss",
    "compound": "mod",
    "amod": "mod",
    "nmod": "mod",
    "npadvmod": "mod",
}
RELATIVE_PRONOUNS = {"who", "whom", "whose", "which", "that"}
OBJECT_CONTROLS = {"of", "for", "with", "from", "into"}
"""In "accused Roe of lying", it is Roe who lies."""
QUANTIFIERS = {
    *("one", "some", "any", "all", "most", "many", "several", "each", "both", "part", "rest", "majority"),
    *("number", "lot", "couple", "pair", "dozen", "hundred", "thousand", "million", "billion", "total"),
    *("group", "series", "set", "range", "variety", "amount", "kind", "type", "sort", "form", "case"),
    *("none", "neither", "episode", "sign", "evidence"),
}
SILENT = {"prep", "agent", "det", "punct", "aux", "auxpass", "cc"}
COPULAS = {"be", "become", "remain"}


def mark_verbs(sentence: Sentence) -> None:
    for word in sentence:
        if word.pos is Pos.VERB and word.dep not in ("aux", "auxpass", "prep") and word.name is None:
            word.verb = " ".join([word.lemma, *(particle.lower for particle in word.having("prt")[:1])])
        elif word.pos is Pos.NOUN and word.name is None:
            word.verb = verb_of(word.lemma) or ""


def edges_of(sentence: Sentence) -> list[Edge]:
    clauses = _Clauses()
    found: dict[Edge, None] = {}
    for word in top_down(sentence):
        if word.dep in SILENT or (not word.children and word.pos is not Pos.VERB):
            continue
        links = [*_own_links(word), *clauses.links(word), *_event_links(word)]
        for relation, argument in links:
            for target in _alike(argument) if relation != "comp" else conjuncts(argument):
                found[word.whole, relation, target.whole] = None
        for one, other in _equals(word, links):
            found[one.whole, "is", other.whole] = found[other.whole, "is", one.whole] = None
    return [(source, relation, target) for source, relation, target in found if source is not target]


def _own_links(word: Word) -> Iterator[Link]:
    for child in word.children:
        if child.dep in ("prep", "agent") or (child.dep == "dative" and child.tag == "IN"):
            yield from _prepositional_links(child)
        elif child.dep in ("ccomp", "xcomp") and child.pos is not Pos.VERB and child.having("nsubj"):
            yield "obj", child.having("nsubj")[0]  # "named Roe president"
            yield "as", child
        elif child.dep in ("npadvmod", "nmod", "amod") and _is_hyphenated_agent(child, word):
            yield RELATION_OF_PARTICIPLE.get(word.lower, "subj"), child
        elif child.dep in RELATION_OF_DEP:
            yield RELATION_OF_DEP[child.dep], _antecedent(child)
    for partner in word.having("conj")[:1]:  # "kidnapped and killed the mayor"
        if word.pos is Pos.VERB and partner.index == word.index + 2 and not word.having("dobj"):
            yield from (("obj", shared) for shared in partner.having("dobj"))


def _is_hyphenated_agent(child: Word, word: Word) -> bool:
    """As in "heparin-induced"."""
    last = child.name.words[-1] if child.name else child
    return word.tag == "VBN" and last.index == word.index - 2 and child.pos in (Pos.NOUN, Pos.NAME)


def _prepositional_links(first: Word) -> Iterator[Link]:
    for preposition in conjuncts(first):
        relation = "subj" if first.dep == "agent" else preposition.lower
        inner = [child for child in preposition.having("prep", "pcomp") if child.tag == "IN"]
        if inner and not preposition.having("pobj"):  # "according to", "out of"
            preposition, relation = inner[0], f"{preposition.lower}_{inner[0].lower}"
        if relation.isascii() and relation.replace("_", "").isalpha():
            yield from ((relation, _antecedent(child)) for child in preposition.having("pobj", "pcomp"))


class _Clauses:
    """Gives each verb its subject, which it may borrow from a clause above."""

    def __init__(self) -> None:
        self.subjects: dict[Word | None, list[Word]] = {}
        self.passives: set[Word] = set()

    def links(self, verb: Word) -> Iterator[Link]:
        own = verb.having("nsubj", "nsubjpass", "csubj")
        if verb.pos is not Pos.VERB and not (own and verb.dep not in ("ccomp", "xcomp")):
            self.subjects[verb] = self.subjects.get(verb.head, [])
            if verb.verb and verb.dep == "dobj" and verb.head and verb.head.verb in LIGHT_VERBS:
                yield from (("subj", subject) for subject in self.subjects[verb])
            return
        self.subjects[verb] = [_antecedent(subject) for subject in own] or self._borrowed(verb)
        if self._is_passive(verb):
            self.passives.add(verb)
            if verb.dep == "conj" and verb.head and not verb.having("agent"):
                for agent in verb.head.having("agent"):
                    yield from _prepositional_links(agent)
            for partner in verb.having("conj"):  # "was kidnapped and killed by rebels"
                if partner.index == verb.index + 2:
                    for agent in partner.having("agent"):
                        yield from _prepositional_links(agent)
        yield from (("obj" if verb in self.passives else "subj", subject) for subject in self.subjects[verb])
        is_gapped = own and not verb.having("dobj", "ccomp", "xcomp", "attr", "acomp", "advmod")
        if verb.dep == "relcl" and verb.head and is_gapped and not _has_relative_pronoun(verb):
            yield "obj", verb.head  # "the firm Acme bought"

    def _is_passive(self, verb: Word) -> bool:
        if verb.having("auxpass", "nsubjpass", "agent"):
            return True
        if verb.tag != "VBN" or verb.having("aux", "nsubj", "dobj"):
            return False
        return verb.dep != "conj" or verb.head in self.passives

    def _borrowed(self, verb: Word) -> list[Word]:
        above = verb.head
        if above is None:
            return []
        match verb.dep:
            case "acl" if any(aux.tag == "TO" for aux in verb.having("aux")):  # "Acme's plan to buy"
                return above.having("poss") or self.subjects.get(above, [])
            case "acl" | "amod" | "relcl":
                return [above]
            case "xcomp":
                return above.having("dobj") or self.subjects.get(above, [])
            case "conj" | "advcl":
                return self.subjects.get(above, [])
            case "pcomp" if above.head:
                objects = above.head.having("dobj") if above.lower in OBJECT_CONTROLS else []
                return [word for word in objects if _is_agent(word)] or self.subjects.get(above.head, [])
        return []


def _is_agent(word: Word) -> bool:
    if word.pos is not Pos.NOUN:
        return True
    return not wordnet().classes(word.lemma, "n").isdisjoint(("person.n.01", "group.n.01"))


def _has_relative_pronoun(verb: Word) -> bool:
    below = (word for child in verb.children if child.index < verb.index for word in (child, *child.children))
    return any(word.tag.startswith("W") for word in below)


def _antecedent(word: Word) -> Word:
    if word.lower in RELATIVE_PRONOUNS:
        for above in word.ancestors():
            if above.dep == "relcl" and above.head:
                return above.head
    return word


def _event_links(noun: Word) -> Iterator[Link]:
    """The subject and object of "the murder of X", "X's resignation" and "the attack by X"."""
    if noun.pos is not Pos.NOUN or not noun.verb:
        return
    agents, themes, owners = noun.objects_of("by"), noun.objects_of("of"), noun.having("poss")
    yield from (("subj", agent) for agent in agents)
    yield from (("obj" if agents or owners or _can_undergo(noun.verb, t) else "subj", t) for t in themes)
    for owner in owners:
        undergoes = agents or (not themes and _is_person(owner) and _can_undergo(noun.verb, owner))
        yield "obj" if undergoes else "subj", owner


def _is_person(word: Word) -> bool:
    if word.label or word.pos is Pos.PRONOUN:
        return word.label == "PERSON" or word.lower in ("his", "her")
    return "person.n.01" in wordnet().classes(word.lemma, "n")


def _can_undergo(verb: str, argument: Word) -> bool:
    """One appoints a person, but does not resign one."""
    senses = wordnet().senses(verb, "v")
    return bool(senses) and wordnet().takes_object(senses[0].synset, person=_is_person(argument))


def _equals(word: Word, links: list[Link]) -> Iterator[tuple[Word, Word]]:
    """Two ways to name one thing: "Roe, the president", "president Roe", "Roe is the president"."""
    for appositive in word.having("appos"):
        yield from ((word, other) for other in conjuncts(appositive))
    if word.label in ("PERSON", "ORG"):
        titles = (title for title in word.having("compound", "nmod") if title.name is None)
        yield from (
            (word, title)
            for title in titles
            if title.pos is Pos.NOUN and label_of_noun(title.lemma) == word.label
        )
    if word.lemma in COPULAS:
        subjects = [argument for relation, argument in links if relation == "subj"]
        yield from ((subject, other) for subject in subjects for other in word.having("attr"))


def _alike(first: Word) -> list[Word]:
    """The word and all that share its place: "A and B", "A, the B", "A, including B", "a group of B"."""
    if not first.children:
        return [first]
    found, kept = [first], []
    for word in found:
        members = word.objects_of("of") if word.lemma in QUANTIFIERS or word.pos is Pos.NUMBER else []
        if not members and not (
            word.dep == "appos" and word.pos is Pos.NUMBER and word.lower.isdigit()
        ):  # an age
            kept.append(word)
        if len(found) < LONGEST_LIST and word.pos is not Pos.VERB:
            found += [*members, *word.having("conj", "appos"), *word.objects_of("including", "like")]
            found += [
                noun for such in word.having("prep") if such.having("amod") for noun in such.having("pobj")
            ]
    return kept
