"""Term lists and other small tables, as people save them."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.delimited import split
from seedbed.bootstrap.corpus.readers.file import File, damage_reported, load, naming, storable
from seedbed.bootstrap.errors import SeedbedError

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
TOP_ROWS = 10
"""How far down a header is looked for."""
_PREFERRED = {"preferred", "canonical", "standard"}
_OTHER_NAME = {"synonym", "alia", "aliase", "variant", "spelling", "abbreviation"}
_COLUMN_WORDS = {
    *("term", "name", "word", "phrase", "keyword", "entry", "item", "label", "text", "value", "list", "of"),
    *("form", *_PREFERRED, *_OTHER_NAME),
}
_NUMBERING = ("", "#", "id", "no", "no.", "index", "code")
_COMMENT = re.compile(r"#+( |$)|[-=_*]{3,}$|```")
type Rows = list[list[str]]


def read_terms(path: Path, role: str = "") -> dict[str, str]:
    """Each term with its preferred name, or "". A header is known by its words, and is no term."""
    is_table = path.suffix.lower() in TABLE_SUFFIXES
    subject = _words(f"{path.stem} {role}")
    rows = chain.from_iterable(_below_header(sheet, subject, is_table) for sheet in read_sheets(path))
    terms = {row[0]: "".join(row[1:2]) for row in rows if row and row[0] and not _COMMENT.match(row[0])}
    if not terms:
        raise SeedbedError(f"{path} holds no terms. Put one on each line.")
    return terms


def read_sheets(path: Path) -> list[Rows]:
    """The rows of each sheet, with tidy spaces in their cells and no empty columns around them."""
    with naming(path), damage_reported("a table"):
        sheets = [list(map(_trimmed, rows)) for rows in _sheets(File(path.name, "", path.name, load(path)))]
    return list(map(_unindented, sheets))


def _sheets(file: File) -> Iterable[Iterable[list[str]]]:
    if file.suffix in (".xlsx", ".xlsm"):
        from seedbed.bootstrap.corpus.readers.excel import sheets

        return sheets(file).values()
    if file.suffix in (".csv", ".tsv"):
        return [split(file)[1]]
    return [(line.lstrip().split("\t") for line in lines(decode(file.data)))]


def _trimmed(row: list[str]) -> list[str]:
    cells = [" ".join(storable(cell).replace("\ufeff", "").split()) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _unindented(rows: Rows) -> Rows:
    indent = min((next(index for index, cell in enumerate(row) if cell) for row in rows if row), default=0)
    return [row[indent:] for row in rows]


def _below_header(rows: Rows, subject: set[str], is_table: bool) -> Rows:
    """With the terms in the first column, wherever the header puts them."""
    for index, row in reversed(list(enumerate(rows[:TOP_ROWS]))):
        above = rows[:index]
        are_titles = not any(above) or (is_table and (not above[-1] or max(map(len, above)) < len(row)))
        is_second_header = is_table and index == 1 and len(row) > 1
        # In a plain list of weapons, "weapon" is a term and "Weapons" a heading.
        is_plain_term = not is_table and len(row) == 1 and row[0].islower() and not row[0].endswith(":")
        if (are_titles or is_second_header) and not is_plain_term and (columns := _columns(row, subject)):
            data = rows[index + 1 :]
            return [["".join(cells[at : at + 1]) for at in columns] for cells in data if cells != row]
    return rows


def _columns(row: list[str], subject: set[str]) -> list[int]:
    """If the row is a header, where it puts the term and the preferred name."""
    start = int(len(row) > 1 and row[0].lower() in _NUMBERING)
    first, second = (_words("".join(row[at : at + 1])) for at in (start, start + 1))
    if not (first and first <= _COLUMN_WORDS | subject) and not (second and second <= _COLUMN_WORDS):
        return []
    is_reversed = second and (first & _PREFERRED or (second & _OTHER_NAME and not first & _OTHER_NAME))
    return [start + 1, start] if is_reversed else [start, start + 1]


def _words(label: str) -> set[str]:
    """Roughly in the singular, so that `Companies` heads the list of the role `Company`."""
    words = re.findall(r"[A-Z]?[a-z]+|[^\W_a-z]+", label)
    return {re.sub("ies$", "y", word.lower()).removesuffix("s") for word in words}
