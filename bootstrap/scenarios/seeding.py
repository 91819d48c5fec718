"""Where a scenario's seeds land in a corpus."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from seedbed.bootstrap.arrays import Floats, Ints, join
from seedbed.bootstrap.patterns.classes import Head
from seedbed.bootstrap.patterns.examples import ParsedExample
from seedbed.bootstrap.patterns.matcher import Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Kind, Pattern, Term
from seedbed.bootstrap.scenarios.keywords import density, keyword_terms
from seedbed.bootstrap.scenarios.scenario import Pair, Scenario

DEEPEST_NAME = 3


class Seeding:
    def __init__(self, scenario: Scenario, matcher: Matcher, examples: Sequence[ParsedExample]) -> None:
        self.scenario = scenario
        self.matcher = matcher
        self.examples = {parsed.example.source: parsed for parsed in examples}
        self._matches: dict[Pattern, Matches] = {}

    @cached_property
    def patterns(self) -> dict[Pattern, str]:
        """Those typed and those from the examples, each with the first seed that gave it."""
        return {
            pattern: seed for seed, found in reversed(self._patterns_by_seed.items()) for pattern in found
        }

    def matches(self, pattern: Pattern) -> Matches:
        """Any pattern's matches that count as evidence, under this scenario's roles."""
        if pattern not in self._matches:
            found = self.matcher.match(pattern, self.scenario.roles)
            self._matches[pattern] = found.where(found.is_evidence)
        return self._matches[pattern]

    @cached_property
    def keyword_hits(self) -> dict[str, Ints]:
        found = {
            word: self.matcher.constraints.tokens(keyword_terms(word)) for word in self.scenario.keywords
        }
        return {word: tokens[self.matcher.corpus.is_evidence(tokens)] for word, tokens in found.items()}

    @cached_property
    def hits(self) -> dict[str, Ints]:
        """Each seed, as the user wrote it, with a token for each place that it matches."""
        found = dict(self.keyword_hits)
        for seed, patterns in self._patterns_by_seed.items():
            anchors = [self.matches(pattern).anchors for pattern in patterns]
            found[seed] = np.unique(np.concatenate([np.zeros(0, np.int64), *anchors]))
        return found | {" / ".join(pair): self.pair_hits(pair)[:, 0] for pair in self.scenario.pairs}

    @property
    def unmatched(self) -> list[str]:
        return [seed for seed, tokens in self.hits.items() if not len(tokens)]

    @cached_property
    def density(self) -> Floats:
        """How strongly each document uses the seeds, from 0 to 1."""
        return density(self.matcher.corpus, self.hits.values())

    def pair_hits(self, pair: Pair) -> Ints:
        """The two head tokens, a row for each time that the two stand in one sentence."""
        corpus = self.matcher.corpus
        first, second = (self.matcher.constraints.tokens((Term(Kind.WORD, text.lower()),)) for text in pair)
        first = first[corpus.is_evidence(first)]
        left, right = join(corpus.sentence_of(first), corpus.sentence_of(second))
        hits = np.column_stack([first[left], second[right]])[first[left] != second[right]]
        named = self._name_heads(hits)
        return np.unique(np.where(named[:, [0]] == named[:, [1]], hits, named), axis=0)

    def _name_heads(self, tokens: Ints) -> Ints:
        """A word of a name stands for the whole, as "Roe" does in "Jane Roe Jr."."""
        corpus, found, above = self.matcher.corpus, tokens.copy(), tokens
        for _ in range(DEEPEST_NAME):
            above = above + corpus.head_step[above]
            is_inside = (above + corpus.first_step[above] <= tokens) & (
                tokens <= above + corpus.last_step[above]
            )
            is_inside &= (corpus.label[above] != 0) & ~corpus.is_mention[found]
            found = np.where(is_inside, above, found)
        return found

    def example_fillers(self, role: str) -> list[Head]:
        return [
            Head(
                example.corpus.strings[example.corpus.lemma[t]],
                example.corpus.strings[example.corpus.label[t]],
            )
            for example in self.examples.values()
            for t, marked in example.roles.items()
            if marked == role
        ]

    @cached_property
    def _patterns_by_seed(self) -> dict[str, list[Pattern]]:
        typed = {str(pattern): [pattern] for pattern in self.scenario.patterns}
        return typed | {source: example.patterns() for source, example in self.examples.items()}
