"""PDF: pdfium gives the characters and where they stand; `pdf_layout` and `pdf_flow` put them in order."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from threading import Lock
from typing import Any

import pypdfium2
from pypdfium2 import raw

from seedbed.bootstrap.corpus.readers.file import File, Found, some
from seedbed.bootstrap.corpus.readers.limits import Unreadable
from seedbed.bootstrap.corpus.readers.pdf_flow import flow
from seedbed.bootstrap.corpus.readers.pdf_layout import Page, Span, arrange

_PDFIUM = Lock()  # pdfium is not thread-safe, and the workbench has a thread for each visitor
_WORD = re.compile(r"[^\s\x02]+\x02?")  # pdfium puts \x02 for a hyphen that ends a line, and no line end
_NOTE_MARK = re.compile(r"(?:(?<=[a-z]{3})|(?<=\D[.,;:)”]))\d[\d,–-]*$")
_STAMP_CHARACTERS = 200
"""A scan may carry this much real text, as a stamp or a caption."""
_OCR = "Run OCR on it, with OCRmyPDF for example, and add the result."


def read(file: File) -> Found:
    pages, pictures = [], []
    with _PDFIUM, closing(_open(file.data)) as pdf:
        for index in range(len(pdf)):
            with closing(_flattened(pdf, index)) as source:
                pages.append(_page(source, index + 1))
                if _is_picture(source, pages[-1]):
                    pictures.append(index + 1)
    text, places = flow(pages)
    if not text:
        raise Unreadable(f"has no text, as with a scan. {_OCR}")
    yield file.document(text, places=places)
    characters: Counter[str] = Counter()
    for (start, place), (end, _) in pairwise([*places, (len(text), "")]):
        characters[place] += end - start
    if scans := [number for number in pictures if characters[f"page {number}"] <= _STAMP_CHARACTERS]:
        message = f"has a scan or picture with no text to read on page {some(scans, shown=20)}. {_OCR}"
        yield file.notice(message, failed=len(scans) == len(pages))


def _open(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable("has a password. Save a copy without one.") from None
        raise


def _flattened(pdf: Any, index: int) -> Any:
    """The page, with what was typed into its form fields made part of its text."""
    with closing(pdf[index]) as page:
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    return pdf[index]


def _page(source: Any, number: int) -> Page:
    with closing(source.get_textpage()) as text:
        words = list(_words(text.raw))
    turns = Counter(turn for turn, _ in words)
    upright = turns.most_common(1)[0][0] if words else 0
    left, bottom, right, top = source.get_bbox()
    edges = sorted(_turned(x, y, upright)[1] for x, y in ((left, bottom), (right, top)))
    spans = arrange([word for turn, word in words if turn == upright])
    if slanted := [word for turn, word in words if turn != upright]:  # a stamp, a watermark, an axis
        stamp = replace(slanted[0], text=" ".join(word.text for word in slanted), is_aside=True)
        spans.append(stamp)
    return Page(number, edges[0], edges[1], spans)


def _words(text: Any) -> Iterator[tuple[int, Span]]:
    """Each word with its angle in degrees, and its place on a page turned so that the word is upright."""
    characters = "".join(
        chr(raw.FPDFText_GetUnicode(text, at)) for at in range(raw.FPDFText_CountChars(text))
    )
    for word in _WORD.finditer(characters):
        first, last = word.start(), word.end() - 1
        turn, span = _span(text, word[0], first, last)
        if mark := _NOTE_MARK.search(word[0]):
            _, number = _span(text, mark[0], first + mark.start(), last)
            if number.baseline < span.baseline - span.size / 5:  # raised, so no part of the word
                span = replace(span, text=_spelling(word[0][: mark.start()]))
        yield turn, span


def _span(text: Any, word: str, first: int, last: int) -> tuple[int, Span]:
    matrix, box, x, y = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    letter = first + next((at for at, character in enumerate(word) if character.isalpha()), 0)
    raw.FPDFText_GetMatrix(text, letter, matrix)
    turn = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
    size = abs(raw.FPDFText_GetFontSize(text, letter)) * math.hypot(matrix.c, matrix.d)

    def origin(index: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        return _turned(x.value, y.value, turn)

    raw.FPDFText_GetLooseCharBox(text, last, box)
    right = max(_turned(box.left, box.top, turn)[0], _turned(box.right, box.bottom, turn)[0])
    left, baseline = origin(first)[0], origin(letter)[1]
    return turn, Span(_spelling(word), left, right, baseline, max(size, 1), _is_bold(text, letter))


def _spelling(word: str) -> str:
    """With its hyphen, and with surrogate pairs made one character."""
    return word.replace("\x02", "-").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_bold(text: Any, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    return b"bold" in name.value.lower() or raw.FPDFText_GetFontWeight(text, index) >= 600


def _turned(x: float, y: float, degrees: int) -> tuple[float, float]:
    """How far along the line of writing a point is, and how far down."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos + y * sin, x * sin - y * cos


def _is_picture(source: Any, page: Page) -> bool:
    """Whether much of the page is an image that has not been through OCR, or all of it is drawn."""
    if not page.spans:
        return raw.FPDFPage_CountObjects(source) > 0
    bounds = [image.get_bounds() for image in source.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return covered > math.prod(source.get_size()) / 3 and not _has_invisible_text(source)


def _has_invisible_text(source: Any) -> bool:
    """Which is how OCR stores what it recognised."""
    modes = map(raw.FPDFTextObj_GetTextRenderMode, source.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return raw.FPDF_TEXTRENDERMODE_INVISIBLE in modes
