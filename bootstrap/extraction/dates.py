"""A date in ISO 8601, with only the parts that the text gives. Today's date plays no part."""

import re
from datetime import datetime
from typing import Any, NamedTuple

MONTH = re.compile(
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
IN_FIGURES = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d{4}-(?:0[1-9]|1[0-2])")
IDLE_WORDS = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?|"
    r"(?:last|this|next)(?: year)?\b|"
    r"(?:on|in|the|of|early|late|mid|end|start|morning|afternoon|evening|night)\b-?)"
)
FALLBACKS = (datetime(2000, 1, 1), datetime(2004, 3, 2))
"""They differ in every part, so a part that comes out the same from both was in the text."""


class Date(NamedTuple):
    year: int | None
    month: int | None
    day: int | None

    def as_json(self) -> dict[str, Any]:
        return {"date": str(self)}

    def __str__(self) -> str:
        """`2024-03-05`, `2024-03` or `2024`. A year that the text lacks is `XXXX`, as in ISO 8601-2."""
        return "-".join([str(self.year or "XXXX"), *(f"{part:02}" for part in self[1:] if part)])


def read_date(text: str, label: str = "") -> Date | None:
    """None for spans, durations and dates relative to another. A bare year or month needs the label DATE."""
    text = " ".join(IDLE_WORDS.sub(" ", text.lower()).split()).strip(", ")
    text = re.sub(r" ?['’]\d\d$", "", text)  # a year with no century, which must not pass for a day
    if re.fullmatch(r"\d{4}-\d\d", text) and int(text[5:]) == int(text[2:4]) + 1:
        return None  # 2004-05 may be a financial year
    months, years, figures = MONTH.findall(text), YEAR.findall(text), re.findall(r"\d+", text)
    if not IN_FIGURES.fullmatch(text):
        is_plain = not re.search(r"[^\d\s,./-]", re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", MONTH.sub("", text)))
        has_one_month = len(months) == 1 and len(figures) <= 2 and (figures or label == "DATE")
        is_span = len(years) > 1 or re.search(r"\d ?[-/] ?\d", text)
        if not is_plain or is_span or not (has_one_month or (years == [text] and label == "DATE")):
            return None

    from dateutil.parser import parse

    orders = (False,) if re.match(r"\d{4}", text) else (False, True)  # 03/04/2024 may be March or April
    try:
        readings = [
            parse(text, default=fallback, dayfirst=order) for fallback in FALLBACKS for order in orders
        ]
    except ValueError, OverflowError:
        return None
    year, month, day = (
        parts[0] if len(set(parts)) == 1 else None
        for parts in zip(*((found.year, found.month, found.day) for found in readings), strict=True)
    )
    year = year if str(year) in years else None  # the century of 14 Jan 98 would be a guess
    return Date(year, month, day if month else None) if year or month else None
