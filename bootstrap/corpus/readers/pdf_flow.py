"""From the lines of a PDF's pages to running text, in which a sentence goes on across columns and pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from seedbed.bootstrap.corpus.readers.pdf_layout import BULLET, Page, Span, rows, usual_size

_MARGIN = 0.14
"""The share of a page's height, at its top and at its bottom, in which running heads are looked for."""
_WIDER = 1.25
"""Lines that are this much further apart than usual belong to different paragraphs."""
_LONGEST_INTERRUPTION = 30
_PAGE_NUMBER = re.compile(r"\W*(page\W*)?(\d{1,5}|[ivx]{1,5})(\s*(of|/)\s*\d+)?\W*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]]*( ?(?<!\d\.)\d{1,2})?$")  # perhaps with a footnote's mark
_DANGLING = re.compile(r"(\w-| (a|an|the|of|to|in|by|for|with|and|or|that))$")

type Line = tuple[int, Span]
"""With its page number."""


def flow(pages: list[Page]) -> tuple[str, list[tuple[int, str]]]:
    """The text, and the offsets at which it moves to another page."""
    spacing = _Spacing.of(pages)
    lines = list(_without_running_heads(pages, spacing))
    pieces: list[str] = []
    places: list[tuple[int, str]] = []
    offset = 0
    for paragraph in _mended(_paragraphs(lines, spacing), usual_size(span for _, span in lines)):
        for index, (page, span) in enumerate(paragraph):
            separator = "\n" if index else "\n\n" if pieces else ""
            if not places or places[-1][1] != f"page {page}":
                places.append((offset + len(separator), f"page {page}"))
            pieces.append(separator + span.text)
            offset += len(pieces[-1])
    return "".join(pieces), places


@dataclass(frozen=True)
class _Spacing:
    usual: dict[int, float]
    """From one line of a paragraph to the next, for each size of type."""

    @classmethod
    def of(cls, pages: list[Page]) -> _Spacing:
        steps: defaultdict[int, list[float]] = defaultdict(list)
        for page in pages:
            for above, below in pairwise(page.spans):
                if _same_size(above, below) and 0.8 < (below.baseline - above.baseline) / below.size < 2.6:
                    steps[round(below.size)].append(below.baseline - above.baseline)
        return cls({size: sorted(found)[len(found) // 4] for size, found in steps.items()})

    def sets_apart(self, one: Span, other: Span) -> bool:
        usual = self.usual.get(round(other.size), 1.2 * other.size)
        return not _same_size(one, other) or abs(one.baseline - other.baseline) > _WIDER * usual


def _same_size(one: Span, other: Span) -> bool:
    return abs(one.size - other.size) < 0.08 * one.size


def _without_running_heads(pages: list[Page], spacing: _Spacing) -> Iterator[Line]:
    """Drops page numbers and what recurs in the margins. A sentence there is kept, as an aside."""
    margins = [_margins(page, spacing) for page in pages]
    recurring = Counter(key for margin in margins for key in {_without_numbers(span) for span in margin})
    for page, margin in zip(pages, margins, strict=True):
        for span in page.spans:
            recurs = span in margin and recurring[_without_numbers(span)] > 1
            is_page_number = span in margin and _PAGE_NUMBER.fullmatch(span.text)
            if is_page_number or (recurs and not _SENTENCE_END.search(span.text)):
                continue
            yield page.number, replace(span, is_aside=True) if recurs else span


def _without_numbers(span: Span) -> tuple[str, int]:
    return re.sub(r"[\d\s]+", "", span.text), round(span.size)


def _margins(page: Page, spacing: _Spacing) -> set[Span]:
    """What stands near the top or bottom edge, and apart from the rest of the page."""
    found = {span for span in page.spans if span.is_aside}
    downwards = rows(span for span in page.spans if not span.is_aside)
    for edge, inwards in ((page.top, downwards), (page.bottom, downwards[::-1])):
        near: list[Span] = []
        for row, following in zip(inwards[:4], [*inwards[1:], None], strict=False):
            if abs(row[0].baseline - edge) > _MARGIN * (page.bottom - page.top):
                break
            near += row
            if following is None or spacing.sets_apart(row[0], following[0]):
                found.update(near)
    return found


def _paragraphs(lines: list[Line], spacing: _Spacing) -> list[list[Line]]:
    """Runs of lines that stand one under the other."""
    paragraphs = [[line] for line in lines[:1]]
    for (page_above, above), (page, below) in pairwise(lines):
        if page != page_above or _starts_paragraph(above, below, spacing):
            paragraphs.append([])
        paragraphs[-1].append((page, below))
    return paragraphs


def _starts_paragraph(above: Span, below: Span, spacing: _Spacing) -> bool:
    if above.is_aside or below.is_aside or not _is_under(above, below):
        return True
    if _plainly_goes_on(above, below):
        furthest = 3 if _same_size(above, below) else 1.5
        return below.baseline - above.baseline > furthest * max(above.size, below.size)
    if spacing.sets_apart(above, below) or (BULLET.match(below.text) and not below.text[0].isalnum()):
        return True
    shortfall = (below.right - above.right) / max(below.right - below.left, 1)
    if _SENTENCE_END.search(above.text) or above.is_bold != below.is_bold:
        return shortfall > 0.25 or below.left > above.left + below.size / 2 or above.is_bold > below.is_bold
    return shortfall > 0.6 and not above.text.endswith(",")


def _is_under(above: Span, below: Span) -> bool:
    overlap = min(above.right, below.right) - max(above.left, below.left)
    return below.baseline > above.baseline and not below.is_level_with(above) and overlap > -4 * below.size


def _plainly_goes_on(end: Span, start: Span) -> bool:
    """Whether the words themselves show that a sentence runs from one line into the other."""
    if _SENTENCE_END.search(end.text) or BULLET.match(start.text):
        return False
    return start.text[0].islower() or bool(_DANGLING.search(end.text))


def _mended(paragraphs: list[list[Line]], body_size: int) -> Iterator[list[Line]]:
    """Joins a paragraph to its rest in the next column or page. What stood in between comes after it."""
    waiting = paragraphs[::-1]
    while waiting:
        paragraph = waiting.pop()
        while distance := _distance_to_rest(paragraph[-1], waiting, body_size):
            paragraph += waiting.pop(-distance)
        yield paragraph


def _distance_to_rest(last: Line, waiting: list[list[Line]], body_size: int) -> int:
    """How far from the end of `waiting` the rest of an unfinished sentence is, or 0."""
    page, end = last
    if end.is_aside or _SENTENCE_END.search(end.text):
        return 0
    needs_proof = round(end.size) != body_size or end.is_bold  # a heading has no full stop either
    for distance, paragraph in enumerate(waiting[: -_LONGEST_INTERRUPTION - 1 : -1], 1):
        next_page, start = paragraph[0]
        if next_page > page + 1 or (next_page == page and start.is_level_with(end)):
            return 0
        if start.is_aside or not _same_size(end, start):
            needs_proof = needs_proof or (not start.is_aside and start.size > end.size)
        elif next_page == page and start.left < end.right:
            return 0
        elif start.is_bold == end.is_bold and start.text[0].islower() and _plainly_goes_on(end, start):
            return distance
        elif len(paragraph) == 1 and not _SENTENCE_END.search(start.text):  # a header that does not recur
            needs_proof = True
        else:
            is_likely = not needs_proof and start.is_bold == end.is_bold and not BULLET.match(start.text)
            return distance if is_likely or _plainly_goes_on(end, start) else 0
    return 0
