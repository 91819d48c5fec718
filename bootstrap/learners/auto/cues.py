"""A cue is the smallest readable reason to take a filler. A card gathers cues of like form and meaning."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.gates.mentions import edges_into
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.learners.auto.lexicon import Lexicon
from seedbed.bootstrap.patterns.classes import BROAD_CLASSES, Head, classes_of, depth
from seedbed.bootstrap.patterns.pattern import Kind, Node, Pattern, Term

MOST_WORDS = 15
LEAST_ALIKE = 0.2
WEIGHT_BESIDE_LIKENESS = 0.15
FEWEST_IN_A_CLASS = 3
SHALLOWEST_CLASS = 7
KINDS = (Kind.VERB, Kind.WORD, Kind.LABEL, Kind.NOUN)


class Cue(NamedTuple):
    """The filler hangs from this word by this relation. With no relation, it is this word."""

    relation: str
    term: Term


def cues_of(corpus: Corpus, tokens: Ints) -> dict[Cue, tuple[int, Ints]]:
    """Each cue, with its key and the rows of the tokens that have it."""
    rows, keys = cue_keys(corpus, tokens)
    order = np.argsort(keys, kind="stable")
    distinct, firsts = np.unique(keys[order], return_index=True)
    relations, words, kinds = np.unravel_index(distinct, _key_shape(corpus))
    cues = map(
        Cue,
        corpus.texts(relations),
        map(Term, [KINDS[k] for k in kinds], corpus.texts(words), strict=True),
        strict=True,
    )
    return dict(
        zip(cues, zip(distinct.tolist(), np.split(rows[order], firsts[1:]), strict=False), strict=True)
    )


def cue_keys(corpus: Corpus, tokens: Ints) -> tuple[Ints, Ints]:
    """Rows of the tokens, each with the key of a cue that it has. Keys hold within one corpus."""
    linked, edges = edges_into(corpus, tokens)
    source, relation = corpus.edge_source[edges], corpus.edge_relation[edges]
    verb, pos = corpus.verb[source], corpus.pos[source]
    restates = (pos == Pos.NOUN) & np.isin(relation, [corpus.id(each) for each in ("of", "by", "poss")])
    is_word = (verb == 0) & (corpus.label[source] == 0) & np.isin(pos, (Pos.NOUN, Pos.ADJECTIVE))
    own, names, none = np.arange(len(tokens)), corpus.referent(tokens), np.zeros(len(tokens), np.int32)
    label = corpus.label[names]
    forms = {
        Kind.VERB: ((verb != 0) & ~restates, linked, relation, verb),
        Kind.WORD: (is_word, linked, relation, corpus.lemma[source]),
        Kind.LABEL: (np.isin(label, [corpus.id(each) for each in AMOUNTS]), own, none, label),
        # A name is no cue: "Corp." is no reason to take one, and one person foretells no other.
        Kind.NOUN: ((label == 0) & (corpus.pos[names] == Pos.NOUN), own, none, corpus.lemma[names]),
    }
    keys = (
        np.ravel_multi_index((relations[kept], words[kept], KINDS.index(kind)), _key_shape(corpus))
        for kind, (kept, _, relations, words) in forms.items()
    )
    return np.concatenate([rows[kept] for kept, rows, _, _ in forms.values()]), np.concatenate(list(keys))


def _key_shape(corpus: Corpus) -> tuple[int, int, int]:
    return len(corpus.strings), len(corpus.strings), len(KINDS)


def groups(weights: Mapping[Cue, float], lexicon: Lexicon, room: Mapping[Cue, int]) -> Iterator[list[Cue]]:
    """The weightiest cue left gathers those most like it. `room` limits the size of a cue's group."""
    by_form = defaultdict[str, list[Cue]](list)
    for cue in sorted(weights, key=lambda cue: (-weights[cue], cue)):
        by_form[cue.relation].append(cue)
    for cues in by_form.values():
        vectors = lexicon[(cue.term.text.lower() for cue in cues)]
        heft = WEIGHT_BESIDE_LIKENESS * np.log([weights[cue] for cue in cues])
        limits = np.array([room.get(cue, MOST_WORDS) for cue in cues])
        left = limits > 0
        for first in (place for place in range(len(cues)) if left[place]):
            likeness = vectors @ vectors[first]
            left[first] = False
            near = np.flatnonzero(left & (likeness >= LEAST_ALIKE) & (limits >= limits[first]))
            chosen = near[np.argsort(-(likeness + heft)[near], kind="stable")[: limits[first] - 1]]
            left[chosen] = False
            yield [cues[place] for place in (first, *chosen)]


def pattern_of(cues: Sequence[Cue], role: str, *, generalise: bool = True) -> Pattern:
    terms, relation = [cue.term for cue in cues], cues[0].relation
    if relation:
        return Pattern(Node(terms=tuple(terms), children=(Node(relation, role=role),)))
    return Pattern(Node(terms=_with_classes(terms) if generalise else tuple(terms), role=role))


def cues_in(pattern: Pattern, role: str, known: Collection[Cue]) -> set[Cue]:
    """Those of the known cues that a card asks about, if it has one of the two forms."""
    root, slots = pattern.root, list(pattern.nodes.values())[1:]
    if [slot.role for slot in slots] == [role] and not slots[0].terms and not root.role:
        return {cue for term in root.terms if (cue := Cue(slots[0].relation, term)) in known}
    if slots or root.role != role:
        return set()
    classes = {term.text for term in root.terms if term.kind is Kind.CLASS}
    below = (
        cue for cue in known if classes and not cue.relation and classes & classes_of(Head(cue.term.text))
    )
    return {cue for term in root.terms if (cue := Cue("", term)) in known}.union(below)


def _with_classes(terms: list[Term]) -> tuple[Term, ...]:
    """A narrow WordNet class takes the place of several words, and so covers those that the corpus lacks."""
    members = defaultdict[str, set[Term]](set)
    for term in (term for term in terms if term.kind is Kind.NOUN):
        for sense in wordnet().plausible_senses(term.text, "n")[:1]:
            for name in () if sense.is_name else wordnet().ancestors(sense.synset).difference(BROAD_CLASSES):
                members[name].add(term)
    left, classes = set(terms), []
    for name in sorted(members, key=lambda name: (-depth(name), name)):
        if depth(name) >= SHALLOWEST_CLASS and len(members[name] & left) >= FEWEST_IN_A_CLASS:
            classes.append(Term(Kind.CLASS, name))
            left -= members[name]
    return (*classes, *left)
