"""A pattern in plain English, for people who never read the notation."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from seedbed.bootstrap.patterns.classes import CLASS_OF_LABEL
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import LATER, Constraint, Kind, Mark, Node, Pattern, Term

LABELS = {
    "PERSON": "a named person",
    "ORG": "a named organisation",
    "GPE": "a named country or town",
    "LOC": "a named place",
    "FAC": "a named building or facility",
    "NORP": "a nationality or affiliation",
    "PRODUCT": "a named product",
    "EVENT": "a named event",
    "WORK_OF_ART": "a title of a work",
    "LAW": "a named law",
    "MONEY": "an amount of money",
    "PERCENT": "a percentage",
    "CARDINAL": "a number",
    "ORDINAL": "a rank",
    "NAME": "a name",
}
CLASSES = {
    "instrumentality.n.03": "a device or system",
    "organization.n.01": "an organisation",
    "artifact.n.01": "a made thing",
    "communication.n.02": "a message or document",
    "cognition.n.01": "knowledge or data",
    "attribute.n.02": "a state or quality",
    "matter.n.03": "a substance",
    "possession.n.02": "money or property",
}
LINKS = {
    "subj": "by",
    "mod": "preceded by",
    "obj": "of",
    "comp": "to",
    "poss": "belonging to",
    "is": "that is",
}
SLOT_NAMES = {
    "head": "phrase",
    "subj": "doer",
    "obj": "object",
    "comp": "action",
    "poss": "owner",
    "mod": "describer",
    "is": "other name",
}
ANYONE = "someone or something"
ANYTHING = "anything"
IRREGULAR = {"be": "is", "have": "has"}
LONGEST_LIST = 4
"""A longer one shows its first few, and counts the rest."""


class Part(NamedTuple):
    """A run of the sentence. `slot` names the slot that it describes, if it describes one."""

    text: str
    slot: str = ""
    role: str = ""
    is_word: bool = False
    """Whether the text must have it, in some form."""
    whole: str = ""
    """If the text cuts a list short, the same with nothing left out."""


def english(pattern: Pattern, roles: Roles | None = None, *, whole: bool = False) -> str:
    """For example: `a named organisation [Company] appoints a named person [Person]`."""
    return " ".join(
        ((whole and part.whole) or part.text) + f" [{part.role}]" * bool(part.role)
        for part in english_parts(pattern, roles)
    )


def english_parts(pattern: Pattern, roles: Roles | None = None) -> list[Part]:
    return [part for part in _Writer(pattern, roles or {}).sentence() if part.text]


def describe(constraint: Constraint) -> str:
    return _either(_descriptions(constraint)) or ANYTHING


def slot_name(slot: str) -> str:
    """What to call a slot that has no role: `subj` is the doer. A role's name stays as it is."""
    relation = slot.rpartition(".")[2]
    if relation.isdigit():
        return f"part {relation}"
    stem = relation.rstrip("0123456789")
    name = SLOT_NAMES.get(stem) or f"after “{stem.replace('_', ' ')}”"
    return f"{name} {relation.removeprefix(stem)}".strip() if slot.islower() else slot


def is_verb(node: Node) -> bool:
    return bool(node.terms) and all(term.kind is Kind.VERB or term.is_verb_class for term in node.terms)


class _Writer:
    def __init__(self, pattern: Pattern, roles: Roles) -> None:
        self.pattern = pattern
        self.roles = roles
        self.slots = {id(node): name for name, node in pattern.slots.items()}

    def sentence(self) -> Iterator[Part]:
        root = self.pattern.root
        if self.pattern.is_sequence:
            for node in root.walk():
                yield Part("and later in the sentence" if node.relation == LATER else "")
                yield from self._filler(node)
        elif _is_action(root):
            subjects = [c for c in root.children if c.relation == "subj" and c.mark < Mark.FORBIDDEN][:1]
            yield from self._marked(subjects[0], "") if subjects else [Part(ANYONE)]
            yield from self._action(root, _third_person, skip=subjects)
        elif [(child.relation, child.mark < Mark.OPTIONAL) for child in root.children] == [("is", True)]:
            yield from self._phrase(root.children[0])
            yield Part("described as")
            yield from self._filler(root)
        else:
            yield Part("a mention of" * bool(root.role and not root.children))
            yield from self._phrase(root)

    def _phrase(self, node: Node) -> Iterator[Part]:
        if _is_action(node):
            yield from self._action(node, str if node.relation == "comp" else _gerund, skip=[])
            return
        yield from self._filler(node)
        for child in node.children:
            yield from self._marked(child, _link(child))

    def _action(self, node: Node, inflect: Callable[[str], str], skip: list[Node]) -> Iterator[Part]:
        yield _listed((_verb(term, inflect) for term in node.terms), "verb")._replace(is_word=True)
        yield from _exceptions(node)
        for child in node.children:
            if not any(child is other for other in skip):
                yield from self._marked(child, "" if child.relation == "obj" else _link(child))

    def _marked(self, node: Node, link: str) -> Iterator[Part]:
        yield Part("but not" * (node.mark is Mark.FORBIDDEN))
        yield Part(link)
        yield from self._phrase(node)
        yield Part("(if given)" * (node.mark is Mark.OPTIONAL))

    def _filler(self, node: Node) -> Iterator[Part]:
        texts = _descriptions(node.terms or self.roles.get(node.role, ()))
        found = _listed(texts, "word")
        if not node.terms and len(texts) > 2:  # a role's own list is the same on every card
            found = Part(f"{texts[0]} or the like", whole=_either(texts))
        slot = self.slots.get(id(node), "")
        yield Part(found.text or ANYTHING, slot, node.role, not slot and not node.is_open, found.whole)
        yield from _exceptions(node)


def _is_action(node: Node) -> bool:
    """A verb reads better as its noun in "bomb attack", and in "carries out an attack"."""
    relations = {child.relation for child in node.children}
    is_noun = relations <= {"mod", "poss", "is"} and (relations or node.relation not in ("", "comp"))
    return is_verb(node) and not node.role and not is_noun


def _link(node: Node) -> str:
    return LINKS.get(node.relation, node.relation.replace("_", " "))


def _exceptions(node: Node) -> Iterator[Part]:
    if node.exceptions:
        found = _listed(_descriptions(node.exceptions), "word")
        yield Part(f"(but not {found.text})", whole=found.whole and f"(but not {found.whole})")


def _listed(texts: Iterable[str], noun: str) -> Part:
    items = list(dict.fromkeys(texts))
    if len(items) <= LONGEST_LIST:
        return Part(_either(items))
    shown = items[: LONGEST_LIST - 1]
    return Part(f"{_either(shown)} (or {len(items) - len(shown)} other {noun}s)", whole=_either(items))


def _either(items: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _descriptions(terms: Constraint) -> list[str]:
    """Kinds before words. A label goes unsaid beside the class that covers it."""
    names = {term.text for term in terms}
    said = (t for t in terms if t.kind is not Kind.LABEL or CLASS_OF_LABEL.get(t.text) not in names)
    return list(dict.fromkeys(map(_describe_term, sorted(said, key=lambda term: term.is_literal))))


def _verb(term: Term, inflect: Callable[[str], str]) -> str:
    verb, _, particle = _word(term).partition(" ")
    return f"{inflect(verb)} {particle}".strip() + " (in any way)" * term.is_verb_class


def _third_person(verb: str) -> str:
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return IRREGULAR.get(verb) or verb + ("es" if re.search("(s|x|z|ch|sh|[^o]o)$", verb) else "s")


def _gerund(verb: str) -> str:
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub("(?<=.[^e])e$", "", re.sub("ie$", "y", verb)) + "ing"


def _describe_term(term: Term) -> str:
    if term.is_literal or term.is_verb_class:
        return f"“{_word(term)}”"
    if term.kind is Kind.LIST:
        return f"a term from the list “{term.text}”"
    noun = _word(term).lower()
    return (LABELS | CLASSES).get(term.text) or _with_article(noun)


def _with_article(noun: str) -> str:
    if re.search("(ware|nry|ics)$", noun):
        return noun
    return f"{'an' if re.match('(?!eu|u[^aeioun][aeiou]|uni)[aeiou]', noun) else 'a'} {noun}"


def _word(term: Term) -> str:
    return term.text.rsplit(".", 2)[0].replace("_", " ") if term.kind is Kind.CLASS else term.text
