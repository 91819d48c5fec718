"""Tells, without parsing, which documents a base cannot match.

Each node of a pattern that must be there needs a sign of itself in the document: all the pieces of one of
its words or terms, in any form, or a word of its class. Gates only ever refuse, so they can be left out.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache

from seedbed.bootstrap.corpus.cleaning import passages
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.language.morphology import UNLINKED_EVENTS, stems, verb_of, words
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet
from seedbed.bootstrap.patterns.classes import CLASS_OF_LABEL, Head, classes_of
from seedbed.bootstrap.patterns.constraints import verbs_under
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Mark, Node, Term
from seedbed.bootstrap.patterns.term_lists import term_key
from seedbed.bootstrap.progress import Progress, silent

type Signs = frozenset[str]
type Need = frozenset[Signs]
"""A document meets it by having all the signs of any one of its members."""

LETTERS = re.compile(r"[^\W\d_]+|[^\w\x00-\x7f]")
"""Or a symbol, which may be a token of its own: ™ counts as "tm"."""
RUN = re.compile(r"\w+(?:[-'./&]\w+)*")
PLAIN_PIECE = re.compile(r"[a-z]+|[0-9]+")
LONGEST_OPENING = 4
"""A regular ending changes at most a word's last two letters, so its first few rule out most other words."""
HIDDEN_WORDS = words("""
    a ai all am are ca can could d dare did do does gon got had has have he how i is it ll m may might must
    n na need not nt on ought re s sha she should ta that there these they this those ve was we were what
    when where who why wo would y you
""")
"""What the tokeniser finds inside "cannot", "shes" and their like. Any document may hold them."""


def worth_parsing(base: Base, documents: Sequence[Document], progress: Progress = silent) -> list[Document]:
    """The documents less those in which no rule can match."""
    triggers = Triggers(base)
    kept = []
    for done, document in enumerate(documents):
        progress("Looking for the patterns' words", done, len(documents))
        if triggers.occur_in(document.text):
            kept.append(document)
    return kept


def _openings(run: str) -> list[str]:
    pieces = [run] if run.isalpha() else PLAIN_PIECE.findall(run)
    return [piece[:size] for piece in pieces for size in range(1, LONGEST_OPENING + 1)]


def _signs_of(run: str, classes: bool) -> set[str]:
    """All that the analysis can make of some lower-case text between two spaces, whatever its tags."""
    forms = {run} if run.isascii() and run.isalpha() else {run, *RUN.findall(run), *LETTERS.findall(run)}
    forms.update([piece for form in forms for piece in _pieces(form)])
    return set().union(*(_signs_of_form(form, classes) for form in forms))


def _signs_of_form(form: str, classes: bool) -> set[str]:
    lemmas = stems(form)
    signs = {piece for word in (*lemmas, *filter(None, map(verb_of, lemmas))) for piece in _pieces(word)}
    return signs.union(*(classes_of(Head(lemma)) for lemma in lemmas)) if classes else signs


class Triggers:
    """Remembers what it has looked up, so keep one for as long as its base."""

    def __init__(self, base: Base) -> None:
        self.base = base
        self.literals: set[str] = set()
        self._need = cache(self._need_of)
        self.rules = {
            self._needs(rule.pattern.root, base.roles.get(rule.scenario, {})) for rule in base.rules
        }
        self.by_sign: dict[str, list[tuple[Signs, Need]]] = {}
        self.wanted: set[str] = set()
        for need in set[Need]().union(*self.rules):
            for signs in need:
                self.by_sign.setdefault(max(signs, key=len), []).append((signs, need))
                self.wanted |= signs
        self.has_classes = any("." in sign for sign in self.wanted)
        self._signs = lru_cache(REMEMBERED_WORDS)(self._wanted_signs)

    def occur_in(self, text: str) -> bool:
        if self._suffice(self.wanted.intersection(text.lower().split())):  # spares most look-ups in WordNet
            return True
        runs = {run for passage in passages(text) for run in passage.text.lower().split()}
        return self._suffice(set[str]().union(*map(self._signs, runs.union(HIDDEN_WORDS))))

    def _suffice(self, found: set[str]) -> bool:
        met = {need for sign in found for signs, need in self.by_sign.get(sign, ()) if signs <= found}
        return any(needs <= met for needs in self.rules)

    def _wanted_signs(self, run: str) -> tuple[str, ...]:
        if self.has_classes or not run.isascii() or not self._wanted_openings.isdisjoint(_openings(run)):
            return tuple(_signs_of(run, self.has_classes) & self.wanted)
        return ()

    @cached_property
    def _wanted_openings(self) -> set[str]:
        """Of the wanted words, and of those that lead to them: "went", "theft", and "shot" for "shots"."""
        sources = self.wanted | self.literals
        sources |= {noun for noun, verb in UNLINKED_EVENTS.items() if verb in sources}
        for _ in range(2):
            sources |= wordnet().leading_to(sources)
        pieces = {piece for source in sources for piece in _pieces(source)}
        return {piece[: max(1, min(len(piece) - 2, LONGEST_OPENING))] for piece in pieces}

    def _needs(self, root: Node, roles: Roles) -> frozenset[Need]:
        """Classes of nouns are slow to look up, so they count only in a rule that has nothing better."""
        required = [c for node in _required(root) for c in (node.terms, roles.get(node.role, ())) if c]
        known = {constraint: need for constraint in required if (need := self._need(constraint)) is not None}
        worded = [need for constraint, need in known.items() if not any(map(_is_noun_class, constraint))]
        return frozenset(worded or known.values())

    def _need_of(self, constraint: Constraint) -> Need | None:
        """None if only a parse can tell."""
        members = frozenset(signs for term in constraint for signs in self._members(term))
        return members if all(members) else None

    def _members(self, term: Term) -> Iterable[Signs]:
        if term.kind is Kind.LIST:
            return filter(None, map(_pieces, self.base.term_lists[term.text]))
        if term.is_verb_class or term.is_literal:
            literals = verbs_under(term.text) if term.is_verb_class else {term.text}
            self.literals |= literals
            return map(_pieces, literals)
        # Any name may get a label, and with it the label's classes.
        if term.kind is Kind.LABEL or any(
            term.text in classes_of(Head("", label)) for label in CLASS_OF_LABEL
        ):
            return [frozenset()]
        return [frozenset([term.text])]


def _required(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        if child.mark < Mark.OPTIONAL:
            yield from _required(child)


def _is_noun_class(term: Term) -> bool:
    return term.kind is Kind.CLASS and not term.is_verb_class


def _pieces(text: str) -> Signs:
    return frozenset([text.lower()] if text.isascii() and text.isalpha() else term_key(text).split())
