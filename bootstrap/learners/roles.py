"""Suggests a role for each slot, from the seeds and from the slots that the expert has named.

docs/methods/essence.md says what counts, under Roles.
"""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, join
from seedbed.bootstrap.language.wordnet_relatives import relatives
from seedbed.bootstrap.learners.interface import Start
from seedbed.bootstrap.patterns.classes import Head, broad_term
from seedbed.bootstrap.patterns.matcher import ABSENT, Matches
from seedbed.bootstrap.patterns.pattern import Kind, Pattern

LEAST_FIT = 0.2
DECLARED_LIKENESS = 0.25
"""What a filler has in common with a role's others just by meeting the role's constraint."""
UNKNOWN_LIKENESS = 0.1
"""For a role that has neither a constraint nor any filler yet."""
OTHER_SIDE = 0.4
"""How much less likely a role is as a subject, if it was never seen as one, and the other way round."""
RARE_NAME = 5
"""Documents."""
DOER, TARGET, ASIDE = "doer", "target", "aside"
SIDES = {"subj": DOER, "by": DOER, "obj": TARGET, "on": TARGET, "against": TARGET}
LOOSE_RELATIONS = ("mod", "poss", "is", "comp")

type Profile = dict[object, float]


class Suggestion(NamedTuple):
    pattern: Pattern
    fit: float
    """Of its worst-fitting role, from 0 to 1. Also 0 if no role fits any slot."""


class RoleSuggester:
    def __init__(self, start: Start) -> None:
        self.constraints = start.seeding.matcher.constraints
        self.corpus = corpus = self.constraints.corpus
        self.roles = start.seeding.scenario.roles
        self.relations: dict[str, set[str]] = {role: set() for role in self.roles}
        """In which the seeds and the accepted patterns have each role."""
        self._named: dict[tuple[str, str], set[str]] = {}
        for pattern in start.trusted:
            for slot, role in pattern.roles.items():
                if role in self.roles:
                    relation = pattern.nodes[slot].relation
                    self.relations[role].add(relation)
                    self._named.setdefault((role, relation), set()).update(_verbs_like(pattern, slot))
        self._known = _known_fillers(start)
        self._profiles = {
            role: _profile([*start.seeding.example_fillers(role), *self._heads(tokens)])
            for role, tokens in self._known.items()
        }
        self._entities = {role: np.unique(self._entity(tokens)) for role, tokens in self._known.items()}
        mentions = np.flatnonzero(corpus.is_mention)
        entities = np.unique(self._entity(mentions))
        self._is_rare = np.bincount(entities % len(corpus.strings), minlength=len(corpus.strings)) < RARE_NAME
        self._uses = self._word_counts(mentions)
        self._role_uses = {role: self._word_counts(tokens) for role, tokens in self._known.items()}
        self._typical = {
            role: self._habit(role, tokens) for role, tokens in self._known.items() if len(tokens)
        }

    def suggest(self, matches: Matches) -> Suggestion:
        """Names the slots of these matches' pattern that have no role, each role at most once."""
        pattern = matches.pattern
        fits = [
            (self.fit_of_slot(role, matches, slot), slot, role)
            for slot, node in pattern.slots.items()
            if not node.role
            for role in self.roles
        ]
        chosen, worst = dict(pattern.roles), 1.0
        for fit, slot, role in sorted(fits, key=lambda found: -found[0]):
            if fit >= LEAST_FIT and slot not in chosen and role not in chosen.values():
                chosen[slot], worst = role, fit
        return Suggestion(pattern.with_roles(chosen), worst if chosen else 0.0)

    def fit_of_slot(self, role: str, matches: Matches, slot: str) -> float:
        """Higher if the same slot of this verb, or of a near one in WordNet, has the role already."""
        pattern, relation = matches.pattern, matches.pattern.nodes[slot].relation
        fit = self.fit(role, relation, matches.column(slot))
        is_named = not self._named.get((role, relation), set()).isdisjoint(_verbs(pattern, slot))
        return (sqrt(fit) if is_named else fit) * (fit and self._unclaimed(role, matches, slot))

    def fit(self, role: str, relation: str, tokens: Ints) -> float:
        """How much these fillers, in this relation, are like the role's: from 0 to 1."""
        tokens = tokens[tokens != ABSENT]
        allowed = tokens[self.constraints.allows(self.roles[role], tokens)]
        if not len(allowed):
            return 0.0
        fit = sqrt(len(allowed) / len(tokens)) * self._likeness(role, allowed) * self._side(role, relation)
        if role in self._typical:
            fit *= min(1, self._habit(role, allowed) / self._typical[role]) ** 0.6
        return sqrt(fit * self._echo(role, allowed))

    def _likeness(self, role: str, tokens: Ints) -> float:
        theirs = self._profiles[role]
        cosine = sum(weight * theirs.get(trait, 0) for trait, weight in _profile(self._heads(tokens)).items())
        if self.roles[role]:
            return max(cosine, DECLARED_LIKENESS)
        return cosine if theirs else UNKNOWN_LIKENESS

    def _side(self, role: str, relation: str) -> float:
        seen = self.relations[role] or self._presumed(role)
        if relation in seen:
            return 1.0
        sides, side = {SIDES.get(each, ASIDE) for each in seen}, SIDES.get(relation, ASIDE)
        if relation in LOOSE_RELATIONS or (side == ASIDE and not seen):
            return OTHER_SIDE
        if side == ASIDE:
            return sqrt(OTHER_SIDE) if sides - {DOER} or relation == "to" else OTHER_SIDE
        return 1.0 if side in sides or not seen else OTHER_SIDE

    def _presumed(self, role: str) -> set[str]:
        """Of roles that nothing tells apart, such as a buyer and its target, the first is the subject."""
        twins = [name for name in self.roles if self.roles[name] == self.roles[role]]
        if len(twins) == 1 or any(self.relations[twin] for twin in twins):
            return set()
        return {"subj" if role == twins[0] else "obj"}

    def _habit(self, role: str, tokens: Ints) -> float:
        """How often these words fill the role in the rest of the corpus, out of all their uses."""
        known, words = self._known[role], self._words(tokens)
        elsewhere = self._role_uses[role][words] - _among(tokens, known)
        by_chance = len(known) / max(int(self._uses.sum()), 1)
        return float(np.mean(elsewhere / (self._uses[words] + 2)) + by_chance / 2)

    def _echo(self, role: str, tokens: Ints) -> float:
        """Whom a document names as the buyer in one sentence is hardly the one bought in the next."""
        entities = self._entity(tokens)
        found = {name: _among(entities, known) for name, known in self._entities.items()}
        same = found.pop(role)
        other = np.any([np.zeros_like(same), *found.values()], axis=0) & ~same
        agreement = (same.sum() + 1) / (same.sum() + other.sum() + 1)
        recurrence = (same.sum() + 0.1) / (len(tokens) + 3) if role in self._typical else 1
        return float(min(1, 2 * recurrence) ** 0.25 * sqrt(agreement))

    def _unclaimed(self, role: str, matches: Matches, slot: str) -> float:
        """Low if another slot of these clauses has a claim to the role, as in "sold it to the buyer"."""
        corpus, known, relation = self.corpus, self._entities[role], matches.pattern.nodes[slot].relation
        filled = matches.where(matches.column(slot) != ABSENT)
        here = _among(self._entity(filled.column(slot)), known)
        rows, edges = join(filled.anchors[~here], corpus.edge_source)
        relations, others = corpus.edge_relation[edges], corpus.edge_target[edges]
        is_rival = ~np.isin(relations, [corpus.id(name) for name in (relation, *LOOSE_RELATIONS)])
        claims = float(len(np.unique(rows[is_rival & _among(self._entity(others), known)])))
        if relation == "subj" and self.roles[role]:  # of a giver and a receiver, either may be the one meant
            claims += (
                self.constraints.allows(self.roles[role], others[relations == corpus.id("to")]).sum() / 2
            )
        return float((here.sum() + 0.5) / (here.sum() + claims + 0.5))

    def _words(self, tokens: Ints) -> Ints:
        """A rare name has no habits of its own, so it goes by its label."""
        tokens = self.corpus.referent(tokens)
        lemmas, labels = self.corpus.lemma[tokens], self.corpus.label[tokens]
        return np.where((labels != 0) & self._is_rare[lemmas], labels, lemmas)

    def _word_counts(self, tokens: Ints) -> Ints:
        return np.bincount(self._words(tokens), minlength=len(self.corpus.strings))

    def _entity(self, tokens: Ints) -> Ints:
        """One number for the mentions in a document that share their head word."""
        corpus = self.corpus
        return corpus.document_of(tokens) * len(corpus.strings) + corpus.lemma[corpus.referent(tokens)]

    def _heads(self, tokens: Ints) -> list[Head]:
        heads, places = self.constraints.heads(self.corpus.referent(tokens))
        return [heads[place] for place in np.sort(places).tolist()]


def _known_fillers(start: Start) -> dict[str, Ints]:
    """By role: what the seeds and accepted patterns find, as corrected by the marked examples."""
    seeding = start.seeding
    found: dict[str, set[int]] = {role: set() for role in seeding.scenario.roles}
    for pattern in start.trusted:
        for role in found.keys() & pattern.roles.values():
            found[role].update(seeding.matches(pattern).of_role(role).tolist())
    for pair in seeding.scenario.pairs:
        for role, tokens in zip(found, seeding.pair_hits(pair).T, strict=False):
            found[role].update(tokens.tolist())
    for mark in sorted(start.marks, key=lambda mark: mark.right):
        for role, token in mark.fillers:
            if role in found:
                (found[role].add if mark.right else found[role].discard)(token)
    return {role: np.array(sorted(tokens), np.int64) for role, tokens in found.items()}


def _among(values: Ints, ordered: Ints) -> Mask:
    return np.searchsorted(ordered, values, "right") > np.searchsorted(ordered, values)


def _verbs(pattern: Pattern, slot: str) -> list[str]:
    """Those that the slot hangs from."""
    node = pattern.nodes[slot]
    parents = (parent for parent in pattern.root.walk() if any(child is node for child in parent.children))
    return [term.text for parent in parents for term in parent.terms if term.kind is Kind.VERB]


def _verbs_like(pattern: Pattern, slot: str) -> set[str]:
    """None if the verb takes its sense from another word, as in "claim responsibility"."""
    if any(child.terms and not child.is_open and not child.role for child in pattern.root.children):
        return set()
    verbs = _verbs(pattern, slot)
    return {*verbs, *(near.word for verb in verbs for near in relatives(verb, "v") if near.is_sure)}


def _profile(heads: Iterable[Head]) -> Profile:
    """A unit vector: half the fillers' words, and half their broad classes."""
    counts, classes = Counter(heads), Counter[object]()
    for head, count in counts.items():
        classes[broad_term(head)] += count
    total = 2 * counts.total()
    return {trait: sqrt(count / total) for trait, count in (*counts.items(), *classes.items())}
