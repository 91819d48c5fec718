"""ESSENCE: the contexts of keywords, generalised through WordNet, filtered, and only then given roles.

docs/methods/essence.md follows the steps.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners.essence_drafts import Draft, Group
from seedbed.bootstrap.learners.essence_observations import Observation, Observer, Place
from seedbed.bootstrap.learners.filters import Thresholds
from seedbed.bootstrap.learners.interface import Outcome, Problem, Proposal, Start
from seedbed.bootstrap.learners.mistakes import Mistakes
from seedbed.bootstrap.learners.readings import Reader
from seedbed.bootstrap.learners.relevance import (
    RELEVANT,
    matched_relevance,
    one_round,
    ranking,
    seeded_relevance,
    with_marks,
)
from seedbed.bootstrap.learners.roles import Suggestion
from seedbed.bootstrap.learners.shortlist import Coverage, settled, shortlist
from seedbed.bootstrap.learners.topics import resemblance, word_vectors
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.scenarios.growth import Keyword, grown

OPTIONS = {"window": 4, "depth": 8, "min_support": 2, "min_precision": 0.28}
PRIOR_EXAMPLES = 4
"""How many marked examples the estimate of a pattern's precision counts as."""


def learn(problem: Problem) -> list[Outcome]:
    for name, least in (("window", 1), ("depth", 0)):
        if not (problem.options[name] >= least and float(problem.options[name]).is_integer()):
            raise SeedbedError(f"The {name} of essence must be a whole number, {least} or more.")
    if not any(map(_keywords, problem.starts)):
        raise SeedbedError(
            'essence needs keywords, examples or patterns. Add a line such as keywords = ["appoint"] to the '
            "seed file, or choose snowball for pairs and autoslog-ts for marked documents."
        )
    vectors = word_vectors(problem.matcher.corpus)
    outcomes = []
    for start in problem.starts:
        seeded = seeded_relevance(start)
        outcomes.append(_outcome(problem, start, seeded, resemblance(vectors, seeded)))
    return outcomes


def _keywords(start: Start) -> list[str]:
    """The user's, and the telling word of each seed or accepted pattern: *responsibility*, not *claim*."""
    found = list(start.seeding.scenario.keywords)
    for pattern in start.trusted:
        words = [node for node in pattern.root.walk() if node.terms and not node.is_open and not node.role]
        if words and not pattern.is_sequence:
            found += [term.text for term in words[-1].terms]
    return list(dict.fromkeys(found))


def _outcome(problem: Problem, start: Start, seeded: Floats, likeness: Floats) -> Outcome:
    corpus, options, thresholds = problem.matcher.corpus, problem.options, Thresholds.of(problem.options)
    keywords = grown(_keywords(start), problem.matcher, seeded, likeness)
    if not keywords:
        return Outcome([], ranking(start, seeded, likeness), "it has no keywords, examples or patterns")
    relevance = seeded.copy()
    for keyword in keywords:
        documents = corpus.document_of(keyword.tokens)
        relevance[documents] = np.maximum(relevance[documents], RELEVANT)
    observer = Observer(start, int(options["window"]), int(options["depth"]))
    observed: dict[tuple[str, Place], list[Observation]] = {}
    for done, keyword in enumerate(keywords):
        problem.progress("Observing keywords", done, len(keywords))
        for observation in observer.observe(keyword):
            observed.setdefault((keyword.seed, observation.place), []).append(observation)

    typist = _Typist(start, with_marks(start, relevance))
    found: list[Proposal] = []
    for done, observations in enumerate(observed.values()):
        problem.progress("Generalising", done, len(observed))
        found += typist.proposals(Group(observations, fewest=1 if thresholds.min_support <= 1 else 2))
    proposals = list(typist.queued(found, thresholds))

    kept = [proposal for proposal in proposals if proposal.kept]
    specific = len({each.specific for observations in observed.values() for each in observations})
    summary = f"{specific:,} specific patterns became {len(proposals):,}, and {len(kept):,} pass the filters."
    matched = matched_relevance(start, kept)
    return Outcome(
        proposals,
        ranking(start, matched, likeness),
        "every context of the keywords had been generalised",
        one_round(kept, matched),
        [*_added_words(keywords), summary],
    )


def _added_words(keywords: list[Keyword]) -> Iterator[str]:
    added: dict[str, Counter[str]] = {}
    for word, seed, link, tokens in keywords:
        if link:
            added.setdefault(seed, Counter())[word] += len(tokens)
    for seed, words in added.items():
        yield f"Added to {seed}: {', '.join(word for word, _ in words.most_common())}."


class _Typist:
    """Gives general patterns their roles, keeps them off the wrong examples, and measures them."""

    def __init__(self, start: Start, relevance: Floats) -> None:
        self.start = start
        self.relevance = relevance
        self.reader = Reader(start)
        self.mistakes = Mistakes(start)

    def proposals(self, group: Group) -> Iterator[Proposal]:
        for draft in group.drafts(with_usual_parts=not self.reader.roles):
            readings = list(self.reader.readings(draft.pattern, draft.focus))
            for pattern, fit in readings or [Suggestion(draft.pattern, 0.0)]:
                yield from self._corrected(group, draft, pattern, fit)

    def queued(self, found: list[Proposal], thresholds: Thresholds) -> Iterator[Proposal]:
        start, matches = self.start, self.start.seeding.matches
        # A pattern with a wrong example must not hide the narrower ones that replace it.
        sound = [pattern for pattern in settled(start) if not self.mistakes.wrong(matches(pattern)).any()]
        signed = Coverage(map(matches, start.trusted))
        for proposal in shortlist(found, start, self.reader, thresholds, sound):
            if not proposal.kept:
                yield replace(proposal, priority=None)
            elif signed.holds(matches(proposal.pattern)):  # it adds no fact, so it can wait
                yield replace(proposal, priority=0.0)
            else:
                yield proposal

    def _corrected(self, group: Group, draft: Draft, pattern: Pattern, fit: float) -> Iterator[Proposal]:
        """A pattern that finds a wrong example is split if a few pieces do its work, and else narrowed."""
        matches = self.start.seeding.matches(pattern)
        wrong, right = self.mistakes.wrong(matches), self.mistakes.right(matches)
        pieces, because = [draft], draft.because
        if wrong.any():
            bad = matches.where(wrong)
            pieces = (
                group.split(draft, bad.column(draft.focus), with_usual_parts=not self.reader.roles) or pieces
            )
            because = (f"{pattern}, less what was marked wrong", *because)
        for piece in pieces:
            typed = piece.pattern.with_roles({piece.focus: pattern.nodes[draft.focus].role})
            found = self.start.seeding.matches(self.mistakes.excluded(typed, piece.focus))
            if len(found):
                estimate = fit * float(self.relevance[found.documents].mean())
                marked = (right | wrong).sum() if piece is draft else right.sum()
                precision = (PRIOR_EXAMPLES * estimate + right.sum()) / (PRIOR_EXAMPLES + marked)
                yield Proposal(self.start.name, found.pattern, 1, len(found), float(precision), because)
