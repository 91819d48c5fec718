"""CSV and TSV, with whichever delimiter the spreadsheet chose."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.file import File, Found
from seedbed.bootstrap.corpus.readers.limits import MAX_FILE_BYTES, Unreadable
from seedbed.bootstrap.corpus.readers.tables import TOP_ROWS, are_labels, table_documents

_EXCEL_HINT = re.compile(r'"?sep=(.)"?\r?\n')


def read(file: File) -> Found:
    delimiter, rows = split(file)
    yield from table_documents(file, rows, delimiter=delimiter)


def split(file: File) -> tuple[str, Iterator[list[str]]]:
    """The delimiter and the rows."""
    csv.field_size_limit(MAX_FILE_BYTES)
    text = decode(file.data)
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        delimiter = _delimiter(text, usual="\t" if file.suffix == ".tsv" else ",")
    if not (problem := _broken_quotes(text, delimiter)):
        return delimiter, _rows(text, delimiter)
    if delimiter == "\t":  # most programs write TSV with no quoting, so a quotation mark is only text
        return delimiter, (line.rstrip("\r\n").split("\t") for line in lines(text))
    raise Unreadable(problem)


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    padded = f'{delimiter} "' in text[:10_000] and f'{delimiter}"' not in text[:10_000]
    return csv.reader(lines(text), delimiter=delimiter, strict=strict, skipinitialspace=padded)


def _broken_quotes(text: str, delimiter: str) -> str | None:
    """An unclosed quotation mark would swallow the rows after it."""
    good = 0
    try:
        for _ in _rows(text, delimiter, strict=True):
            good += 1
    except csv.Error:
        return f'has a stray " in row {good + 1}. Close the quoted cell, and write a " inside it as "".'
    return None


def _delimiter(text: str, *, usual: str) -> str:
    """The one that makes the best table. `csv.Sniffer` is misled by titles, and by commas in prose."""
    fits = {delimiter: _fit(text, delimiter) for delimiter in "\t;|,"}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best][0] > 1 else usual


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """The most rows that are as wide as a possible header above them, and that width."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(_rows(text, delimiter), TOP_ROWS))
    widths = [len(row) for row in rows]
    headers = [index for index, row in enumerate(rows) if len(row) > 1 and (not index or are_labels(row))]
    return max(((widths[index:].count(widths[index]), widths[index]) for index in headers), default=(0, 0))
