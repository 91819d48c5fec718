"""The reading order of one PDF page. A PDF may draw its words in any order, so only their places count.

Distances are in points, with y growing downwards. Thresholds are multiples of the type size.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

BULLET = re.compile(r"[•◦▪■●‣\uf0a7\uf0b7]|\(?(\d{1,2}|[a-z])[.)](?= |$)|[-–*](?= [^a-z]|$)")
_NARROWEST_GUTTER = 0.8
_CELL_GAP = 2.5
_PICTURE_GAP = 8
_PROSE_WORDS = 3
_FEWEST_LINE_NUMBERS = 8


@dataclass(frozen=True)
class Span:
    """A word, or words in a row."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool = False
    is_aside: bool = False
    """Whether it stands outside the running text, as a stamp or a note in the margin does."""

    def is_level_with(self, other: Span) -> bool:
        return abs(self.baseline - other.baseline) < 0.55 * max(self.size, other.size)


@dataclass(frozen=True)
class Page:
    number: int
    top: float
    bottom: float
    spans: list[Span]


def arrange(words: list[Span]) -> list[Span]:
    """The page's lines and table cells, column by column."""
    phrases = [phrase for row in rows(words) for phrase in _joined(row, _NARROWEST_GUTTER)]
    return list(_in_order(_without_line_numbers(phrases)))


def rows(spans: Iterable[Span]) -> list[list[Span]]:
    """From top to bottom, and each from left to right."""
    found: list[list[Span]] = []
    for span in sorted(spans, key=lambda span: span.baseline):
        if found and span.is_level_with(found[-1][0]):
            found[-1].append(span)
        else:
            found.append([span])
    return [sorted(row, key=lambda span: span.left) for row in found]


def usual_size(spans: Iterable[Span]) -> int:
    """That of most characters, in whole points."""
    characters: Counter[int] = Counter()
    for span in spans:
        characters[round(span.size)] += len(span.text)
    return max(characters, key=characters.__getitem__, default=0)


def _joined(row: list[Span], widest_gap: float) -> Iterator[Span]:
    group = [row[0]]
    for before, span in pairwise(row):
        is_near = span.left - before.right < widest_gap * max(before.size, span.size)
        if not is_near and not (len(group) == 1 and BULLET.fullmatch(before.text)):
            yield _merged(group)
            group = []
        group.append(span)
    yield _merged(group)


def _merged(spans: list[Span]) -> Span:
    size = usual_size(spans)
    typical = next(span for span in spans if round(span.size) == size)
    text = " ".join(span.text for span in spans)
    is_bold = all(span.is_bold for span in spans)
    return Span(text, spans[0].left, spans[-1].right, typical.baseline, typical.size, is_bold)


def _without_line_numbers(spans: list[Span]) -> list[Span]:
    """Transcripts and manuscripts count their lines in the left margin."""
    margin = min((span.left for span in spans if _is_prose(span)), default=0)
    numbers = [span for span in spans if re.fullmatch(r"\d{1,3}", span.text) and span.right <= margin]
    steps = [int(below.text) - int(above.text) for above, below in pairwise(numbers)]
    if max(Counter(steps)[1], Counter(steps)[5]) + 1 < _FEWEST_LINE_NUMBERS:
        return spans
    counted = set(numbers)
    return [span for span in spans if span not in counted]


def _in_order(spans: list[Span]) -> Iterator[Span]:
    gutter = _gutter(spans)
    if gutter is None:
        yield from _lines_and_cells(rows(spans))
        return
    for crosses, group in groupby(rows(spans), key=lambda row: _crossing(row, gutter) > 0):
        if crosses:
            yield from _lines_and_cells(list(group))
            continue
        for band in _bands(list(group), gutter):
            yield from _in_order([span for span in band if span.left < gutter])
            yield from _in_order([span for span in band if span.left >= gutter])


def _lines_and_cells(column: list[list[Span]]) -> Iterator[Span]:
    """Wide gaps divide a row into cells, unless they only justify it to the width of the prose."""
    widths = {(round(row[0].left), round(row[0].right)) for row in column if _is_prose(row[0])}
    for row in column:
        is_justified = (round(row[0].left), round(row[-1].right)) in widths
        yield from [_merged(row)] if is_justified else _joined(row, _CELL_GAP)


def _is_prose(span: Span) -> bool:
    return len(span.text.split()) >= _PROSE_WORDS


def _bands(columns: list[list[Span]], gutter: float) -> Iterator[list[Span]]:
    """Splits rows where a picture across the page has ended both columns, and both start again."""
    band = list(columns[0])
    for above, row in pairwise(columns):
        is_far = row[0].baseline - above[0].baseline > _PICTURE_GAP * row[0].size
        if is_far and row[0].left < gutter <= row[-1].left:
            yield band
            band = []
        band += row
    yield band


def _gutter(spans: list[Span]) -> float | None:
    """Where a column of prose starts beside another, if anywhere."""
    prose = [span for span in spans if _is_prose(span)]
    starts: defaultdict[int, list[Span]] = defaultdict(list)
    for span in prose:
        starts[round(span.left)].append(span)
    gutters = [
        x - aligned[0].size * _NARROWEST_GUTTER / 2
        for x, aligned in starts.items()
        if sum(_has_left_neighbour(span, prose) for span in aligned) >= 2
    ]
    return min(gutters, key=lambda gutter: (_crossing(spans, gutter), gutter), default=None)


def _has_left_neighbour(span: Span, others: list[Span]) -> bool:
    edge = span.left - span.size * _NARROWEST_GUTTER
    return any(other.right <= edge and abs(other.baseline - span.baseline) < span.size for other in others)


def _crossing(spans: list[Span], x: float) -> int:
    return sum(span.left < x < span.right for span in spans)
