"""How two fillers lie, whatever the words: how far apart, what is in the way, and how whole each is."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from seedbed.bootstrap.arrays import Ints, Mask, spread
from seedbed.bootstrap.corpus.columns import Pos, Status
from seedbed.bootstrap.gates.pair_view import SIDES, PairView, Tokens
from seedbed.bootstrap.gates.table import Block

MODIFIERS = ("compound", "nmod", "amod")


class Layout(StrEnum):
    FAR = "over {} words lie between the fillers"
    LONG_PATH = "the parse joins the fillers through over {} words"
    LONG_LINK = "no link of {} steps or fewer joins the fillers"
    VERB = "a verb stands between the fillers"
    VERBS = "several verbs stand between the fillers"
    THROUGH_NAME = "the parse joins the fillers through another name"
    DENIED = "the words that join the fillers are denied"
    LISTED = "the fillers are items of one list"
    SAME = "the fillers are the same"
    RIVAL = "another possible {} filler stands between them"
    CROWDED = "the sentence has several possible {} fillers"
    THRONGED = "the sentence has over two possible {} fillers"
    REPEATED = "the document repeats the {} filler"
    OUTSHONE = "the document names another possible {} filler more often"
    NO_NOUN = "the {} filler is not a noun"
    IS_VERB = "the {} filler is a verb"
    EITHER = "the {} filler could fill the other role too"
    MODIFIER = "the {} filler only describes another noun"
    CUT = "the {} filler is the end of a longer phrase"
    PHRASE = "the {} filler has several words"


def layout_blocks(view: PairView) -> Iterator[Block]:
    corpus, path, between = view.corpus, view.path, view.between
    yield _over(Layout.FAR, view.count(between), 2, 4, 7, 11, 16, 24)
    yield _over(Layout.LONG_PATH, view.count(path), 1, 2, 3, 4, 5, 7)
    lengths = np.full(len(view), np.inf)
    for found in view.links:
        lengths[found.rows] = found.relations.shape[1]
    yield _over(Layout.LONG_LINK, lengths, 2, 3)
    verbs = view.count(between.where(corpus.pos[between.tokens] == Pos.VERB))
    (one, other), (pairs, places) = view.list_heads.T, view.distinct
    marks = {
        Layout.VERB: verbs > 0,
        Layout.VERBS: verbs > 1,
        Layout.THROUGH_NAME: view.count(path.where(corpus.label[path.tokens] != 0)) > 0,
        Layout.DENIED: view.count(path.where(corpus.status[path.tokens] == Status.DENIED)) > 0,
        Layout.LISTED: one == other,
        Layout.SAME: np.array([first == second for first, second in pairs], bool)[places],
    }
    for template, holds in marks.items():
        yield Block(template, np.flatnonzero(holds), [np.zeros(holds.sum(), int)], [""])
    for side in (0, 1):
        for template, holds in (_rivalry(view, side) | _wholeness(view, side)).items():
            yield Block(template, np.flatnonzero(holds), [np.full(holds.sum(), side)], SIDES)


def _over(template: str, values: Ints, *steps: int) -> Block:
    rows, passed = np.nonzero(values[:, None] > steps)
    return Block(template, rows, [passed], list(map(str, steps)))


def _rivalry(view: PairView, side: int) -> dict[Layout, Mask]:
    """How a filler stands among the others of its type."""
    corpus, heads = view.corpus, view.heads[:, side]
    possible = view.matcher.constraints.tokens(view.types[side])
    rows, found = spread(*np.searchsorted(possible, view.gap))
    rivals = Tokens(rows, possible[found]).where(
        view.list_head(possible[found]) != view.list_heads[rows, side]
    )
    crowd = np.diff(np.searchsorted(possible, corpus.sentence_bounds[view.sentences[:, None] + (0, 1)]))[:, 0]

    documents, places = np.unique(corpus.document_of(heads), return_inverse=True)
    owners, found = spread(*np.searchsorted(possible, corpus.document_bounds[[documents, documents + 1]]))
    size = len(corpus.strings)
    named = np.sort(owners * size + corpus.lemma[corpus.referent(possible[found])])

    def times(codes: Ints) -> Ints:
        return np.searchsorted(named, codes, side="right") - np.searchsorted(named, codes)

    most = np.zeros(len(documents), np.int64)
    np.maximum.at(most, named // size, times(named))
    own = times(places * size + corpus.lemma[corpus.referent(heads)])
    return {
        Layout.RIVAL: view.count(rivals) > 0,
        Layout.CROWDED: crowd > 1,
        Layout.THRONGED: crowd > 2,
        Layout.REPEATED: own > 1,
        Layout.OUTSHONE: own < most[places],
    }


def _wholeness(view: PairView, side: int) -> dict[Layout, Mask]:
    """Signs that a filler matched by chance, or is a piece of something else."""
    corpus, heads, (first, last) = view.corpus, view.heads[:, side], view.spans[side]
    modifiers = [corpus.id(dep) for dep in MODIFIERS]
    before = np.maximum(first - 1, 0)
    above = before + corpus.head_step[before]
    is_cut = np.isin(corpus.dep[before], modifiers) & (before < first) & (first <= above) & (above <= last)
    describes = np.isin(corpus.dep[heads], modifiers) & (
        heads + corpus.head_step[heads] != view.heads[:, 1 - side]
    )
    is_ambiguous = view.matcher.constraints.allows(view.types[1 - side], heads)
    return {
        Layout.NO_NOUN: ~corpus.is_mention[heads],
        Layout.IS_VERB: corpus.pos[heads] == Pos.VERB,
        Layout.EITHER: is_ambiguous & bool(view.types[1 - side]) & (view.types[0] != view.types[1]),
        Layout.MODIFIER: describes,
        Layout.CUT: is_cut & (before != view.spans[1 - side, 1]) & (corpus.pos[before] != Pos.VERB),
        Layout.PHRASE: last > first,
    }
