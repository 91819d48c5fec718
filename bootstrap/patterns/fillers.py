"""Which words of the text a match's slot stands for."""

from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints, join
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher, Matches, Roles
from seedbed.bootstrap.patterns.pattern import Kind, Node
from seedbed.bootstrap.patterns.term_lists import term_key


class Bounds(NamedTuple):
    """First and last tokens, a row a match: of the filler's best name, and of the words that matched."""

    first: Ints
    last: Ints
    mention_first: Ints
    mention_last: Ints


def filler_bounds(matcher: Matcher, matches: Matches, slot: str) -> Bounds:
    """Meaningless in the rows where an optional slot is absent."""
    node = matches.pattern.nodes[slot]
    tokens = matches.column(slot)
    first, last, listed = matcher.extent(node, tokens, matches.roles)
    first = np.where(listed, first, _clipped(matches, slot, first))
    last = np.where(listed, last, _cut_short(matches, slot, last))
    referents = np.where(listed, tokens, _referents(matcher, node, tokens, matches.roles))
    best_first, best_last, _ = matcher.extent(node, referents, matches.roles)
    resolved = referents != tokens
    return Bounds(np.where(resolved, best_first, first), np.where(resolved, best_last, last), first, last)


def filler_keys(matcher: Matcher, matches: Matches, slot: str) -> list[str]:
    """Each filler as a term key, less any article, so that two mentions of one thing compare equal."""
    corpus, bounds = matcher.corpus, filler_bounds(matcher, matches, slot)
    articles = [corpus.id(article) for article in ("a", "an", "the")]
    firsts = bounds.first + (np.isin(corpus.word[bounds.first], articles) & (bounds.first < bounds.last))
    spans = list(zip(firsts.tolist(), bounds.last.tolist(), strict=True))
    keys = {span: term_key(" ".join(corpus.texts(corpus.word[span[0] : span[1] + 1]))) for span in set(spans)}
    return [keys[span] for span in spans]


def _referents(matcher: Matcher, node: Node, tokens: Ints, roles: Roles) -> Ints:
    """In "its president, Jane Roe," a role that wants a name gets the name, and any other gets the post."""
    if not node.role and not node.is_open:
        return tokens
    corpus, allows = matcher.corpus, matcher.constraints.allows
    constraint = roles.get(node.role) or node.terms
    referents = corpus.referent(tokens)
    nouns = np.flatnonzero(corpus.pos[tokens] == Pos.NOUN)
    if len(described := nouns[referents[nouns] != tokens[nouns]]):
        unfit = described[~allows(constraint, referents[described])]
        referents[unfit] = tokens[unfit]
    labels = tuple(term for term in (*constraint, *node.terms) if term.kind is Kind.LABEL)
    if labels and len(nouns):
        owners, edges = join(tokens[nouns], corpus.edge_source)
        names = corpus.edge_target[edges]
        named = (corpus.edge_relation[edges] == corpus.id("is")) & (corpus.label[names] != 0)
        named[named] = allows(labels, names[named])
        named &= np.bincount(owners[named], minlength=len(nouns))[owners] == 1  # not "the boys, Al and Bo"
        referents[nouns[owners[named]]] = corpus.referent(names[named])
    return referents


def _cut_short(matches: Matches, slot: str, last: Ints) -> Ints:
    """A phrase ends at its head if the match has another filler in the rest: "loss of vision"."""
    heads = matches.column(slot)
    for name in matches.pattern.outputs:
        other = matches.column(name)
        last = np.where((heads < other) & (other <= last), heads, last)
    return last


def _clipped(matches: Matches, slot: str, first: Ints) -> Ints:
    """A phrase starts after any other part of the match inside it: "rash" in "drug-induced rash"."""
    corpus, pattern, heads = matches.corpus, matches.pattern, matches.column(slot)
    for name, node in pattern.nodes.items():
        describes = (
            node.relation == "mod" and not node.role and any(node is c for c in pattern.nodes[slot].children)
        )
        if name == slot or describes:
            continue
        other = matches.column(name)
        after = np.minimum(other + corpus.last_step[other] + 1, heads)
        compound = (corpus.word[after] == corpus.id("-")) & (after + 1 < heads)
        after = after + 2 * compound
        after += (corpus.pos[after] == Pos.PUNCTUATION) | (corpus.dep[after] == corpus.id("case"))
        first = np.where(
            (other != ABSENT) & (first <= other) & (other < heads), np.minimum(after, heads), first
        )
    return first
