"""Snowball: contexts like those of known pairs give new pairs, each with a confidence.

docs/methods/snowball.md gives the formulas.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from seedbed.bootstrap.arrays import Floats, Ints, Mask, distinct_rows, spread
from seedbed.bootstrap.gates.pair_view import Tokens
from seedbed.bootstrap.learners.interface import Outcome, Problem
from seedbed.bootstrap.learners.pair_rounds import PairRounds, pairings
from seedbed.bootstrap.learners.pairing import Pairing
from seedbed.bootstrap.patterns.pattern import Pattern

OPTIONS = {"least_similarity": 0.35, "least_confidence": 0.2, "seed_confidence": 0.35, "rounds": 4}
BEFORE, BETWEEN, AFTER = 0.2, 0.6, 0.2
WINDOW = 2
"""Tokens before and after."""
UNKNOWN, WRONG = 0.1, 2.0
"""What a pair that is unknown, or known to be wrong, counts against a cluster."""
LEAST_PAIRS = 2
MOST_TEACHERS = 2000
"""Contexts that are clustered in a round."""
LONGEST_MIDDLE = 6
BEST = 0.9
"""The least confidence of a round's best cluster."""
SETTLED = 0.01


def learn(problem: Problem) -> list[Outcome]:
    return [_bootstrap(pairing, problem) for pairing in pairings(problem, "snowball")]


def _bootstrap(pairing: Pairing, problem: Problem) -> Outcome:
    options, state = problem.options, PairRounds(pairing)
    if not state.can_start:
        return pairing.nothing()
    vectors, wordings = context_vectors(pairing), _Wordings(pairing)
    stopped = "it had run the number of rounds that it was given"
    for number in range(1, int(options["rounds"]) + 1):
        problem.progress("Learning", number, None)
        is_known = state.confidence >= options["seed_confidence"]
        teachers = np.flatnonzero(is_known[pairing.pair_of] & ~state.is_banned)
        teachers = teachers[np.argsort(-state.confidence[pairing.pair_of[teachers]], kind="stable")][
            :MOST_TEACHERS
        ]
        clusters = [
            teachers[members]
            for members in single_pass(vectors[teachers], options["least_similarity"])
            if len(pairing.pairs_in(teachers[members])) >= min(LEAST_PAIRS, int(is_known.sum()))
        ]
        doubt = np.ones(len(pairing.pairs))
        matches = list(_matches(vectors, clusters, options["least_similarity"]))
        precisions = _normalised(state, [pairing.pairs_in(rows) for rows, _ in matches], is_known)
        for members, (rows, match), precision in zip(clusters, matches, precisions, strict=True):
            usable = pairing.is_typed[rows] & ~state.is_banned[rows]
            best = np.zeros(len(doubt))
            np.maximum.at(best, pairing.pair_of[rows[usable]], match[usable])
            doubt *= 1 - precision * best
            for pattern, found, taught in wordings.among(members):
                own = cluster_confidence(state, pairing.pairs_in(found), is_known)
                if own >= options["least_confidence"]:
                    state.add(pattern, found, own, taught)
        before = state.confidence
        now = 1 - doubt if number == 1 else (1 - doubt + before) / 2
        state.confidence = np.where(state.is_given, 1, now * ~state.is_wrong)
        state.close_round(options["least_confidence"])
        if np.abs(state.confidence - before).max() < SETTLED:
            stopped = "the pairs' confidences had settled"
            break
    return state.outcome(options["least_confidence"], stopped)


def context_vectors(pairing: Pairing) -> csr_array:
    """A row an instance. The product of two rows is Snowball's match, which is 0 if their orders differ."""
    view, corpus = pairing.view, pairing.corpus
    first, stop = view.spans[:, 0].min(axis=0), view.spans[:, 1].max(axis=0) + 1
    bounds = corpus.sentence_bounds
    before = Tokens(*spread(np.maximum(first - WINDOW, bounds[view.sentences]), first))
    after = Tokens(*spread(stop, np.minimum(stop + WINDOW, bounds[view.sentences + 1])))
    size = len(corpus.strings)
    rarity = np.log(1 + len(corpus) / (1 + np.bincount(corpus.lemma, minlength=size)))
    parts = []
    for weight, found in ((BEFORE, before), (BETWEEN, view.between), (AFTER, after)):
        empty = np.flatnonzero(view.count(found) == 0)  # two empty contexts are alike too
        rows, words = np.append(found.rows, empty), np.append(corpus.lemma[found.tokens], 0 * empty)
        part = csr_array((rarity[words], (rows, words + size * view.in_order[rows])), (len(view), 2 * size))
        parts.append(np.sqrt(weight) * _unit(part))
    return hstack(parts, format="csr")


def single_pass(vectors: csr_array, least_similarity: float) -> list[Ints]:
    """Each vector joins the cluster whose members it is most like on average, or else starts one."""
    similarity = (vectors @ vectors.T).toarray()
    cluster_of = np.zeros(len(similarity), np.int64)
    for place in range(1, len(similarity)):
        means = np.bincount(cluster_of[:place], similarity[place, :place]) / np.bincount(cluster_of[:place])
        cluster_of[place] = means.argmax() if means.max() >= least_similarity else len(means)
    return [np.flatnonzero(cluster_of == cluster) for cluster in np.unique(cluster_of)]


def cluster_confidence(state: PairRounds, pairs: Ints, is_known: Mask) -> float:
    right, wrong = is_known[pairs].sum(), state.is_wrong[pairs].sum()
    return float(right / max(right + UNKNOWN * (len(pairs) - right - wrong) + WRONG * wrong, UNKNOWN))


def _normalised(state: PairRounds, clusters: list[Ints], is_known: Mask) -> Floats:
    """A wide cluster is mostly unknown at first, however good it is, so its known pairs count again."""
    plain = np.array([cluster_confidence(state, pairs, is_known) for pairs in clusters])
    weighted = plain * np.log2([1 + is_known[pairs].sum() for pairs in clusters])
    return np.maximum(plain, BEST * weighted / weighted.max(initial=1e-9))


def _matches(
    vectors: csr_array, clusters: Sequence[Ints], least_similarity: float
) -> Iterator[tuple[Ints, Floats]]:
    """For each cluster, the instances that are like its centre, and how like."""
    columns = vectors.T.tocsr()
    for members in clusters:
        centre = _unit(csr_array(np.ones((1, len(members)))) @ vectors[members])
        found = centre @ columns
        is_like = found.data >= least_similarity
        yield found.indices[is_like], np.minimum(found.data[is_like], 1)


def _unit(matrix: csr_array) -> csr_array:
    return csr_array(diags_array(1 / np.maximum(np.sqrt(matrix.power(2).sum(axis=1)), 1e-9)) @ matrix)


class _Wordings:
    """A cluster is a cloud of numbers. People, and new text, get the middles that its contexts share."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        rows, words = pairing.view.gap_words(LONGEST_MIDDLE)
        table = np.column_stack([pairing.view.in_order[rows], words])
        firsts, groups = distinct_rows(table)
        self.middles = table[firsts]
        self.middle_of = np.full(len(pairing), -1)
        self.middle_of[rows] = groups

    def among(self, members: Ints) -> Iterator[tuple[Pattern, Ints, Ints]]:
        """Each pattern, with all its instances and those among `members`."""
        middles, counts = np.unique(self.middle_of[members], return_counts=True)
        for middle in middles[(middles >= 0) & (counts >= LEAST_PAIRS)].tolist():
            taught = members[self.middle_of[members] == middle]
            if len(self.pairing.pairs_in(taught)) >= LEAST_PAIRS:
                in_order, *words = self.middles[middle].tolist()
                pattern = self.pairing.phrase(bool(in_order), self.pairing.literals(words))
                yield pattern, np.flatnonzero(self.middle_of == middle), taught
