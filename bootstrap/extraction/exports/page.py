"""A page of facts, each document's above its highlighted text."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from seedbed.bootstrap.extraction.distinct import DistinctFact
from seedbed.bootstrap.extraction.exports.html import COLOURS, html_file
from seedbed.bootstrap.extraction.exports.rows import cited, reasons_of
from seedbed.bootstrap.extraction.exports.tables import UNWRITABLE, html_table
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.hits import Filler
from seedbed.bootstrap.extraction.marking import marked_text


def highlighted_page(facts: Sequence[Fact], merged: Sequence[DistinctFact] = ()) -> bytes:
    """Distinct facts come first, each linked to its evidence."""
    by_document: dict[str, dict[str, Fact]] = {}
    for fact in (*facts, *(fact for row in merged for fact in (*row.evidence, *row.denials))):
        by_document.setdefault(fact.document.id, {})[fact.id] = fact
    roles = sorted({role for found in by_document.values() for fact in found.values() for role in fact.roles})
    page = _Page({role: number % COLOURS for number, role in enumerate(roles)}, list(by_document))
    parts = [page.summary(merged)] if merged else []
    parts += (page.section(list(found.values())) for found in by_document.values())
    return html_file("Facts", "\n".join(parts) or "<p>No facts were found.</p>")


class _Page:
    def __init__(self, colours: Mapping[str, int], documents: list[str]) -> None:
        self.colours = colours
        self.anchors = {name: f"document-{number}" for number, name in enumerate(documents, 1)}

    def summary(self, merged: Sequence[DistinctFact]) -> str:
        rows = [
            [
                _text(row.scenario),
                self._fillers(row.roles),
                row.status.name.lower(),
                str(row.count),
                self._links(row.evidence),
                self._links(row.denials),
            ]
            for row in merged
        ]
        return html_table([["Scenario", "Fact", "Status", "Count", "Evidence", "Denied by"], *rows])

    def section(self, facts: list[Fact]) -> str:
        document = facts[0].document
        about = [document.source, *(f"{name}: {value}" for name, value in document.fields.items() if value)]
        rows = [
            [
                f"{_text(fact.scenario)}<br><small>{fact.id}<br>{_text(fact.place or '')}</small>",
                self._fillers(fact.roles),
                fact.status.name.lower(),
                f"{fact.confidence:.2f}",
                "<br>".join(
                    dict.fromkeys(
                        f"{_text(h.reads)} <small>{_text(reasons_of(h))}</small>" for h in fact.hits
                    )
                ),
            ]
            for fact in facts
        ]
        return (
            f'<section id="{self.anchors[document.id]}">\n<h2>{_text(document.id)}</h2>\n'
            f"<small>{_text(' · '.join(filter(None, about)))}</small>\n"
            f"{html_table([['Scenario', 'Fact', 'Status', 'Confidence', 'Why'], *rows])}\n"
            f'<p class="text">{"".join(self._highlighted(facts))}</p>\n</section>'
        )

    def _highlighted(self, facts: list[Fact]) -> Iterator[str]:
        document = facts[0].document
        for text, role in marked_text(document, facts, 0, len(document.text)):
            yield self._mark(text, role) if role else _text(text)

    def _fillers(self, roles: Mapping[str, list[Filler]]) -> str:
        return "<br>".join(
            self._mark(filler.name, role) + (f" <small>{filler.value}</small>" if filler.value else "")
            for role, found in roles.items()
            for filler in found
        )

    def _mark(self, text: str, role: str) -> str:
        return f'<mark class="role{self.colours[role]}" data-role="{_text(role)}">{_text(text)}</mark>'

    def _links(self, facts: Sequence[Fact]) -> str:
        links = (f'<a href="#{self.anchors[fact.document.id]}">{_text(cited(fact))}</a>' for fact in facts)
        return "<br>".join(dict.fromkeys(links))


def _text(text: str) -> str:
    return escape(UNWRITABLE.sub(" ", text.replace("\r\n", "\n")))
