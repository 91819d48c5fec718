"""JSON and JSON Lines: one document a record."""

import json
import re
from collections.abc import Iterator

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.file import File, Found, some
from seedbed.bootstrap.corpus.readers.limits import Unreadable
from seedbed.bootstrap.corpus.readers.records import Record, documents, is_text_name

_OPENS_AS_LINES = re.compile(r"\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{")
_OPENS_AS_WHOLE = re.compile(r"\s*(\[|\{[ \t]*[\r\n])")
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)  # pandas writes NaN for nothing


def read(file: File) -> Found:
    text = decode(file.data)
    # Either kind turns up under the other's name.
    by_line = _OPENS_AS_LINES.match(text) if file.suffix == ".json" else not _OPENS_AS_WHOLE.match(text)
    if by_line:
        yield from _read_lines(file, text)
    elif text.strip():
        yield from documents(file, _records(file, _parse(text)))


def _read_lines(file: File, text: str) -> Found:
    broken: list[int] = []

    def records() -> Iterator[Record]:
        for number, line in enumerate(lines(text), 1):
            if line.strip():
                try:
                    value = _DECODER.decode(line.lstrip("\ufeff"))  # joined files keep their BOMs
                except ValueError, RecursionError:
                    value = None
                if isinstance(value, dict | str):
                    yield Record(str(number), f"line {number}", _columns(value))
                else:
                    broken.append(number)

    yield from documents(file, records())
    if broken:
        fix = 'Write each line like {"id": "a1", "text": "..."}.'
        yield file.notice(f"has no valid JSON record on line {some(broken)}. {fix}", failed=True)


def _parse(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"is not valid JSON at {place} ({error.msg}). Correct it there.") from None


def _records(file: File, value: object) -> list[Record]:
    """The records of a list, of an object that wraps one, of an object keyed by id, or the one record."""
    if isinstance(value, list):
        return [Record(str(at), f"record {at}", _columns(item)) for at, item in enumerate(value, 1)]
    columns = _columns(value)
    if isinstance(value, dict) and not any(is_text_name(name, file) for name in columns):
        if len(value) > 1 and all(isinstance(item, dict) for item in value.values()) and _alike(value):
            return [
                Record(key, f"record {key}", {"id": key, **_columns(item)}) for key, item in value.items()
            ]
        lists = [item for item in columns.values() if isinstance(item, list) and item]
        longest = max(lists, key=_size, default=[])
        if _size(longest) > max((len(item) for item in columns.values() if isinstance(item, str)), default=0):
            return _records(file, longest)
    return [Record("", "", columns)]


def _size(value: object) -> int:
    return len(str(value))


def _alike(objects: dict[str, dict[str, object]]) -> bool:
    return bool(set.intersection(*map(set, objects.values())))


def _columns(value: object, prefix: str = "") -> dict[str, object]:
    """A record's values by name. Nested ones are named like `meta.source`."""
    if not isinstance(value, dict):
        return {prefix or "text": value}
    return {
        column: inner
        for name, item in value.items()
        for column, inner in _columns(item, f"{prefix}.{name}" if prefix else name or " ").items()
    }
