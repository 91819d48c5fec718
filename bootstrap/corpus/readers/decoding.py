"""From bytes to text."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from seedbed.bootstrap.corpus.readers.file import load, naming
from seedbed.bootstrap.corpus.readers.limits import Unreadable

_ENCODINGS = ["utf_16", "utf_32", "utf_8", "cp1252"]
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def read_text(path: Path) -> str:
    """A small file of the user's, however their editor encoded it."""
    with naming(path):
        return decode(load(path))


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The first encoding that fits, not the one that looks best: looks mislead on short text.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or _is_binary(str(match)[:4096]):
        raise Unreadable("is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return str(match)


def lines(text: str) -> Iterator[str]:
    """With their ends. Unlike `splitlines`, it leaves form feeds and Unicode's separators inside a line."""
    return (line[0] for line in _LINE.finditer(text))


def _is_binary(start: str) -> bool:
    return len(_CONTROL.findall(start)) > 2 + len(start) // 20
