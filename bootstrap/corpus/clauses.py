"""Finds each verb's subject, through passives, relative clauses, control and coordination."""

from collections.abc import Iterator

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.cues import LIGHT_VERBS
from seedbed.bootstrap.corpus.titles import is_title_of_name
from seedbed.bootstrap.corpus.word import Word, conjuncts
from seedbed.bootstrap.language.wordnet import wordnet

type Link = tuple[str, Word]
RELATIVE_PRONOUNS = {"who", "whom", "whose", "which", "that"}
OBJECT_CONTROLS = {"of", "for", "with", "from", "into"}
"""In "accused Roe of lying", it is Roe who lies."""


def prepositional_links(first: Word) -> Iterator[Link]:
    for preposition in conjuncts(first) if len(first.children) > 1 else (first,):
        relation = "subj" if first.dep == "agent" else preposition.lower
        objects = preposition.having("pobj", "pcomp", "prep")
        if objects and objects[0].tag == "IN" and not preposition.having("pobj"):  # "according to", "out of"
            relation, objects = f"{preposition.lower}_{objects[0].lower}", objects[0].children
        if relation.isascii() and relation.replace("_", "").isalpha():
            for child in objects:
                if child.dep in ("pobj", "pcomp"):
                    yield relation, antecedent(child)


class Clauses:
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
        self.subjects[verb] = [antecedent(subject) for subject in own] or self._borrowed(verb)
        if self._is_passive(verb):
            self.passives.add(verb)
            if verb.dep == "conj" and verb.head and not verb.having("agent"):
                for agent in verb.head.having("agent"):
                    yield from prepositional_links(agent)
            for partner in verb.having("conj"):  # "was kidnapped and killed by rebels"
                if partner.index == verb.index + 2:
                    for agent in partner.having("agent"):
                        yield from prepositional_links(agent)
        yield from (("obj" if verb in self.passives else "subj", subject) for subject in self.subjects[verb])
        is_gapped = own and not verb.having("dobj", "ccomp", "xcomp", "attr", "acomp", "advmod")
        if verb.dep == "relcl" and verb.head and is_gapped and not _has_relative_pronoun(verb):
            yield "obj", verb.head  # "the firm Acme bought"

    def _is_passive(self, verb: Word) -> bool:
        if verb.having("auxpass", "nsubjpass", "agent"):
            return True
        if verb.tag not in ("VBN", "VBD") or verb.having("aux", "dobj", "ccomp"):
            return False
        if verb.having("nsubj"):  # "had their data stolen"
            return verb.tag == "VBN" and verb.dep == "ccomp" and _is_causative(verb)
        if verb.dep == "conj":  # the tagger often takes the second participle for a past tense
            return verb.head in self.passives and (verb.tag == "VBN" or _is_transitive(verb.lemma))
        return verb.tag == "VBN" or verb.dep == "acl"

    def _borrowed(self, verb: Word) -> list[Word]:
        above = verb.head
        if above is None:
            return []
        match verb.dep:
            case "acl" if any(aux.tag == "TO" for aux in verb.having("aux")):  # "Acme's plan to buy"
                return above.having("poss") or self.subjects.get(above, [])
            case "amod" if above.head and is_title_of_name(above):
                return [above.head]
            case "acl" | "amod" | "relcl":
                return [above]
            case "xcomp":
                return above.having("dobj") or self.subjects.get(above, [])
            case "advcl" if verb.lemma in ("succeed", "replace") and above.having("dobj"):
                return above.having("dobj")  # "named Roe president, succeeding Doe"
            case "conj" | "advcl":
                return self.subjects.get(above, [])
            case "pcomp" if above.head:
                objects = above.head.having("dobj") if above.lower in OBJECT_CONTROLS else []
                return [word for word in objects if _is_agent(word)] or self.subjects.get(above.head, [])
        return []


def _is_causative(verb: Word) -> bool:
    return verb.head is not None and verb.head.lemma in ("have", "get") and not verb.having("mark")


def _is_transitive(verb: str) -> bool:
    senses = wordnet().senses(verb, "v")[:1]
    return all(
        any(wordnet().takes_object(s.synset, person=person) for person in (True, False)) for s in senses
    )


def _is_agent(word: Word) -> bool:
    if word.pos is not Pos.NOUN:
        return True
    return not wordnet().classes(word.lemma, "n").isdisjoint(("person.n.01", "group.n.01"))


def _has_relative_pronoun(verb: Word) -> bool:
    below = (word for child in verb.children if child.index < verb.index for word in (child, *child.children))
    return any(word.tag.startswith("W") for word in below)


def antecedent(word: Word) -> Word:
    if word.lower in RELATIVE_PRONOUNS:
        for above in word.ancestors():
            if above.dep == "relcl" and above.head:
                return above.head
    return word
