"""A rule's matches as spans of the text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.explaining import Explainer
from seedbed.bootstrap.extraction.rules import Hits, Rule
from seedbed.bootstrap.extraction.values import Value, value_of
from seedbed.bootstrap.gates.gate import Reason
from seedbed.bootstrap.patterns.fillers import filler_bounds
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher

KEY_PIECE = re.compile(r"\w+|[^\w\s.,'’\"“”()\-‐–]")
ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Span:
    """`text` is exactly `document.text[start:end]`."""

    text: str
    start: int
    end: int

    def as_json(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end}


@dataclass(frozen=True)
class Filler(Span):
    mention: Span | None = None
    """The words that matched, if they only referred to this."""
    label: str = ""
    """Its entity label, if it has one."""
    preferred: str = ""
    """The name in the second column of a term list that holds it."""

    @property
    def name(self) -> str:
        """What to call it in a table."""
        return self.preferred or " ".join(self.text.split())

    @cached_property
    def key(self) -> str:
        """Equal for names that differ in case, spaces, punctuation or a leading article."""
        pieces = KEY_PIECE.findall(self.name.casefold())
        return " ".join(pieces[len(pieces) > 1 and pieces[0] in ARTICLES :])

    @property
    def value(self) -> Value | None:
        return value_of(self.text, self.label)

    @property
    def matched(self) -> Span:
        return self.mention or self

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | ({"mention": self.mention.as_json()} if self.mention else {})

    def as_full_json(self) -> dict[str, Any]:
        """With its preferred name and its value, which a fact needs and a card does not."""
        name = {"name": self.preferred} if self.preferred else {}
        return self.as_json() | name | (value.as_json() if (value := self.value) else {})


@dataclass(frozen=True)
class Hit:
    """One match of one rule, as text."""

    document: Document
    rule: Rule
    sentence: Span
    slots: Mapping[str, Filler]
    """By the slot's name. An optional slot may be missing."""
    words: tuple[Span, ...]
    """The pattern's other words, as they stand in the sentence."""
    status: Status
    confidence: float
    explainer: Explainer = field(compare=False, repr=False)
    row: int = field(compare=False, repr=False)
    """Its place among the explainer's matches."""

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """What counted for and against it, if its rule has a gate."""
        return self.explainer.reasons()[self.row]

    @property
    def reads(self) -> str:
        """Its rule in plain English."""
        return self.explainer.wording.english

    @property
    def notation(self) -> str:
        return self.explainer.wording.notation

    @property
    def roles(self) -> dict[str, list[Filler]]:
        roles: dict[str, list[Filler]] = {}
        for slot, filler in self.slots.items():
            roles.setdefault(self.rule.pattern.outputs[slot], []).append(filler)
        return roles

    def marked(self) -> list[tuple[str, str | None]]:
        """The sentence in runs, each with its role, or "" for a word of the pattern, or None."""
        labelled: list[tuple[Span, str]] = [
            (f.matched, role) for role, found in self.roles.items() for f in found
        ]
        labelled += [(word, "") for word in self.words]
        runs: list[tuple[str, str | None]] = []
        text, done = self.document.text, self.sentence.start
        for span, label in sorted(labelled, key=lambda pair: (pair[0].start, -pair[0].end)):
            if span.start >= done:
                runs += [(text[done : span.start], None), (span.text, label)]
                done = span.end
        return [run for run in (*runs, (text[done : self.sentence.end], None)) if run[0]]

    def as_json(self) -> dict[str, Any]:
        return {
            "doc": self.document.id,
            "sentence": self.sentence.text,
            "roles": {role: [filler.as_json() for filler in found] for role, found in self.roles.items()},
            "status": self.status.name.lower(),
        }


def read_hits(
    hits: Hits, matcher: Matcher, documents: Sequence[Document] | Mapping[int, Document]
) -> Iterator[Hit]:
    """`documents` goes by their number in the corpus."""
    corpus, matches, pattern = matcher.corpus, hits.matches, hits.rule.pattern
    if not len(matches):
        return
    bounds = {name: filler_bounds(matcher, matches, name) for name in pattern.nodes}
    sentences = corpus.sentence_of(matches.anchors)
    explainer = Explainer(hits, matcher)
    rows = zip(matches.documents.tolist(), matches.tokens.tolist(), matches.status.tolist(), strict=True)
    for row, (number, tokens, status) in enumerate(rows):
        source = documents[number]

        def span(first: int, last: int, text: str = source.text) -> Span:
            start, end = int(corpus.start[first]), int(corpus.end[last])
            return Span(text[start:end], start, end)

        fillers = {}
        for name, token in zip(pattern.nodes, tokens, strict=True):
            if token != ABSENT:
                first, last, mention_first, mention_last = (column[row] for column in bounds[name])
                best, mention = span(first, last), span(mention_first, mention_last)
                is_direct = mention == best
                label = corpus.strings[
                    corpus.label[token + (0 if is_direct else corpus.referent_step[token])]
                ]
                fillers[name] = Filler(best.text, best.start, best.end, None if is_direct else mention, label)
        first, stop = corpus.sentence_bounds[sentences[row] : sentences[row] + 2]
        yield Hit(
            source,
            hits.rule,
            span(first, stop - 1),
            slots={name: filler for name, filler in fillers.items() if name in pattern.outputs},
            words=tuple(filler.matched for name, filler in fillers.items() if name not in pattern.outputs),
            status=Status(status),
            confidence=round(float(hits.confidence[row]), 3),
            explainer=explainer,
            row=row,
        )
