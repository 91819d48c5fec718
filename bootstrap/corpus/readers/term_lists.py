"""Term lists, as people save them."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.corpus.readers.delimited import split
from seedbed.bootstrap.corpus.readers.file import File, damage_reported, load, naming, storable


def read_rows(path: Path) -> list[list[str]]:
    """The rows that hold anything, with tidy spaces in their cells and no empty columns around them."""
    with naming(path), damage_reported("a term list"):
        rows = _rows(File(path.name, str(path), path.name, load(path)))
        filled = [row for row in map(_trimmed, rows) if row]
    indent = min((next(index for index, cell in enumerate(row) if cell) for row in filled), default=0)
    return [row[indent:] for row in filled]


def _rows(file: File) -> Iterable[list[str]]:
    if file.suffix in (".xlsx", ".xlsm"):
        from seedbed.bootstrap.corpus.readers.excel import sheets

        return chain.from_iterable(sheets(file).values())
    if file.suffix in (".csv", ".tsv"):
        return split(file)[1]
    return (line.lstrip().split("\t") for line in decode(file.data).splitlines())


def _trimmed(row: list[str]) -> list[str]:
    cells = [" ".join(storable(cell).split()) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
