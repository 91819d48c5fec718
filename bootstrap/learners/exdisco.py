"""ExDISCO with counter-training: good patterns are in relevant documents, and make documents relevant.

docs/methods/exdisco.md gives the formulas.
"""

from collections import Counter
from dataclasses import replace

import numpy as np
from scipy.special import betainc

from seedbed.bootstrap.arrays import Floats, Ints, Mask
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Round, Start
from seedbed.bootstrap.learners.roles import RoleSuggester
from seedbed.bootstrap.learners.topics import resemblance, word_vectors
from seedbed.bootstrap.patterns import candidates as forms
from seedbed.bootstrap.patterns.candidates import Candidates
from seedbed.bootstrap.patterns.classes import word_class
from seedbed.bootstrap.patterns.matcher import ABSENT, Matches
from seedbed.bootstrap.patterns.pattern import Kind, Mark, Node, Pattern

FORMS = (forms.ONE_SLOT, forms.SLOT_AND_WORD, forms.TWO_SLOTS, forms.CHAIN, forms.LINKED_CHAINS)
OPTIONS = {"least_precision": 0.4}
PER_ROUND = 3
NEAR_BEST = 0.95
WIDEST_SHARE = 0.1
SMALL_CORPUS = 200
"""Below this many documents, a tenth of them is too few for a pattern to be called common."""
LEAST_SUPPORT = 1.5
SEEDED = 0.5
"""The relevance from which a document counts as being about a scenario."""
KEPT_FIT = 0.5
MOSTLY = 0.8
CITED = 3
FALSE_SHARE = 0.5


def learn(problem: Problem) -> list[Outcome]:
    problem.progress("Finding candidates", 0, None)
    candidates = Candidates(problem.matcher, FORMS)
    vectors = word_vectors(problem.matcher.corpus)
    growers = [_Grower(start, candidates) for start in problem.starts]
    likeness = [resemblance(vectors, grower.seeded) for grower in growers]
    rival = _Side(_unrelated([grower.seeded for grower in growers], likeness), candidates)
    sides: list[_Side] = [*growers, rival]

    number = 0
    while any(not grower.stopped for grower in growers):
        number += 1
        problem.progress("Learning", number, None)
        relevance = np.array([side.relevance for side in sides])
        for side, own in zip(sides, relevance, strict=True):
            if not side.stopped:
                others = np.max(relevance, axis=0, initial=0, where=[[s is not side] for s in sides])
                side.play(number, own, others, problem.options["least_precision"])
    return [grower.outcome(like) for grower, like in zip(growers, likeness, strict=True)]


def _unrelated(seeded: list[Floats], likeness: list[Floats]) -> Floats:
    """The seed documents of the "don't care" rival: they hold no seed, and are unlike those that do."""
    return ((np.max(seeded, axis=0) == 0) & (np.max(likeness, axis=0) < 0)).astype(float)


class _Side:
    """One competitor: the documents that it holds relevant, and the candidates that it has taken."""

    def __init__(self, seeded: Floats, candidates: Candidates) -> None:
        self.seeded = seeded
        self.candidates = candidates
        self.matrix = candidates.counts.sign()
        self.sizes = np.diff(self.matrix.indptr)
        self.open = self.sizes <= WIDEST_SHARE * max(len(seeded), SMALL_CORPUS)
        self.doubt = np.zeros(len(seeded))
        """Σ log Sup · log(1 − Prec) over the taken patterns in each document."""
        self.top_weight = 1.0
        self.tested = int(self.open.sum())
        self.stopped = ""

    @property
    def relevance(self) -> Floats:
        return np.maximum(self.seeded, 1 - np.exp(self.doubt / self.top_weight))

    def play(self, number: int, own: Floats, others: Floats, least_precision: float) -> None:
        support = self.matrix @ own
        precision = (support - self.matrix @ (others * (1 - own))) / self.sizes
        eligible = np.flatnonzero(self.open & (precision >= least_precision) & (support >= LEAST_SUPPORT))
        eligible = eligible[self._beyond_chance(eligible, support[eligible], float(own.mean()))]
        scores = precision[eligible] * np.log(support[eligible])
        taken: list[float] = []
        bar = 0.0
        for place in np.argsort(-scores, kind="stable"):
            if len(taken) == PER_ROUND or scores[place] < bar:
                break
            index = eligible[place]
            self.open[index] = False
            if self.take(index, number, float(support[index]), float(precision[index])):
                taken.append(float(precision[index]))
                bar = bar or NEAR_BEST * scores[place]
        if taken:
            self.close_round(number, float(np.mean(taken)))
        else:
            self.stopped = (
                "no pattern was left that favours its documents over its rivals' by more than chance"
            )

    def _beyond_chance(self, indices: Ints, support: Floats, usual: float) -> Mask:
        """Benjamini and Hochberg's test, among the candidates not yet taken."""
        chance = betainc(support, np.maximum(self.sizes[indices] - support, 0) + 1, usual)
        ordered = np.sort(chance)
        passing = ordered[ordered <= FALSE_SHARE * np.arange(1, len(ordered) + 1) / self.tested]
        return chance <= passing.max(initial=-1)

    def take(self, index: int, number: int, support: float, precision: float) -> bool:
        weight = np.log(support)
        self.doubt[self.documents(index)] += weight * np.log(1 - min(precision, 0.99))
        self.top_weight = max(self.top_weight, weight)
        return True

    def close_round(self, number: int, precision: float) -> None:
        """The rival keeps no record."""

    def documents(self, index: int) -> Ints:
        return self.matrix.indices[self.matrix.indptr[index] : self.matrix.indptr[index + 1]]


class _Grower(_Side):
    """A scenario's side, which also turns what it takes into proposals."""

    def __init__(self, start: Start, candidates: Candidates) -> None:
        self.start = start
        self.corpus = candidates.corpus
        self.suggester = RoleSuggester(start)
        self.refused = {rule.pattern.shape for rule in (*start.rejected, *start.accepted)}
        self.proposals: list[Proposal] = []
        self.rounds: list[Round] = []
        self.covered = np.zeros(len(self.corpus), bool)
        """The fillers that some pattern already finds, or that a rejected one did."""
        self.sources = {
            seed: self._marked(self.corpus.document_of(t)) for seed, t in start.seeding.hits.items()
        }
        self.matched = np.zeros(len(self.corpus.digests), bool)
        for pattern, citation in start.trusted.items():
            matches = start.seeding.matches(pattern)
            self._cover(matches)
            self.matched[matches.documents] = True
            self.sources.setdefault(citation, self._marked(matches.documents))
        for rule in start.rejected:
            self._cover(start.seeding.matches(rule.pattern))
        seeded = np.maximum(start.seeding.density, SEEDED * self.matched)
        seeded = np.minimum(1, seeded / SEEDED * MOSTLY)
        for document, relevant in start.relevant.items():
            seeded[document] = relevant
        super().__init__(seeded, candidates)

    def take(self, index: int, number: int, support: float, precision: float) -> bool:
        matches = self.start.seeding.matches(self.candidates.pattern(index))
        fillers = _fillers(matches)
        if not len(fillers) or self.covered[fillers].mean() >= MOSTLY:
            return False
        pattern, fit = self._reading(matches)
        if pattern.shape in self.refused:
            return False
        documents = self.documents(index)
        if fit or not self.suggester.roles:
            priority = precision * np.log(support) * (fit or 1)
            kept = fit >= KEPT_FIT or not self.suggester.roles
            because = self._because(documents)
            self.proposals.append(
                Proposal(self.start.name, pattern, number, support, precision, because, priority, kept)
            )
            self.sources[str(pattern)] = self._marked(documents)
            self.matched[documents] = True
        self._cover(self.start.seeding.matches(pattern))
        return super().take(index, number, support, precision)

    def close_round(self, number: int, precision: float) -> None:
        self.rounds.append(Round(number, precision, float(self.matched.mean())))

    def outcome(self, likeness: Floats) -> Outcome:
        """Patterns alone saturate, so the words of a document have the larger say in its rank."""
        words = np.clip(likeness / max(likeness.max(), 1e-9), 0, 1)
        relevance = (self.relevance + 2 * self.start.seeding.density + words) / 4
        return Outcome(self.proposals, relevance, self.stopped, self.rounds)

    def _reading(self, matches: Matches) -> tuple[Pattern, float]:
        """The candidate as a clause with roles. A missing subject or object takes its fillers' class."""
        suggestion = self.suggester.suggest(matches)
        root = suggestion.pattern.root
        for relation in ("subj", "obj"):
            if root.terms[0].kind is Kind.VERB and all(child.relation != relation for child in root.children):
                wider = Pattern(replace(root, children=(*root.children, Node(relation, mark=Mark.OPTIONAL))))
                if completed := self._with_class(wider, relation):
                    root = completed.root
        return Pattern(root), suggestion.fit

    def _with_class(self, pattern: Pattern, slot: str) -> Pattern | None:
        matches = self.start.seeding.matches(pattern.shape)
        matches = matches.where(self.relevance[matches.documents] >= SEEDED)
        tokens = matches.column(slot)
        tokens = tokens[tokens != ABSENT]
        if 2 * len(tokens) < len(matches) or not len(tokens):
            return None
        free = [role for role in self.suggester.roles if role not in pattern.roles.values()]
        fit, role = max(((self.suggester.fit(role, slot, tokens), role) for role in free), default=(0.0, ""))
        if self.suggester.roles and fit < KEPT_FIT:
            return None
        heads, places = self.start.seeding.matcher.constraints.heads(self.corpus.referent(tokens))
        terms = (
            () if self.suggester.roles.get(role) else word_class(Counter(heads[place] for place in places))
        )
        return pattern.with_nodes({slot: Node(slot, terms, role=role, mark=Mark.OPTIONAL)})

    def _because(self, documents: Ints) -> tuple[str, ...]:
        shared = Counter({source: int(marked[documents].sum()) for source, marked in self.sources.items()})
        return tuple(source for source, count in shared.most_common(CITED) if count)

    def _cover(self, matches: Matches) -> None:
        self.covered[_fillers(matches)] = True

    def _marked(self, documents: Ints) -> Mask:
        return np.bincount(documents, minlength=len(self.corpus.digests)) > 0


def _fillers(matches: Matches) -> Ints:
    tokens = matches.tokens[:, [name in matches.pattern.outputs for name in matches.pattern.nodes]]
    return tokens[tokens != ABSENT]
