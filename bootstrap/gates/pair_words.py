"""The words around two fillers, and the words of each."""

from collections.abc import Iterator

import numpy as np

from seedbed.bootstrap.arrays import Ints, distinct_rows, spread
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.gates.pair_links import Links
from seedbed.bootstrap.gates.pair_view import SIDES, PairView
from seedbed.bootstrap.gates.table import Block
from seedbed.bootstrap.patterns.classes import broad_term, classes_of
from seedbed.bootstrap.patterns.english import describe
from seedbed.bootstrap.patterns.pattern import Kind, Term

BETWEEN = "“{}” stands between the fillers"
THROUGH = "the parse joins the fillers through “{}”"
LONGEST_MIDDLE = 3
ENDING = 3
"""Letters."""
RELATIONS = {
    **dict.fromkeys(("subj", "nsubj", "csubj"), "subject"),
    **dict.fromkeys(("obj", "dobj"), "object"),
    **dict.fromkeys(("mod", "compound", "amod", "nmod", "npadvmod"), "modifier"),
    **dict.fromkeys(("comp", "ccomp", "xcomp", "advcl", "acl", "relcl"), "clause"),
    **dict.fromkeys(("attr", "acomp", "oprd"), "complement"),
    "nsubjpass": "passive subject",
    "poss": "owner",
    "ROOT": "head",
}


def wording_blocks(view: PairView) -> Iterator[Block]:
    corpus, path, between = view.corpus, view.path, view.between
    lemma, strings = corpus.lemma, corpus.strings
    yield Block(BETWEEN, between.rows, [lemma[between.tokens]], strings)
    yield Block(THROUGH, path.rows, [lemma[path.tokens]], strings)
    nouns = path.where(corpus.is_mention[path.tokens])
    heads, places = view.matcher.constraints.heads(nouns.tokens)
    kinds = [describe((term,)) if (term := broad_term(head)) else "an unknown noun" for head in heads]
    yield _grouped("the parse joins the fillers through {}", nouns.rows, kinds, places)

    middles = view.gap_words(LONGEST_MIDDLE)
    for (one, other), is_so in ((SIDES, view.in_order), (SIDES[::-1], ~view.in_order)):
        order = f"from the {one} filler to the {other}"
        for template, found in (
            (f"the text has “{{}}” {order}", between),
            (f"the parse has “{{}}” {order}", path),
        ):
            rows, tokens = found.where(is_so[found.rows])
            yield Block(template, rows, [lemma[tokens]], strings)
        rows, words = middles.where(is_so[middles.rows])
        firsts, places = distinct_rows(words)
        texts = [" ".join(corpus.texts(middle[middle != 0])) for middle in words[firsts]]
        yield Block(f"the text has just “{{}}” {order}", rows, [places], texts)
        rows = np.flatnonzero(is_so)
        yield Block(f"the {one} filler comes before the {other}", rows, [0 * rows], strings)

    for links in view.links:
        yield from _link_blocks(view, links)
    for side in (0, 1):
        yield from _neighbour_blocks(view, side)


def filler_blocks(view: PairView, side: int) -> Iterator[Block]:
    corpus, filler = view.corpus, f"the {SIDES[side]} filler"
    rows, (first, last) = np.arange(len(view)), view.spans[side]
    heads, places = view.matcher.constraints.heads(corpus.referent(view.heads[:, side]))
    yield _grouped(filler + " has the head “{}”", rows, [head.lemma for head in heads], places)
    yield _grouped(filler + " ends in “-{}”", rows, [head.lemma[-ENDING:] for head in heads], places)
    sizes = np.minimum(last - first, 4)
    yield Block(
        filler + " has {}",
        rows,
        [sizes],
        ["one word", "two words", "three words", "four words", "many words"],
    )
    yield Block(filler + " starts with “{}”", rows, [corpus.lemma[first]], corpus.strings)
    owners, tokens = spread(first, last)
    yield Block(filler + " holds “{}”", owners, [corpus.lemma[tokens]], corpus.strings)

    classes = [sorted(classes_of(head)) or [""] for head in heads]
    names = {name: describe((Term(Kind.CLASS, name),)) if name else "" for name in set().union(*classes)}
    bounds = np.cumsum([0, *map(len, classes)])
    texts = [names[name] or "unknown to WordNet" for found in classes for name in found]
    owners, found = spread(bounds[places], bounds[places + 1])
    yield _grouped(filler + " is {}", owners, texts, found)


def _neighbour_blocks(view: PairView, side: int) -> Iterator[Block]:
    corpus, filler, (first, last) = view.corpus, f"the {SIDES[side]} filler", view.spans[side]
    lemma, strings = corpus.lemma, corpus.strings
    rows, tokens = view.beside(first - 1)
    yield Block(filler + " follows “{}”", rows, [lemma[tokens]], strings)
    rows, tokens = view.beside(first - 2)
    yield Block(filler + " follows “{} {}”", rows, [lemma[tokens], lemma[tokens + 1]], strings)
    rows, tokens = view.beside(last + 1)
    yield Block(filler + " is followed by “{}”", rows, [lemma[tokens]], strings)
    verbs = view.heads[:, side]
    while (steps := corpus.head_step[verbs] * (corpus.pos[verbs] != Pos.VERB)).any():
        verbs = verbs + steps
    rows = np.flatnonzero(corpus.pos[verbs] == Pos.VERB)
    yield Block(filler + " falls under the verb “{}”", rows, [lemma[verbs[rows]]], strings)

    heads = view.list_heads[:, side]
    above = heads + corpus.head_step[heads]
    is_governed = corpus.dep[heads] == corpus.id("pobj")
    rows = np.flatnonzero(~is_governed)
    deps, places = np.unique(corpus.dep[heads[rows]], return_inverse=True)
    names = np.array([RELATIONS.get(dep, "dependent") for dep in corpus.texts(deps)], str)
    for name in np.unique(names):
        found = rows[(names == name)[places]]
        yield Block(filler + f" is the {name} of “{{}}”", found, [lemma[above[found]]], strings)
    rows, above = np.flatnonzero(is_governed), above[is_governed]
    yield Block(
        filler + " completes “{} {}”", rows, [lemma[above + corpus.head_step[above]], lemma[above]], strings
    )


def _link_blocks(view: PairView, links: Links) -> Iterator[Block]:
    """For example: the link is first filler ←subject “cause” object→ second filler."""
    strings, length = view.corpus.strings, links.relations.shape[1]
    for words in (view.corpus.lemma[links.words], 0 * links.words)[: 1 + (length > 1)]:
        table = np.hstack([links.relations, words])
        firsts, places = distinct_rows(table)
        texts = []
        for row in table[firsts].tolist():
            relations = (RELATIONS.get(strings[relation], strings[relation]) for relation in row[:length])
            steps = [f"←{name}" if place < links.top else f"{name}→" for place, name in enumerate(relations)]
            stops = [*(f"“{strings[word]}”" if word else "a word" for word in row[length:]), "second filler"]
            texts.append(" ".join(f"{step} {stop}" for step, stop in zip(steps, stops, strict=True)))
        yield Block("the link is: first filler {}", links.rows, [places], texts)


def _grouped(template: str, rows: Ints, texts: list[str], places: Ints) -> Block:
    """Equal texts give one feature."""
    seen: dict[str, int] = {}
    merged = np.array([seen.setdefault(text, len(seen)) for text in texts], np.int64)
    return Block(template, rows, [merged[places]], list(seen))
