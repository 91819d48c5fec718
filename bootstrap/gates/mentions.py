"""What a gate can see of one filler. Features depend on one document alone, and users read their names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, Mask, join, spread
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.table import Block, Table, tabulate
from seedbed.bootstrap.patterns.class_table import class_table
from seedbed.bootstrap.patterns.matcher import Matcher

CONTENT = (Pos.NOUN, Pos.NAME, Pos.VERB, Pos.ADJECTIVE)
NEARBY = 5
"""Tokens on either side."""
SHALLOWEST_CLASS = 3
IS_WORD = "the filler is “{}”"
IS_NAME = "the filler is a name of the kind {}"
LINKED = "linked by {} to “{}”"
PLACES = {
    0: "first",
    1: "second",
    2: "third or fourth",
    4: "fifth to eighth",
    8: "ninth to 16th",
    16: "17th or later",
}
IN_PLACE = "in the {} sentence"
NO_PHRASE = "the filler is not the head of a phrase"
MODIFIER = "the filler only modifies another noun"
DESCRIPTION = "the filler only describes a name"


class View(NamedTuple):
    """A table, and each filler's row in it. Fillers of one sentence share a row of its words."""

    table: Table
    rows: Ints


class Sight(NamedTuple):
    context: View
    filler: View
    sentence: View
    document: View
    place: View

    def sums(self, factors: Sequence[Factor]) -> Floats:
        """A row a filler, a column a factor."""
        total = np.tile(np.array([factor.bias for factor in factors], np.float32), (len(self.place.rows), 1))
        for table, rows in self:
            vectors = [table.vector(factor.weights) for factor in factors]
            if used := [number for number, vector in enumerate(vectors) if vector.any()]:
                total[:, used] += (table.matrix @ np.column_stack([vectors[number] for number in used]))[rows]
        return total


def look_at(matcher: Matcher, tokens: Ints, fewest: int = 1) -> Sight:
    """The features of these tokens as fillers, less those that under `fewest` of them have."""
    corpus, each = matcher.corpus, np.arange(len(tokens))
    sentences, of_sentence = np.unique(corpus.sentence_of(tokens), return_inverse=True)
    documents, of_document = np.unique(corpus.document_of(tokens), return_inverse=True)
    return Sight(
        View(_binary(tabulate(len(tokens), _context_blocks(corpus, tokens), fewest)), each),
        View(_binary(tabulate(len(tokens), _filler_blocks(matcher, tokens), fewest)), each),
        View(_bag("the sentence has “{}”", corpus, corpus.sentence_bounds, sentences, fewest), of_sentence),
        View(document_table(corpus, documents, fewest), of_document),
        View(tabulate(len(tokens), _place_blocks(corpus, tokens)), each),
    )


def document_table(corpus: Corpus, documents: Ints, fewest: int = 1) -> Table:
    return _bag("the document has “{}”", corpus, corpus.document_bounds, documents, fewest)


def is_filler(corpus: Corpus, tokens: Ints) -> Mask:
    return corpus.is_mention[corpus.referent(tokens)]


def key_words(corpus: Corpus, tokens: Ints) -> Ints:
    """One word for "kidnapped" and "the kidnapping"."""
    return np.where(corpus.verb[tokens] != 0, corpus.verb[tokens], corpus.lemma[tokens])


def edges_into(corpus: Corpus, tokens: Ints) -> tuple[Ints, Ints]:
    """Which of the tokens each edge ends at, and the edge."""
    sentences = np.unique(corpus.sentence_of(tokens))  # no edge leaves its sentence
    bounds = corpus.sentence_bounds[[sentences, sentences + 1]].astype(corpus.edge_source.dtype)
    edges = spread(*np.searchsorted(corpus.edge_source, bounds))[1]
    edges = edges[np.argsort(corpus.edge_target[edges], kind="stable")]
    rows, found = join(tokens, corpus.edge_target[edges])
    return rows, edges[found]


def _context_blocks(corpus: Corpus, tokens: Ints) -> Iterator[Block]:
    def block(template: str, rows: Ints, *keys: Ints) -> Block:
        return Block(template, rows, keys, corpus.strings)

    def word(found: Ints) -> Ints:
        return np.where(corpus.label[found] != 0, corpus.label[found], key_words(corpus, found))

    source, relation, target = corpus.edge_source, corpus.edge_relation, corpus.edge_target
    rows, up = edges_into(corpus, tokens)
    yield block("linked by {}", rows, relation[up])
    yield block("linked to “{}”", rows, word(source[up]))
    yield block(LINKED, rows, relation[up], word(source[up]))

    owners, above = edges_into(corpus, source[up])
    kept = source[above] != tokens[rows[owners]]
    owners, above = owners[kept], above[kept]
    yield block("two steps from {} to “{}”", rows[owners], relation[above], word(source[above]))

    owners, beside = join(source[up], source)
    kept = relation[beside] != relation[up[owners]]
    owners, beside = owners[kept], beside[kept]
    yield block("linked by {} beside “{}”", rows[owners], relation[up[owners]], word(target[beside]))

    rows, down = join(tokens, source)
    kept = relation[down] != corpus.id("mod")
    yield block("has {} “{}”", rows[kept], relation[down[kept]], word(target[down[kept]]))

    sentences = corpus.sentence_of(tokens)
    start, stop = corpus.sentence_bounds[sentences], corpus.sentence_bounds[sentences + 1]
    first, last = tokens + corpus.first_step[tokens], tokens + corpus.last_step[tokens]
    for template, begin, end in (
        ("soon after “{}”", np.maximum(first - NEARBY, start), first),
        ("soon before “{}”", last + 1, np.minimum(last + 1 + NEARBY, stop)),
    ):
        rows, near = spread(begin, np.maximum(begin, end))
        kept = np.isin(corpus.pos[near], CONTENT)
        yield block(template, rows[kept], word(near[kept]))
    for template, next_to in (("just after “{}”", first - 1), ("just before “{}”", last + 1)):
        rows = np.flatnonzero((start <= next_to) & (next_to < stop))
        yield block(template, rows, corpus.word[next_to[rows]])


def _filler_blocks(matcher: Matcher, tokens: Ints) -> Iterator[Block]:
    corpus, rows = matcher.corpus, np.arange(len(tokens))
    names = corpus.referent(tokens)
    yield Block(IS_WORD, rows, [corpus.lemma[names]], corpus.strings)

    named = corpus.label[names] != 0
    yield Block(IS_NAME, rows[named], [corpus.label[names[named]]], corpus.strings)

    owners, inside = spread(names + corpus.first_step[names], names + corpus.last_step[names] + 1)
    kept = inside != names[owners]
    yield Block("the filler has “{}”", owners[kept], [corpus.lemma[inside[kept]]], corpus.strings)

    heads, places = matcher.constraints.heads(names)
    table = class_table()
    covered, classes = table.of(heads)
    kept = table.depths[classes] >= SHALLOWEST_CLASS
    owners, found = join(places, covered[kept])
    used, ids = np.unique(classes[kept], return_inverse=True)
    yield Block("the filler is in the class {}", owners, [ids[found]], table.names[used].astype(str).tolist())

    traits = {
        "plural": corpus.word[names] != corpus.lemma[names],
        "one word": corpus.first_step[names] == corpus.last_step[names],
        "a reference": names != tokens,
        "a number": corpus.pos[names] == Pos.NUMBER,
    }
    found, owners = np.nonzero(list(traits.values()))
    yield Block("the filler is {}", owners, [found], list(traits))


def _place_blocks(corpus: Corpus, tokens: Ints) -> Iterator[Block]:
    opening = corpus.sentence_of(corpus.document_bounds[corpus.document_of(tokens)])
    places = np.searchsorted(list(PLACES), corpus.sentence_of(tokens) - opening, side="right") - 1
    yield Block(IN_PLACE, np.arange(len(tokens)), [places], list(PLACES.values()))
    owners, edges = join(tokens, corpus.edge_source)
    names = (corpus.edge_relation[edges] == corpus.id("is")) & (corpus.label[corpus.edge_target[edges]] != 0)
    is_plain = corpus.label[tokens] == 0
    traits = {
        NO_PHRASE: ~is_filler(corpus, tokens),
        MODIFIER: is_plain & np.isin(corpus.dep[tokens], [corpus.id("compound"), corpus.id("nmod")]),
        DESCRIPTION: is_plain & (np.bincount(owners[names], minlength=len(tokens)) > 0),
    }
    found, rows = np.nonzero(list(traits.values()))
    yield Block("{}", rows, [found], list(traits))


def _binary(table: Table) -> Table:
    return replace(table, matrix=table.matrix.sign())


def _bag(template: str, corpus: Corpus, bounds: Ints, units: Ints, fewest: int) -> Table:
    """Repeats count for less and less, and a longer text spreads the same weight more thinly."""
    rows, tokens = spread(bounds[units], bounds[units + 1])
    kept = np.isin(corpus.pos[tokens], CONTENT)
    rows, tokens = rows[kept], tokens[kept]
    table = tabulate(len(units), [Block(template, rows, [key_words(corpus, tokens)], corpus.strings)], fewest)
    lengths = np.bincount(rows, minlength=len(units)).astype(np.float32) + 1
    return replace(table, matrix=(table.matrix.sqrt() * lengths[:, None] ** -0.5).tocsr())
