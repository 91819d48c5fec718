"""A stretch of text, cut where its facts' fillers start and end."""

from collections.abc import Iterable

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.facts import Fact


def marked_text(
    document: Document, facts: Iterable[Fact], start: int, end: int
) -> list[tuple[str, str | None]]:
    """Each run has its role, or None. Of two fillers that overlap, the earlier and longer is marked."""
    fillers = (
        (f.matched, role)
        for fact in facts
        for h in fact.hits
        for role, found in h.roles.items()
        for f in found
    )
    runs: list[tuple[str, str | None]] = []
    for span, role in sorted(fillers, key=lambda pair: (pair[0].start, -pair[0].end, pair[1])):
        if start <= span.start and span.end <= end:
            runs += [(document.text[start : span.start], None), (span.text, role)]
            start = span.end
    return [run for run in (*runs, (document.text[start:end], None)) if run[0]]
