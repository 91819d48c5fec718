"""Turns text as people have it into passages that a parser reads well, and keeps the way back."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.language.morphology import is_word, words

LONGEST_PASSAGE = 4000
"""Characters. Longer paragraphs are cut, so that the parser's time and memory stay linear."""
WIDEST_WRAPPED_LINE = 200

LINE_END = r"(?>\r\n|[\n\r\f\x85\u2028])"
MARGIN = r"[ \t>]*+"  # > quotes a line in an e-mail
PARAGRAPH_BREAK = re.compile(
    rf"{LINE_END}(?:(?:{MARGIN}{LINE_END})+{MARGIN}|{MARGIN}[-*•] )|\u2029|\A{MARGIN}"
)
LINE_BREAK = re.compile(rf"{LINE_END}{MARGIN}(?![a-z])")
HEADING = re.compile(
    rf"(?P<heading>[^\r\n]{{1,120}}[\w>).])[ \t]*+{LINE_END}{MARGIN}(?P<line>[<\"“]?[A-Z][^\r\n]*)"
)
HEADING_SHARE = 0.7
OPEN_ENDS = words("a an and as at by for from in its mr ms of on or said that the to with")
CUTS = (
    re.compile(r".*[a-z0-9)][.!?][\"'”’]?\s", re.S),
    re.compile(r".*[.!?]\s", re.S),
    re.compile(r".*\s", re.S),
)
FLAW = re.compile(
    rf"(?P<hyphen>[-\u2010](?<=\w.)[ \t]*+{LINE_END}{MARGIN}(?=\w))"
    rf"|(?P<invisible>\xad\s*+|[\u200b-\u200f\u2060\ufeff]+)"
    rf"|(?P<space>(?! [^\s\x00-\x1f])(?:{LINE_END}{MARGIN}|[\s\x00-\x1f])++)"
    r"|[‘’“”\u2010\u2011\ufb00-\ufb06]|``|''"
)
PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "``": '"', "''": '"', "\u2010": "-", "\u2011": "-"}
SHARE_SYMBOL = re.compile(r"<([A-Z]{1,6}(?:\.[A-Z]{1,2})?)>")
"""In round brackets, the parser takes it for the other name that it is."""
LONGEST_WORD = 40


@dataclass(frozen=True)
class Passage:
    """A paragraph on one line. From each of `breaks` on, its characters follow the original's `origins`."""

    text: str
    breaks: list[int]
    origins: list[int]

    def original(self, offsets: Ints) -> Ints:
        piece = np.searchsorted(self.breaks, offsets, side="right") - 1
        return offsets + np.subtract(self.origins, self.breaks)[piece]


def passages(text: str) -> list[Passage]:
    cleaner = _Cleaner(text)
    found = (cleaner.passage(*piece) for block in _blocks(text) for piece in _pieces(text, *block))
    return [passage for passage in found if passage.text]


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    for start, end in _between(PARAGRAPH_BREAK, text, 0, len(text)):
        if any(len(line) > WIDEST_WRAPPED_LINE for line in text[start:end].splitlines()):
            yield from _between(LINE_BREAK, text, start, end)  # nobody wrapped this, so lines are meant
        elif (heading := HEADING.match(text, start, end)) and _is_heading(heading):
            yield from (heading.span("heading"), (heading.start("line"), end))
        else:
            yield start, end


def _is_heading(found: re.Match[str]) -> bool:
    """A first line that stands out, by its capitals or its shortness, and does not stop in mid-phrase."""
    heading, line = found["heading"].split(), found["line"].split()
    if found["heading"].isupper() and len(heading) > 2 and not found["line"].isupper():
        return heading[-1].lower() not in OPEN_ENDS
    is_short = len(found["heading"]) + len(line[0]) < HEADING_SHARE * len(found["line"])
    is_open = heading[-1].lower() in OPEN_ENDS or heading[-1].endswith(("ed", ".", ")", ">"))
    return is_short and not is_open and (len(heading) > 3 or line[0].lower() in OPEN_ENDS)


def _between(separator: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for found in separator.finditer(text, start, end):
        yield start, found.start()
        start = found.end()
    yield start, end


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_PASSAGE:
        limit = start + LONGEST_PASSAGE
        cuts = (cut.match(text, start + LONGEST_PASSAGE // 2, limit) for cut in CUTS)
        stop = next((cut.end() for cut in cuts if cut), limit)
        yield start, stop
        start = stop
    yield start, end


class _Cleaner:
    def __init__(self, text: str) -> None:
        self.text = text

    def passage(self, start: int, end: int) -> Passage:
        parts: list[str] = []
        breaks, origins, length = [0], [start], 0
        for flaw in FLAW.finditer(self.text, start, end):
            parts.append(self.text[start : flaw.start()])
            length += len(parts[-1])
            at_edge = length == 0 or flaw.end() == end
            mended = "" if flaw["space"] and at_edge else self._mend(flaw)
            parts.append(mended)
            start = flaw.end()
            breaks += range(length, length + len(mended) + 1)
            origins += [flaw.start()] * len(mended) + [start]
            length += len(mended)
        cleaned = "".join([*parts, self.text[start:end]]).rstrip()
        return Passage(SHARE_SYMBOL.sub(r"(\1)", cleaned), breaks, origins)

    def _mend(self, flaw: re.Match[str]) -> str:
        match flaw.lastgroup:
            case "space":
                return " "
            case "invisible":
                return ""
            case "hyphen":
                return "-" if self._hyphen_is_meant(*flaw.span()) else ""
        return PLAIN.get(flaw[0]) or unicodedata.normalize("NFKC", flaw[0])

    def _hyphen_is_meant(self, start: int, end: int) -> bool:
        """At the end of a line: is this *drug-induced*, or *ap-pointed*?"""
        before = re.split(r"\W", self.text[max(0, start - LONGEST_WORD) : start])[-1]
        after = re.split(r"\W", self.text[end : end + LONGEST_WORD])[0]
        if not (before + after).isalpha() or (before[-1].islower() and after[0].isupper()):
            return True
        before, after = (unicodedata.normalize("NFKC", part).lower() for part in (before, after))
        if is_word(before + after) or before + after in self._words:
            return False
        return len(after) > 2 and is_word(after) and (is_word(before) or after.endswith("ed"))

    @cached_property
    def _words(self) -> set[str]:
        return set(re.findall(r"\w+", self.text.lower()))
