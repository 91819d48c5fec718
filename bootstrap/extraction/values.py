"""What a filler amounts to, if it is an amount or a date."""

import re
from functools import lru_cache

from seedbed.bootstrap.extraction.amounts import Amount, read_amount
from seedbed.bootstrap.extraction.dates import Date, read_date

type Value = Amount | Date
NUMERIC_LABELS = ("MONEY", "CARDINAL", "DATE")
LONGEST = 80
"""Characters."""
HINT = re.compile(r"\d|illion|thousand|hundred|dollar|euro", re.IGNORECASE)


@lru_cache(10_000)
def value_of(text: str, label: str) -> Value | None:
    """The tagger often misses or mislabels an amount, so any label will do where the text is nothing else."""
    if len(text) > LONGEST or not (label in NUMERIC_LABELS or HINT.search(text)):
        return None
    if label in ("PERSON", "ORG", "GPE") and text.lstrip("$£€¥")[:1].isalpha() and "$" not in text[:4]:
        return None
    return read_date(text, label) or read_amount(text, label)
