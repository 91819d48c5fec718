"""ExDISCO with counter-training: good patterns are in relevant documents, and make documents relevant.

docs/methods/exdisco.md gives the formulas.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array
from scipy.special import betainc

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners.filters import Thresholds
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Round, Start
from seedbed.bootstrap.learners.readings import Reader, with_slot
from seedbed.bootstrap.learners.relevance import RELEVANT, ranking, seeded_relevance, with_marks
from seedbed.bootstrap.learners.shortlist import Coverage, settled, shortlist
from seedbed.bootstrap.learners.topics import resemblance, word_vectors
from seedbed.bootstrap.patterns import candidates as forms
from seedbed.bootstrap.patterns.candidates import Candidates
from seedbed.bootstrap.patterns.classes import word_class
from seedbed.bootstrap.patterns.pattern import Kind, Mark, Node, Pattern

FORMS = (forms.ONE_SLOT, forms.SLOT_AND_WORD, forms.TWO_SLOTS, forms.CHAIN, forms.LINKED_CHAINS)
OPTIONS = {"purity": 0.4, "min_support": 2, "min_precision": 0.3}
PER_ROUND = 3
NEAR_BEST = 0.95
WIDEST_SHARE = 0.1
SMALL_CORPUS = 200
"""Below this many documents, a tenth of them is too few for a pattern to be called common."""
LEAST_SUPPORT = 1.5
FALSE_SHARE = 0.5
"""Learning ends when chance alone would explain this share of the candidates that are left."""
AS_GOOD = 0.85
"""The share of its relevance that a pattern must keep when it is widened."""
CITED = 3


def learn(problem: Problem) -> list[Outcome]:
    thresholds = Thresholds.of(problem.options)
    if not 0 <= problem.options["purity"] <= 1:
        raise SeedbedError("The purity of exdisco is a share from 0 to 1, such as 0.4.")
    problem.progress("Finding candidates", 0, None)
    candidates = Candidates(problem.matcher, FORMS)
    matrix = candidates.counts.sign()
    vectors = word_vectors(problem.matcher.corpus)
    growers = [_Grower(start, candidates, matrix) for start in problem.starts]
    likeness = [resemblance(vectors, grower.seeded) for grower in growers]
    sides = [*growers, _Side(_unrelated([grower.seeded for grower in growers], likeness), matrix)]

    number = 0
    while any(grower.is_going for grower in growers):
        number += 1
        problem.progress("Learning", number, None)
        relevance = np.array([side.relevance for side in sides])
        for side, own in zip(sides, relevance, strict=True):
            if side.is_going:
                others = np.max(relevance, axis=0, initial=0, where=[[s is not side] for s in sides])
                side.play(number, own, others, problem.options["purity"])
    return [grower.outcome(like, thresholds) for grower, like in zip(growers, likeness, strict=True)]


def _unrelated(seeded: list[Floats], likeness: list[Floats]) -> Floats:
    """The seed documents of the "don't care" rival: they hold no seed, and are unlike those that do."""
    return ((np.max(seeded, axis=0) == 0) & (np.max(likeness, axis=0) < 0)).astype(float)


class _Side:
    """One competitor: the documents that it holds relevant, and the candidates that it may still take."""

    def __init__(self, seeded: Floats, matrix: csr_array) -> None:
        self.seeded = seeded
        self.matrix = matrix
        self.sizes = np.diff(matrix.indptr)
        self.open = self.sizes <= WIDEST_SHARE * max(len(seeded), SMALL_CORPUS)
        self.bands = np.log2(self.sizes).astype(int)
        self.tested = np.bincount(self.bands)
        self.doubt = np.zeros(len(seeded))
        """Σ log Sup · log(1 − Prec) over the taken patterns in each document."""
        self.top_weight = 1.0
        self.is_going = True

    @property
    def relevance(self) -> Floats:
        return np.maximum(self.seeded, 1 - np.exp(self.doubt / self.top_weight))

    def play(self, number: int, own: Floats, others: Floats, purity: float) -> None:
        support = self.matrix @ own
        precision = (support - self.matrix @ (others * (1 - own))) / self.sizes
        eligible = np.flatnonzero(
            self.open & (precision > 0) & (precision >= purity) & (support >= LEAST_SUPPORT)
        )
        eligible = eligible[self._beyond_chance(eligible, support[eligible], float(own.mean()))]
        scores = precision[eligible] * np.log(support[eligible])
        taken, bar = 0, 0.0
        for place in np.argsort(-scores, kind="stable"):
            if taken == PER_ROUND or scores[place] < bar:
                break
            index = eligible[place]
            self.open[index] = False
            if self.take(index, number, float(support[index]), float(precision[index])):
                taken, bar = taken + 1, bar or NEAR_BEST * scores[place]
        self.is_going = bool(taken)

    def take(self, index: int, number: int, support: float, precision: float) -> bool:
        weight = np.log(support)
        self.doubt[self.documents(index)] += weight * np.log(1 - min(precision, 0.99))
        self.top_weight = max(self.top_weight, weight)
        return True

    def documents(self, index: int) -> Ints:
        return self.matrix.indices[self.matrix.indptr[index] : self.matrix.indptr[index + 1]]

    def _beyond_chance(self, eligible: Ints, support: Floats, usual: float) -> Mask:
        """A binomial test for each, with Benjamini and Hochberg's allowance for testing so many.

        Candidates are tested among those of their own size, or the host of rare ones would drown the rest.
        """
        chance = betainc(support, np.maximum(self.sizes[eligible] - support, 0) + 1, usual)
        bands, bars = self.bands[eligible], np.zeros(len(self.tested))
        for band in np.unique(bands):
            ordered = np.sort(chance[bands == band])
            expected = ordered * self.tested[band]
            bars[band] = ordered[expected <= FALSE_SHARE * np.arange(1, len(ordered) + 1)].max(initial=-1)
        return chance <= bars[bands]


class _Grower(_Side):
    """A scenario's side, which also turns what it takes into proposals."""

    def __init__(self, start: Start, candidates: Candidates, matrix: csr_array) -> None:
        super().__init__(seeded_relevance(start), matrix)
        self.start = start
        self.candidates = candidates
        self.matches = start.seeding.matches
        self.reader = Reader(start)
        self.taken: list[Proposal] = []
        self.shares: dict[int, float] = {}
        """Of the documents matched, after each round."""
        self.covered = Coverage(self.matches(pattern.shape) for pattern in settled(start))
        hits = start.seeding.hits.items()
        self.sources = {seed: np.unique(candidates.corpus.document_of(tokens)) for seed, tokens in hits}
        self.matched = np.zeros(len(self.seeded), bool)
        for pattern, citation in start.trusted.items():
            self.matched[self.matches(pattern).documents] = True
            self.sources.setdefault(citation, np.unique(self.matches(pattern).documents))

    @property
    def relevance(self) -> Floats:
        return with_marks(self.start, super().relevance)

    def take(self, index: int, number: int, support: float, precision: float) -> bool:
        pattern, documents = self.candidates.pattern(index), self.documents(index)
        if self.covered.holds(self.matches(pattern)):
            return False
        self.covered.add(self.matches(pattern))
        self.taken.append(
            Proposal(self.start.name, pattern, number, support, precision, self._because(documents))
        )
        self.sources[str(pattern)] = documents
        self.matched[documents] = True
        self.shares[number] = float(self.matched.mean())
        return super().take(index, number, support, precision)

    def outcome(self, likeness: Floats, thresholds: Thresholds) -> Outcome:
        start, relevance = self.start, self.relevance
        found = (reading for proposal in self.taken for reading in self._readings(proposal, relevance))
        rounds = [
            Round(number, float(np.mean([p.precision for p in self.taken if p.round == number])), share)
            for number, share in self.shares.items()
        ]
        return Outcome(
            list(shortlist(found, start, self.reader, thresholds, settled(start))),
            ranking(start, relevance, likeness),
            "no pattern was left that favours its documents by more than chance",
            rounds,
        )

    def _readings(self, proposal: Proposal, relevance: Floats) -> Iterator[Proposal]:
        """Each slot in each role that fits it, with the class of the fillers that bore the pattern out."""
        if not self.reader.roles:
            yield replace(proposal, pattern=self._as_clause(proposal.pattern, relevance))
            return
        for name in proposal.pattern.slots:
            pattern = self._alone(proposal.pattern, name, relevance)
            opened = pattern.with_nodes({name: replace(pattern.nodes[name], terms=())})
            for typed, fit in self.reader.readings(pattern, name):
                role = typed.roles[name]
                wider = opened.with_roles({name: role})
                if not self.reader.roles[role]:  # otherwise the role's own constraint is class enough
                    wider = self._classed(wider, name, relevance) or typed
                pattern_taken = wider if self._is_as_relevant(wider, typed, relevance) else typed
                yield replace(proposal, pattern=pattern_taken, precision=proposal.precision * fit)

    def _alone(self, pattern: Pattern, slot: str, relevance: Floats) -> Pattern:
        """Without its other slots, unless it needs them. They come back as optional if a role fits them."""
        others = {name.partition(".")[0] for name in pattern.slots} - {slot.partition(".")[0]}
        alone = pattern.with_nodes(dict.fromkeys(others))
        return alone if self._is_as_relevant(alone, pattern, relevance) else pattern

    def _is_as_relevant(self, wider: Pattern, pattern: Pattern, relevance: Floats) -> bool:
        new, old = (relevance[self.matches(each).documents] for each in (wider, pattern))
        return bool(len(new) and new.mean() >= AS_GOOD * old.mean())

    def _as_clause(self, pattern: Pattern, relevance: Floats) -> Pattern:
        """A verb's missing subject or object becomes an optional slot, if most of its uses have one."""
        for relation in ("subj", "obj"):
            if pattern.root.terms[0].kind is Kind.VERB and relation not in pattern.nodes:
                wider = self._classed(with_slot(pattern, Node(relation)), relation, relevance)
                if wider and 2 * len(self.matches(wider)) >= len(self.matches(pattern)):
                    pattern = wider.with_nodes({relation: replace(wider.nodes[relation], mark=Mark.OPTIONAL)})
        return pattern

    def _classed(self, pattern: Pattern, slot: str, relevance: Floats) -> Pattern | None:
        """An open slot takes the word class of its fillers in the relevant documents, if they have one."""
        matches = self.matches(pattern)
        tokens = matches.column(slot)[relevance[matches.documents] >= RELEVANT]
        heads, places = self.start.seeding.matcher.constraints.heads(matches.corpus.referent(tokens))
        terms = word_class(Counter(heads[place] for place in places), share=0.8, most_terms=2)
        return pattern.with_nodes({slot: replace(pattern.nodes[slot], terms=terms)}) if terms else None

    def _because(self, documents: Ints) -> tuple[str, ...]:
        inside = np.bincount(documents, minlength=len(self.seeded))
        shared = Counter({source: int(inside[theirs].sum()) for source, theirs in self.sources.items()})
        return tuple(source for source, count in shared.most_common(CITED) if count)
