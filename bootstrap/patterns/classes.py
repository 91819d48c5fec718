"""What kind of thing a filler is, in WordNet's terms, and how to generalise from several."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet
from seedbed.bootstrap.patterns.pattern import Constraint, Kind, Term

CLASS_OF_LABEL = {
    "PERSON": "person.n.01",
    "ORG": "organization.n.01",
    "GPE": "administrative_district.n.01",
    "LOC": "location.n.01",
    "FAC": "structure.n.01",
    "NORP": "group.n.01",
    "PRODUCT": "artifact.n.01",
    "EVENT": "event.n.01",
    "WORK_OF_ART": "creation.n.02",
    "LAW": "legal_document.n.01",
    "LANGUAGE": "language.n.01",
    "DATE": "time_period.n.01",
    "TIME": "time_period.n.01",
    "MONEY": "sum.n.01",
    "PERCENT": "percentage.n.01",
    "QUANTITY": "measure.n.02",
    "CARDINAL": "number.n.02",
    "ORDINAL": "number.n.02",
}
DESCRIPTIVE_LABELS = {"", "NAME", "ORG", "FAC", "LOC", "PRODUCT", "EVENT"}
"""The last word of such a name says what it is: Harbor Bank is a bank, but Ms Bush is no shrub."""
BROAD_CLASSES = (
    *("person.n.01", "organization.n.01", "group.n.01", "location.n.01", "structure.n.01"),
    *("instrumentality.n.03", "artifact.n.01", "matter.n.03", "living_thing.n.01", "time_period.n.01"),
    *("possession.n.02", "communication.n.02", "event.n.01", "cognition.n.01", "attribute.n.02"),
)
"""The top of the hierarchy as people think of it. The first that covers a word is its broad class."""
ALSO = {
    "people.n.01": "person.n.01",
    "public_transport.n.01": "vehicle.n.01",
    "workplace.n.01": "facility.n.01",
    "pipeline.n.02": "facility.n.01",
}
"""Where people would look for a class, and WordNet does not file it."""
PREMISES = ("building.n.01", "facility.n.01")
SHALLOWEST_CLASS = 4
"""How many synsets a class has above it, with itself. Those with fewer, such as *object*, say nothing."""


class Head(NamedTuple):
    """A filler as far as its class goes."""

    lemma: str
    label: str = ""


@cache
def classes_of(head: Head) -> frozenset[str]:
    return frozenset().union(*map(wordnet().ancestors, _synsets(head, attested=False)))


def _synsets(head: Head, *, attested: bool) -> list[str]:
    """What a filler may be. With `attested`, less the senses that WordNet's tagged texts never have."""
    senses = wordnet().plausible_senses(head.lemma, "n") if head.label in DESCRIPTIVE_LABELS else []
    found = [sense.synset for sense in senses if not attested or sense.count or not senses[0].count]
    above = frozenset().union(*map(wordnet().ancestors, found))
    found += [also for synset, also in ALSO.items() if synset in above]
    if "organization.n.01" in above:  # a school or a bank is also its building, however rarely
        every = (sense.synset for sense in wordnet().senses(head.lemma, "n") if not sense.is_name)
        found += [synset for synset in every if not wordnet().ancestors(synset).isdisjoint(PREMISES)]
    return found + ([CLASS_OF_LABEL[head.label]] if head.label in CLASS_OF_LABEL else [])


@cache
def broad_term(head: Head) -> Term | None:
    """A name's label, or a noun's broad class."""
    if head.label:
        return Term(Kind.LABEL, head.label)
    senses = wordnet().plausible_senses(head.lemma, "n")
    above = wordnet().ancestors(senses[0].synset) if senses else frozenset()
    if "people.n.01" in above:
        return Term(Kind.CLASS, "person.n.01")
    return next((Term(Kind.CLASS, name) for name in BROAD_CLASSES if name in above), None)


def depth(synset: str) -> int:
    return len(wordnet().ancestors(synset))


@cache
def classes_within(head: Head, steps: int) -> frozenset[Term]:
    """What a filler may generalise to: its label, and classes so many steps up, as far as its broad class."""
    terms = {Term(Kind.LABEL, head.label)} if head.label else set()
    starts = _synsets(head, attested=True)
    for start in starts:
        above = wordnet().steps_up(start)
        ceiling = next((name for name in BROAD_CLASSES if name in above), None)
        terms |= {
            Term(Kind.CLASS, name)
            for name, distance in above.items()
            if distance <= steps
            # A rarer sense helps two words to meet, but must not be what the word alone is taken for.
            and (start == starts[0] or name in BROAD_CLASSES or depth(name) < depth(starts[0]))
            and (ceiling in wordnet().ancestors(name) if ceiling else depth(name) >= SHALLOWEST_CLASS)
        }
    return frozenset(terms)


@lru_cache(REMEMBERED_WORDS)
def narrowest(terms: frozenset[Term]) -> Term:
    return max(sorted(terms), key=_specificity)


def word_class(heads: Mapping[Head, float], *, share: float = 0.9, most_terms: int = 3) -> Constraint:
    """A few labels and classes, as specific as can be, that cover `share` of these weighted fillers.

    Empty, and so open to anything, if the fillers are too mixed for that.
    """
    left, terms = dict(heads), list[Term]()
    while left and sum(left.values()) > (1 - share) * sum(heads.values()):
        covered: dict[Term, float] = defaultdict(float)
        for head, weight in left.items():
            for term in _covering_terms(head):
                covered[term] += weight
        if not covered or len(terms) == most_terms:
            return ()
        most = max(covered.values())
        best = narrowest(frozenset(term for term in covered if covered[term] >= share * most))
        terms.append(best)
        left = {head: weight for head, weight in left.items() if best not in _covering_terms(head)}
    return tuple(terms)


@cache
def _covering_terms(head: Head) -> frozenset[Term]:
    classes = {Term(Kind.CLASS, name) for name in classes_of(head) if is_telling(name)}
    return frozenset(classes | {Term(Kind.LABEL, head.label)} if head.label else classes)


@cache
def is_telling(synset: str) -> bool:
    """Not so *whole* or *organism*, which only lump broad classes together."""
    lumps = any(synset in wordnet().ancestors(broad) for broad in BROAD_CLASSES)
    return synset in BROAD_CLASSES or (depth(synset) >= SHALLOWEST_CLASS and not lumps)


def _specificity(term: Term) -> tuple[bool, bool, int]:
    """Words, then the user's lists, then classes. A label ranks just below its class: it has only names."""
    if term.kind is Kind.LABEL:
        return False, False, 2 * depth(CLASS_OF_LABEL.get(term.text, "entity.n.01")) + 1
    return term.is_literal, term.kind is Kind.LIST, 2 * depth(term.text) if term.kind is Kind.CLASS else 0
