"""Checks that a pattern names only classes, labels, lists, relations and roles that exist."""

from collections.abc import Collection
from dataclasses import dataclass

from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.language.morphology import stem
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.pattern import Kind, Mark, Node, Pattern, Term

MISTAKEN_RELATIONS = {
    **dict.fromkeys(("subject", "nsubj", "agent", "sub", "sbj"), "subj"),
    **dict.fromkeys(("object", "dobj", "nsubjpass", "ob"), "obj"),
    **dict.fromkeys(("compound", "amod"), "mod"),
    "appos": "is",
}


@dataclass(frozen=True)
class Vocabulary:
    labels: Collection[str] | None
    term_lists: Collection[str] = ()
    roles: Collection[str] | None = None
    """None, for labels too, allows any."""

    def pattern(self, pattern: Pattern) -> Pattern:
        """The same pattern, with each class by its own name and each verb in its dictionary form."""
        return Pattern(self._node(pattern.root, forbidden=False))

    def term(self, term: Term) -> Term:
        if term.kind is Kind.LABEL and self.labels is not None and term.text not in self.labels:
            raise SeedbedError(f"{term.text} is not an entity label. {choices(term.text, self.labels)}")
        if term.kind is Kind.LIST and term.text not in self.term_lists:
            fix = (
                choices(term.text, self.term_lists) if self.term_lists else "Give a role a file: entry first."
            )
            raise SeedbedError(f"There is no term list named {term.text}. {fix}")
        if term.kind is Kind.CLASS:
            return Term(Kind.CLASS, _synset(term.text))
        if term.kind is Kind.VERB and not wordnet().senses(term.text, "v"):
            verb, space, particle = term.text.partition(" ")
            known = wordnet().senses(stem(verb, "v"), "v") and not wordnet().senses(verb, "v")
            return Term(Kind.VERB, stem(verb, "v") + space + particle) if known else term
        return term

    def role(self, role: str) -> str:
        if role and self.roles is not None and role not in self.roles:
            fix = (
                choices(role, self.roles)
                if self.roles
                else "Add it to the scenario's roles in the seed file."
            )
            raise SeedbedError(f"There is no role named {role}. {fix}")
        return role

    def _node(self, node: Node, forbidden: bool) -> Node:
        forbidden |= node.mark is Mark.FORBIDDEN
        if node.relation in MISTAKEN_RELATIONS:
            raise SeedbedError(
                f"{node.relation} is not a relation. Write {MISTAKEN_RELATIONS[node.relation]}."
            )
        if forbidden and node.role:
            raise SeedbedError(
                f"Nothing can fill {node.role}, since it stands under `not`. Take the role away."
            )
        return Node(
            node.relation,
            tuple(map(self.term, node.terms)),
            tuple(self._node(child, forbidden) for child in node.children),
            self.role(node.role),
            node.mark,
            tuple(map(self.term, node.exceptions)),
        )


def _synset(name: str) -> str:
    word, pos, number = name.rsplit(".", 2)
    if found := wordnet().canonical(name) or wordnet().canonical(f"{stem(word, pos)}.{pos}.{number}"):
        return found
    if senses := wordnet().senses(word, pos):
        raise SeedbedError(
            f"WordNet has no class {name}. Choose from: {', '.join(s.synset for s in senses)}."
        )
    raise SeedbedError(
        f"WordNet has no class {name.removesuffix('.n.01')}. Use a common noun such as person, "
        f'an entity label such as ORG, or the word itself in quotes: "{word}".'
    )
