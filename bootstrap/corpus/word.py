"""A parsed word, as the steps of the analysis see and annotate it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from seedbed.bootstrap.corpus.columns import Pos, Status


@dataclass(slots=True, eq=False, repr=False)
class Word:
    index: int
    """Its place in the document."""
    text: str
    """Cleaned, and with its case restored."""
    lower: str
    lemma: str
    tag: str
    pos: Pos
    dep: str
    start: int
    end: int
    head: Word | None = None
    children: list[Word] = field(default_factory=list)
    name: Name | None = None
    verb: str = ""
    """For a verb or an event noun: the verb, with its particle."""
    phrase: tuple[Word, Word] | None = None
    """The first and last word of the filler that it heads, if it can be one."""
    referent: Word | None = None
    status: Status = Status.STATED

    def __repr__(self) -> str:
        return self.text

    def having(self, *deps: str) -> list[Word]:
        return [child for child in self.children if child.dep in deps]

    def objects_of(self, *prepositions: str) -> list[Word]:
        found = (child for child in self.having("prep") if child.lower in prepositions)
        return [noun for preposition in found for noun in preposition.having("pobj")]

    def ancestors(self) -> Iterator[Word]:
        word = self
        while word.head:
            word = word.head
            yield word

    @property
    def label(self) -> str:
        """The entity label of the name that it heads."""
        return self.name.label if self.name and self.name.head is self else ""


@dataclass(slots=True, eq=False)
class Name:
    """A named entity, or an amount or date."""

    label: str
    words: list[Word]
    head: Word


Sentence = list[Word]


def top_down(sentence: Sentence) -> list[Word]:
    """Each word after its head."""
    order = [word for word in sentence if word.head is None]
    for word in order:
        order.extend(word.children)
    return order


def mark_name(words: list[Word], label: str) -> None:
    """Its head is the last of the words that hang highest in the tree."""
    inside = set(words)
    tops = [word for word in words if word.head not in inside]
    nominal = [word for word in tops if word.pos in (Pos.NOUN, Pos.NAME, Pos.NUMBER)] or tops
    name = Name(label, words, min(reversed(nominal), key=lambda word: len(list(word.ancestors()))))
    for word in words:
        word.name = name
