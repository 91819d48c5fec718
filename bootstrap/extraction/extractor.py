"""Applies a base to text, with no workspace."""

from collections.abc import Iterator, Sequence

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.facts import Fact, facts_of
from seedbed.bootstrap.extraction.hits import Hit, read_hits
from seedbed.bootstrap.extraction.rules import apply_rules
from seedbed.bootstrap.extraction.triggers import worth_parsing
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.progress import Progress, silent


def extract(
    base: Base, documents: Sequence[Document], analyser: Analyser, progress: Progress = silent
) -> Iterator[Fact]:
    for chunk, corpus in analyser.analyse_all(worth_parsing(base, documents), progress):
        yield from facts_in(base, Matcher(corpus, base.term_lists), chunk)


def facts_in(base: Base, matcher: Matcher, documents: Sequence[Document]) -> Iterator[Fact]:
    """`documents` are those of the matcher's corpus, in its order."""
    found: list[list[Hit]] = [[] for _ in documents]
    for hits in apply_rules(base.rules, matcher, base.roles):
        for number, hit in zip(hits.matches.documents, read_hits(hits, matcher, documents), strict=True):
            found[number].append(hit)
    for hits_of_document in found:
        yield from facts_of(hits_of_document)
