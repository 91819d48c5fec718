"""From the rows of a sheet to records: where the header is, and what the columns are called."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from statistics import median_low

from seedbed.bootstrap.corpus.readers.file import File, Found, Names, some
from seedbed.bootstrap.corpus.readers.records import Record, documents, is_text_name

TOP_ROWS = 50
"""How far down the header is looked for."""

type Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""


def table_documents(
    file: File, cells: Iterable[list[str]], *, sheet: str = "", delimiter: str | None = None
) -> Found:
    """One document a row. `delimiter` is what split the cells, if the table came from text."""
    rows: Iterator[Row] = ((number, row) for number, row in enumerate(cells, 1) if _width(row))
    top = list(islice(rows, TOP_ROWS))
    if not top:
        return
    start = _first_of_table([row for _, row in top], file)
    first = top[start][1]
    header = first if are_labels(first) else [""] * len(first)
    columns = _column_names(header)
    shifted: list[int] = []

    def records() -> Iterator[Record]:
        for number, row in chain(top[start:], rows):
            if delimiter and _width(row) > len(columns):
                if len(columns) > 1 and not is_text_name(columns[-1], file):
                    shifted.append(number)
                    continue
                row = [*row[: len(columns) - 1], delimiter.join(row[len(columns) - 1 :])]
            if row != header:  # exports that were joined repeat it
                yield _record(sheet, number, columns, row)

    yield from documents(file, records())
    if shifted:
        fix = f'Put quotation marks around a cell that holds "{delimiter}".'
        yield file.notice(f"has more cells than columns in row {some(shifted)}. {fix}", failed=True)


def _column_names(header: list[str]) -> list[str]:
    names = Names()
    return [names.claim(" ".join(cell.split()) or f"column {at}") for at, cell in enumerate(header, 1)]


def _record(sheet: str, number: int, columns: list[str], row: list[str]) -> Record:
    cells = zip_longest(columns, row[: _width(row)], fillvalue="")
    values = {name or f"column {at}": cell.strip() for at, (name, cell) in enumerate(cells, 1)}
    if sheet:
        return Record(f"{sheet}!{number}", f"{sheet}, row {number}", values)
    return Record(str(number), f"row {number}", values)


def are_labels(row: Sequence[str]) -> bool:
    """Whether these cells could name columns, as none of them reads like a sentence."""
    return not any(map(_is_sentence, map(str.strip, row)))


def _is_sentence(cell: str) -> bool:
    if cell.endswith((".", "!")):
        return cell.count(" ") >= 2
    return cell.count(" ") >= (30 if cell.endswith(("?", ":", ")")) else 6)


def _first_of_table(rows: list[list[str]], file: File) -> int:
    """The index of the first row below any titles."""
    for index, row in enumerate(rows):
        if are_labels(row) and any(is_text_name(cell, file) for cell in row):
            return index
        if not are_labels(row[1:]):  # a title may be a sentence, but has none beside it
            break
    usual = median_low(map(_width, rows[len(rows) // 2 :]))
    return next(index for index, row in enumerate(rows) if _width(row) >= usual)


def _width(row: Sequence[str]) -> int:
    """How far the filled cells reach."""
    return next((index for index in range(len(row), 0, -1) if row[index - 1].strip()), 0)
