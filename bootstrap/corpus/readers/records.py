"""From the records of a table or a JSON file to documents: which column is the text, and which the id."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from itertools import chain, islice

from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs, some
from seedbed.bootstrap.corpus.readers.limits import Unreadable

_TEXT_NAMES = ("text", "texts", "fulltext", "body", "content", "contents", "abstract")
_ID_NAMES = ("id", "docid", "documentid", "pmid")
_SAMPLE = 1000
_PROSE_WORDS = 3
_CLEAR_LEAD = 2.5


@dataclass(frozen=True)
class Record:
    label: str
    """Ends the id of a record that has none of its own."""
    place: str
    values: Mapping[str, object]


class NoText(Unreadable):
    """No column holds the text."""


def documents(file: File, records: Iterable[Record]) -> Found:
    rest = iter(records)
    sample = list(islice(rest, _SAMPLE))
    if not sample:
        return
    words = _words_a_value(sample)
    text_column = _text_column(file, words)
    id_column = _named(file.id_column, words, "--id-column") if file.id_column else _known(_ID_NAMES, words)
    missed = [column for column in _prose(words) if column != text_column]
    if missed and not file.text_column and _key(text_column) != "text":
        yield file.notice(
            f'was read from its column "{text_column}". For {_quoted(missed)} instead, use --text-column.'
        )
    empty, absent = [], []
    for record in chain(sample, rest):
        values = dict(record.values)
        id = as_text(values.get(id_column or "")).strip() or file.id + (record.label and f"#{record.label}")
        if text_column not in values:
            absent.append(record.place)
        elif (text := _text(values.pop(text_column))).strip():
            values.pop(id_column or "", None)
            fields = {name: as_text(value).strip() for name, value in values.items()}
            places = [(0, record.place)] if record.place else []
            yield file.document(text, id=id, places=places, fields=fields)
        else:
            empty.append(record.place or "its record")
    if absent:
        yield file.notice(f'has no "{text_column}" in {some(absent)}. Give each record one.', failed=True)
    if empty:
        yield file.notice(f'has an empty "{text_column}" in {some(empty)}.')


def is_text_name(name: str, file: File) -> bool:
    """Whether a column of this name would be taken for the text."""
    return _key(name) in ((_key(file.text_column),) if file.text_column else _TEXT_NAMES)


def as_text(value: object) -> str:
    """A cell or a JSON value as a person would write it."""
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case bool() | list() | dict():
            return json.dumps(value, ensure_ascii=False)
    return str(value)


def _text(value: object) -> str:
    return paragraphs(map(_text, value)) if isinstance(value, list) else as_text(value)


def _words_a_value(records: Sequence[Record]) -> dict[str, float]:
    """For each column, the mean number of words in those of its values that are filled."""
    counts: dict[str, list[int]] = {}
    for record in records:
        for column, value in record.values.items():
            texts = value if isinstance(value, list) else [value]
            count = sum(text.count(" ", 0, 10_000) + 1 for text in texts if isinstance(text, str) and text)
            counts.setdefault(column, []).extend([count] if count else [])
    return {column: sum(found) / max(len(found), 1) for column, found in counts.items()}


def _prose(words: Mapping[str, float]) -> list[str]:
    return sorted((column for column in words if words[column] > _PROSE_WORDS), key=lambda c: -words[c])


def _text_column(file: File, words: Mapping[str, float]) -> str:
    if file.text_column:
        return _named(file.text_column, words, "--text-column")
    if column := _known(["text"], words):
        return column
    prose = _prose(words)
    named = [column for column in prose or words if is_text_name(column, file)]
    if len(named) == 1:
        return named[0]
    if len(prose) == 1 or (prose and words[prose[0]] >= _CLEAR_LEAD * words[prose[1]]):
        return prose[0]
    problem = "several columns that could be the text" if prose else "no column that is plainly the text"
    error = Unreadable if prose else NoText
    raise error(f"has {problem}. Name one with --text-column. Its columns are {_quoted(words)}.")


def _named(name: str, columns: Mapping[str, float], option: str) -> str:
    if column := name if name in columns else _known([_key(name)], columns):
        return column
    raise NoText(f'has no column "{name}". Give {option} one of {_quoted(columns)}.')


def _known(keys: Iterable[str], columns: Mapping[str, float]) -> str | None:
    return next((column for key in keys for column in columns if _key(column) == key), None)


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _quoted(columns: Iterable[str]) -> str:
    return some([f'"{column}"' for column in columns], shown=40)
