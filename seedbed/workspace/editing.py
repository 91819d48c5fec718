"""Changing a card's pattern, with a preview of what that gains and loses."""

from dataclasses import dataclass, replace

import numpy as np

from seedbed.bootstrap.arrays import Ints, distinct_rows
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.extraction.rules import Hits, Rule, apply_rules
from seedbed.bootstrap.patterns import widening
from seedbed.bootstrap.patterns.classes import Head
from seedbed.bootstrap.patterns.english import is_verb
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.workspace.cards import Card, sample
from seedbed.workspace.reviewing import Reviewing


@dataclass(frozen=True)
class Step:
    """One way to widen or narrow a part."""

    choice: widening.Choice
    pattern: Pattern
    gained: int
    lost: int


@dataclass(frozen=True)
class Change:
    """The matches that an edit gains, or those that it loses."""

    count: int
    examples: list[Hit]


@dataclass(frozen=True)
class Preview:
    gained: Change
    lost: Change


class Editing(Reviewing):
    def edited(self, card: Card, pattern: Pattern | str) -> Card:
        """The card as it would be with this pattern. Nothing is stored until `judge_card` accepts it."""
        if pattern == card.pattern:
            return card
        pattern = parse(pattern) if isinstance(pattern, str) else pattern
        rule = _with_pattern(card.rule, self.vocabulary(card.rule.scenario).pattern(pattern))
        return self.show([(rule, card.evidence)])[0]

    def preview(self, card: Card, edited: Card) -> Preview:
        matcher = self.matcher()
        old, new = self._hits(matcher, card, card.pattern, edited.pattern)

        def change(hits: Hits) -> Change:
            return Change(len(hits.matches), self.read(hits.where(sample(hits)), matcher))

        return Preview(*map(change, _gained_and_lost(old, new)))

    def wider(self, card: Card, part: str) -> list[Step]:
        """`part` is a name in `card.pattern.nodes`, such as `obj`."""
        return self._steps(card, part, widening.wider(card.pattern.nodes[_known(card, part)]))

    def narrower(self, card: Card, part: str) -> list[Step]:
        matcher, node = self.matcher(), card.pattern.nodes[_known(card, part)]
        tokens = self._hits(matcher, card, card.pattern)[0].matches.column(part)
        tokens, corpus = tokens[tokens != ABSENT], matcher.corpus
        places: Ints
        if is_verb(node):
            verbs, places = np.unique(corpus.verb[tokens], return_inverse=True)
            heads = [Head(verb) for verb in corpus.texts(verbs)]
        else:
            heads, places = matcher.constraints.heads(corpus.referent(tokens))
        found = widening.narrower(node, dict(zip(heads, np.bincount(places).tolist(), strict=True)))
        return self._steps(card, part, found)

    def with_exception(self, card: Card, part: str, words: str) -> Pattern:
        """But not these words. "heart" and "heart attack" both keep a heart attack from being an attack."""
        if not words.strip():
            raise SeedbedError("The exception is empty. Give the words that should not match.")
        readings = widening.with_exception(card.pattern, _known(card, part), words)
        found = self._hits(self.matcher(), card, *readings)
        return min(found, key=lambda hits: len(hits.matches)).rule.pattern

    def _steps(self, card: Card, part: str, found: list[widening.Choice]) -> list[Step]:
        """Of those that make the same difference, only the first."""
        patterns = [widening.with_terms(card.pattern, part, choice.terms) for choice in found]
        old, *changed = self._hits(self.matcher(), card, card.pattern, *patterns)
        steps: dict[object, Step] = {}
        for choice, new in zip(found, changed, strict=True):
            gained, lost = (hits.matches for hits in _gained_and_lost(old, new))
            difference = gained.tokens.tobytes(), lost.tokens.tobytes(), not choice.terms
            if len(new.matches):
                steps.setdefault(difference, Step(choice, new.rule.pattern, len(gained), len(lost)))
        return list(steps.values())

    def _hits(self, matcher: Matcher, card: Card, *patterns: Pattern) -> list[Hits]:
        rules = [_with_pattern(card.rule, pattern) for pattern in patterns]
        return [hits.where(hits.matches.is_evidence) for hits in apply_rules(rules, matcher, self.roles())]


def _gained_and_lost(old: Hits, new: Hits) -> tuple[Hits, Hits]:
    shared = [slot for slot in old.rule.pattern.outputs if slot in new.rule.pattern.outputs]
    tables = [np.column_stack([m.anchors, *map(m.column, shared)]) for m in (old.matches, new.matches)]
    before, after = np.split(distinct_rows(np.vstack(tables))[1], [len(old.matches)])
    return new.where(~np.isin(after, before)), old.where(~np.isin(before, after))


def _with_pattern(rule: Rule, pattern: Pattern) -> Rule:
    """It keeps each gate whose slots are still there."""
    checks = tuple(check for check in rule.checks if set(check.slots) <= pattern.nodes.keys())
    return replace(rule, pattern=pattern, checks=checks)


def _known(card: Card, part: str) -> str:
    if part not in card.pattern.nodes:
        raise SeedbedError(f"`{card.pattern}` has no part {part}. {choices(part, card.pattern.nodes)}")
    return part
