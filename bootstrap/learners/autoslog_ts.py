"""AutoSlog-TS: rank every one-slot pattern by how it favours the relevant documents.

docs/methods/autoslog-ts.md gives the formulas.
"""

from collections.abc import Iterator

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners.filters import Thresholds
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Start
from seedbed.bootstrap.learners.readings import Reader
from seedbed.bootstrap.learners.relevance import (
    RELEVANT,
    matched_relevance,
    one_round,
    ranking,
    seeded_relevance,
)
from seedbed.bootstrap.learners.shortlist import settled, shortlist
from seedbed.bootstrap.learners.topics import resemblance, word_vectors
from seedbed.bootstrap.patterns.candidates import ONE_SLOT, SLOT_AND_WORD, Candidates
from seedbed.bootstrap.patterns.pattern import Pattern

OPTIONS = {"most_patterns": 500, "min_support": 2, "min_precision": 0.2}
NO_PREFERENCE = 0.5


def learn(problem: Problem) -> list[Outcome]:
    if not 1 <= problem.options["most_patterns"] < np.inf:
        raise SeedbedError("The most_patterns of autoslog-ts must be 1 or more.")
    problem.progress("Finding candidates", 0, None)
    candidates = Candidates(problem.matcher, (ONE_SLOT, SLOT_AND_WORD), typed=False)
    vectors = word_vectors(problem.matcher.corpus)
    split = [_Groups(start) for start in problem.starts]
    if not any(groups.are_two for groups in split):
        raise SeedbedError(
            "autoslog-ts needs both relevant documents and others to compare them with. Mark some of each "
            "with `seedbed mark`, or give keywords or examples that only some documents use."
        )
    return [_outcome(problem, groups, candidates, resemblance(vectors, groups.relevant)) for groups in split]


class _Groups:
    """How far each document counts as relevant, and how far as not."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self.relevant = seeded_relevance(start)
        self.others = 1 - self.relevant
        unmarked = np.ones(len(self.relevant), bool)
        unmarked[list(start.relevant)] = False
        if not self.relevant[unmarked].any() and not all(start.relevant.values()):
            self.others[unmarked] = 0  # both groups are marked, and no seed speaks for the rest
        self.are_two = bool(self.relevant.any() and self.others.any())
        sizes = np.diff(start.seeding.matcher.corpus.document_bounds)
        self._balance = float(self.relevant @ sizes) / max(float(self.others @ sizes), 1e-9)

    def rate[N: (float, Floats)](self, in_relevant: N, in_others: N) -> N:
        """The relevant share of a pattern's matches, if the two groups held as much text as each other."""
        return in_relevant / np.maximum(in_relevant + self._balance * in_others, 1e-9)

    def __str__(self) -> str:
        marks = list(self.start.relevant.values())
        relevant, others = (int((side >= RELEVANT).sum()) for side in (self.relevant, self.others))
        decided = f"{len(marks):,} of them marked" if marks else "as the seeds decide"
        return f"Compared {relevant:,} relevant documents with {others:,} others, {decided}."


def _outcome(problem: Problem, groups: _Groups, candidates: Candidates, likeness: Floats) -> Outcome:
    start, most = groups.start, int(problem.options["most_patterns"])
    if not groups.are_two:
        return Outcome(
            [], groups.relevant, "it lacks either relevant documents or others to compare them with"
        )
    frequency = candidates.counts @ groups.relevant
    rate = groups.rate(frequency, candidates.counts @ groups.others)
    scores = np.where(rate > NO_PREFERENCE, rate * np.log2(np.maximum(frequency, 1)), 0)
    ranked = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
    reader, found = Reader(start), list[Proposal]()
    for done, index in enumerate(ranked[:most].tolist()):
        problem.progress("Reading patterns", done, min(most, len(ranked)))
        found += _readings(groups, reader, candidates.pattern(index))
    proposals = list(shortlist(found, start, reader, Thresholds.of(problem.options), settled(start)))

    kept = [proposal for proposal in proposals if proposal.kept]
    matched = matched_relevance(start, kept)
    stopped = (
        f"it had read the best {most:,} of the {len(ranked):,} patterns that favour the relevant documents"
        if len(ranked) > most
        else "no other pattern favours the relevant documents"
    )
    return Outcome(
        proposals, ranking(start, matched, likeness), stopped, one_round(kept, matched), [str(groups)]
    )


def _readings(groups: _Groups, reader: Reader, shape: Pattern) -> Iterator[Proposal]:
    """A role's constraint narrows the pattern, so each reading is counted again."""
    for pattern, fit in reader.readings(shape, *shape.slots):
        documents = groups.start.seeding.matches(pattern).documents
        support = float(groups.relevant[documents].sum())
        rate = float(groups.rate(support, float(groups.others[documents].sum())))
        if rate > NO_PREFERENCE and support > 1:
            because = (f"{rate:.0%} of its matches are in relevant documents, for equal amounts of text",)
            yield Proposal(groups.start.name, pattern, 1, float(support), (2 * rate - 1) * fit, because)
