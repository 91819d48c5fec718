"""A pattern in plain English, for people who never read the notation."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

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
}
CLASSES = {
    "instrumentality.n.03": "a device or system",
    "artifact.n.01": "a made thing",
    "communication.n.02": "a message or document",
    "cognition.n.01": "knowledge or data",
    "attribute.n.02": "a state or quality",
    "matter.n.03": "a substance",
    "possession.n.02": "money or property",
}
LINKS = {"obj": "", "comp": "to", "poss": "belonging to", "mod": "described by", "is": "that is"}
IRREGULAR = {"be": "is", "have": "has"}


class Part(NamedTuple):
    """A run of the sentence. `slot` names the slot that it describes, if it describes one."""

    text: str
    slot: str = ""
    role: str = ""


def english(pattern: Pattern, roles: Roles | None = None) -> str:
    """For example: `a named organisation [Company] appoints a named person [Person]`."""
    return " ".join(f"{text} [{role}]" if role else text for text, _, role in english_parts(pattern, roles))


def english_parts(pattern: Pattern, roles: Roles | None = None) -> list[Part]:
    return [part for part in _Writer(pattern, roles or {}).sentence() if part.text]


def describe(constraint: Constraint) -> str:
    return " or ".join(map(_describe_term, constraint)) or "anything"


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
        elif _is_verb(root):
            subjects = [c for c in root.children if c.relation == "subj" and c.mark < Mark.OPTIONAL][:1]
            yield from self._phrase(subjects[0]) if subjects else [Part("someone or something")]
            yield Part(_verbs(root, _third_person))
            yield from self._complements(root, skip=subjects)
        else:
            yield from self._phrase(root)

    def _phrase(self, node: Node) -> Iterator[Part]:
        if _is_verb(node):
            yield Part(_verbs(node, str if node.relation == "comp" else _gerund))
        else:
            yield from self._filler(node)
        yield from self._complements(node, skip=[])

    def _filler(self, node: Node) -> Iterator[Part]:
        text = describe(node.terms or self.roles.get(node.role, ()))
        yield Part(text, self.slots.get(id(node), ""), node.role)
        if node.exceptions:
            yield Part(f"(but not {describe(node.exceptions)})")

    def _complements(self, node: Node, skip: list[Node]) -> Iterator[Part]:
        for child in node.children:
            if not any(child is other for other in skip):
                yield Part({Mark.OPTIONAL: "perhaps", Mark.FORBIDDEN: "but not"}.get(child.mark, ""))
                link = LINKS.get(child.relation, child.relation.replace("_", " "))
                yield Part({"subj": "by", "obj": "" if _is_verb(node) else "of"}.get(child.relation, link))
                yield from self._phrase(child)


def _is_verb(node: Node) -> bool:
    return (
        bool(node.terms) and not node.role and all(t.kind is Kind.VERB or t.is_verb_class for t in node.terms)
    )


def _verbs(node: Node, inflect: Callable[[str], str]) -> str:
    def one(term: Term) -> str:
        verb, _, particle = _word(term).partition(" ")
        return f"{inflect(verb)} {particle}".strip() + " (in any way)" * term.is_verb_class

    return " or ".join(map(one, node.terms)) + (
        f" (but not {describe(node.exceptions)})" * bool(node.exceptions)
    )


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
    return (LABELS | CLASSES).get(term.text) or f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _word(term: Term) -> str:
    return term.text.rsplit(".", 2)[0].replace("_", " ") if term.kind is Kind.CLASS else term.text
