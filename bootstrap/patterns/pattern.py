"""A pattern: an immutable tree of words and slots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import chain, count


class Kind(IntEnum):
    VERB = 0
    """A verb in any form, or a noun for its event."""
    NOUN = 1
    WORD = 2
    CLASS = 3
    """A WordNet synset, by name."""
    LABEL = 4
    LIST = 5


@dataclass(frozen=True, order=True)
class Term:
    kind: Kind
    text: str

    @property
    def is_literal(self) -> bool:
        return self.kind <= Kind.WORD

    @property
    def is_verb_class(self) -> bool:
        return self.kind is Kind.CLASS and self.text[-5:-2] == ".v."


type Constraint = tuple[Term, ...]
"""Any one of the terms will do. With none, any phrase will."""


class Mark(IntEnum):
    GENERALISABLE = 0
    SPECIFIC = 1
    """Learners leave it as it is."""
    OPTIONAL = 2
    FORBIDDEN = 3


NEXT = "+"
LATER = "..."
"""The relations of a word sequence: straight after, and further on in the sentence."""
ROOT_NAME = "head"
FIRST_RELATIONS = {"subj": 0, "obj": 1}


@dataclass(frozen=True, order=True)
class Node:
    relation: str = ""
    """To its parent."""
    terms: Constraint = ()
    children: tuple[Node, ...] = ()
    role: str = ""
    mark: Mark = Mark.GENERALISABLE
    exceptions: Constraint = ()

    def __post_init__(self) -> None:
        # One order, so that equal patterns have equal text.
        children = sorted(self.children, key=lambda c: (FIRST_RELATIONS.get(c.relation, 2), c.bare(), c))
        object.__setattr__(self, "children", tuple(children))
        object.__setattr__(self, "terms", tuple(sorted(set(self.terms))))
        object.__setattr__(self, "exceptions", tuple(sorted(set(self.exceptions))))

    @property
    def is_open(self) -> bool:
        """Whether it is a slot, which other words can fill than those that it lists."""
        return not self.terms or not all(term.is_literal or term.is_verb_class for term in self.terms)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def bare(self) -> Node:
        if not any(node.role for node in self.walk()):
            return self
        return replace(self, role="", children=tuple(child.bare() for child in self.children))


@dataclass(frozen=True, order=True)
class Pattern:
    root: Node

    def __str__(self) -> str:
        from seedbed.bootstrap.patterns.notation import write

        return write(self)

    @cached_property
    def nodes(self) -> dict[str, Node]:
        """Each node by its name, parents first: `head`, `subj`, `obj`, `obj.of`. In a sequence: `1`, `2`."""
        if self.is_sequence:
            return {str(number): node for number, node in enumerate(self.root.walk(), 1)}
        return {ROOT_NAME: self.root} | dict(_named(self.root, ""))

    @property
    def is_sequence(self) -> bool:
        return any(child.relation in (NEXT, LATER) for child in self.root.children)

    @cached_property
    def slots(self) -> dict[str, Node]:
        """The nodes that have a role, or are open to one."""
        banned = [node for top in self.root.walk() if top.mark is Mark.FORBIDDEN for node in top.walk()]
        return {
            name: node
            for name, node in self.nodes.items()
            if (node.role or node.is_open) and not any(node is other for other in banned)
        }

    @cached_property
    def roles(self) -> dict[str, str]:
        return {name: node.role for name, node in self.nodes.items() if node.role}

    @cached_property
    def outputs(self) -> dict[str, str]:
        """The slots that it extracts, each with its role. With no roles, all go by their own names."""
        return self.roles or {name: name for name in self.slots}

    @cached_property
    def shape(self) -> Pattern:
        return Pattern(self.root.bare())

    @property
    def terms(self) -> set[Term]:
        return {term for node in self.root.walk() for term in (*node.terms, *node.exceptions)}

    def with_roles(self, roles: Mapping[str, str]) -> Pattern:
        """Gives these slots these roles, and leaves the others. An empty role takes one away."""
        return self.with_nodes({name: replace(self.nodes[name], role=role) for name, role in roles.items()})

    def with_renamed_roles(self, names: Mapping[str, str]) -> Pattern:
        return self.with_roles({slot: names.get(role, role) for slot, role in self.roles.items()})

    def with_nodes(self, changes: Mapping[str, Node | None]) -> Pattern:
        """Swaps nodes by name. None drops a node with all below it."""
        names = iter(self.nodes)

        def rebuilt(node: Node) -> Node | None:
            new = changes.get(next(names), node)
            children = tuple(child for child in map(rebuilt, node.children) if child)
            return new and (replace(new, children=children) if new.children == node.children else new)

        return Pattern(rebuilt(self.root) or self.root)


def sequence(nodes: Sequence[Node]) -> Pattern:
    """Chains nodes in the order of the text. Each follows the last at once, unless its relation is LATER."""
    tail: tuple[Node, ...] = ()
    for node in reversed(nodes):
        tail = (replace(node, relation=node.relation or NEXT, children=tail),)
    return Pattern(replace(tail[0], relation=""))


def _named(parent: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    taken = set() if prefix else {ROOT_NAME}
    for child in parent.children:
        numbered = (f"{child.relation}{number}" for number in count(2))
        name = next(name for name in chain([child.relation], numbered) if name not in taken)
        taken.add(name)
        yield prefix + name, child
        yield from _named(child, f"{prefix}{name}.")
