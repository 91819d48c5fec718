"""The steps by which a reviewer can change one part of a pattern: up or down WordNet, or by an exception."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from seedbed.bootstrap.language.morphology import stem
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.classes import CLASS_OF_LABEL, Head, classes_of, depth, is_telling
from seedbed.bootstrap.patterns.english import is_verb
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Mark, Node, Pattern, Term

MOST_CHOICES = 8


class Choice(NamedTuple):
    """What a part could allow instead."""

    terms: Constraint
    added: Constraint
    """The one term that is new in it, or none if it allows anything."""
    meaning: str
    """WordNet's definition, where there is one."""


def wider(node: Node) -> list[Choice]:
    """The nearest classes above its terms come first. Each takes the place of the terms that it covers."""
    if not node.terms:
        return []
    ladders = {term: list(_above(term)) for term in node.terms}
    rungs = [(rung, name) for ladder in ladders.values() for rung, name in ladder]
    covers = Counter(name for ladder in ladders.values() for name in {name for _, name in ladder})
    names = dict.fromkeys(name for _, name in sorted(rungs, key=lambda pair: (-covers[pair[1]], pair[0])))
    found = []
    for name in list(names)[:MOST_CHOICES]:
        rest = (term for term, ladder in ladders.items() if all(name != other for _, other in ladder))
        found.append(_choice(Term(Kind.CLASS, name), *rest))
    can_be_open = node.role or (node.relation and not node.children)
    return [*found, Choice((), (), "")] if can_be_open else found


def narrower(node: Node, heads: Mapping[Head, int]) -> list[Choice]:
    """Classes, labels and words that cover some of its fillers but not all. Those that keep most lead."""
    covered: dict[Term, set[Head]] = defaultdict(set)
    for head in heads:
        for term in _covering(node, head):
            covered[term].add(head)
    tightest = {frozenset(covered[term]): term for term in sorted(covered, key=_tightness)}
    tightest.pop(frozenset(heads), None)
    ranked = sorted(tightest, key=lambda group: (-sum(heads[head] for head in group), tightest[group]))
    return [_choice(tightest[group]) for group in ranked[:MOST_CHOICES]]


def with_terms(pattern: Pattern, part: str, terms: Constraint) -> Pattern:
    return pattern.with_nodes({part: replace(pattern.nodes[part], terms=terms)})


def with_mark(pattern: Pattern, part: str, mark: Mark) -> Pattern:
    return pattern.with_nodes({part: replace(pattern.nodes[part], mark=mark)})


def with_exception(pattern: Pattern, part: str, words: str) -> list[Pattern]:
    """Each thing that "but not these words" may mean: the part itself, or a word that goes with it."""
    node, text = pattern.nodes[part], " ".join(words.lower().split())
    term = Term(Kind.WORD, text if " " in text else stem(text, "n"))
    readings = [replace(node, exceptions=(*node.exceptions, term))]
    if not pattern.is_sequence:
        banned = (Node(relation, (term,), mark=Mark.FORBIDDEN) for relation in ("mod", "obj", "subj"))
        readings += [replace(node, children=(*node.children, child)) for child in banned]
    return [pattern.with_nodes({part: reading}) for reading in readings]


def _above(term: Term) -> Iterator[tuple[int, str]]:
    """The classes over a term, each with the number of steps up to it."""
    match term.kind:
        case Kind.CLASS:
            nearest = [term.text]
        case Kind.LABEL:
            nearest = [CLASS_OF_LABEL[term.text]] if term.text in CLASS_OF_LABEL else []
        case Kind.LIST:
            nearest = []
        case _:
            senses = wordnet().plausible_senses(term.text, "v" if term.kind is Kind.VERB else "n")
            nearest = [sense.synset for sense in senses]
    for start in nearest:
        above = wordnet().steps_up(start).items()
        yield from (
            (steps, name)
            for name, steps in above
            if name != term.text and (".v." in name or is_telling(name))
        )


def _covering(node: Node, head: Head) -> Iterator[Term]:
    if is_verb(node):
        yield Term(Kind.VERB, head.lemma)
        return
    yield Term(Kind.LABEL, head.label) if head.label else Term(Kind.WORD, head.lemma)
    yield from (Term(Kind.CLASS, name) for name in classes_of(head) if is_telling(name))


def _tightness(term: Term) -> tuple[bool, int, Term]:
    """Of terms that cover the same fillers, a word or a label says it most plainly, and then a low class."""
    is_class = term.kind is Kind.CLASS
    return not is_class, depth(term.text) if is_class else 0, term


def _choice(term: Term, *rest: Term) -> Choice:
    meaning = wordnet().gloss(term.text) if term.kind is Kind.CLASS else ""
    return Choice(tuple(sorted({term, *rest})), (term,), meaning)
