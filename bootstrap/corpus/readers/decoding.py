"""From bytes to text."""

import codecs
import math
import re
from collections.abc import Iterator
from pathlib import Path

from seedbed.bootstrap.corpus.readers.file import load, naming
from seedbed.bootstrap.corpus.readers.limits import Unreadable

_ENCODINGS = ["utf_16", "utf_32", "utf_8", "cp1252"]
_WIDE_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+")
_STRAY = re.compile("[\udc80-\udcff]")
_BEYOND_ASCII = re.compile("[^\0-\x7f]")
_COMMON_IN_UTF_8 = re.compile("[\xa0-\xff\u2010-\u2026\u20ac]")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def read_text(path: Path) -> str:
    """A small file of the user's, however their editor encoded it."""
    with naming(path):
        return decode(load(path))


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    if stray_lines(data):
        text = data.decode("utf-8-sig", "surrogateescape")
        return _STRAY.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)
    # The first encoding that fits, not the one that looks best: looks mislead on short text.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or _is_binary(str(match)[:4096]):
        raise Unreadable("is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return str(match)


def stray_lines(data: bytes) -> list[int]:
    """Where text in UTF-8 has bytes that are not, as after a paste or a cut. Empty for any other encoding."""
    text = data.decode("utf-8", "surrogateescape")
    if text.isascii() or not _STRAY.search(text) or _is_binary(text[:4096]) or data.startswith(_WIDE_BOMS):
        return []
    # Windows-1252 can be valid UTF-8 here and there by chance, but hardly spells these letters and marks.
    is_utf_8 = data.startswith(codecs.BOM_UTF8) or _COMMON_IN_UTF_8.search(text)
    if is_utf_8 or len(_BEYOND_ASCII.findall(text)) > 2 * len(_STRAY.findall(text)):
        return [number for number, line in enumerate(lines(text), 1) if _STRAY.search(line)]
    return []


def lines(text: str) -> Iterator[str]:
    """With their ends. Unlike `splitlines`, it leaves form feeds and Unicode's separators inside a line."""
    return (line[0] for line in _LINE.finditer(text))


def _is_binary(start: str) -> bool:
    return len(_CONTROL.findall(start)) > 2 + len(start) // 20
