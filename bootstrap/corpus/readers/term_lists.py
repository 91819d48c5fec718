"""Term lists, as people save them."""

from pathlib import Path

from seedbed.bootstrap.corpus.readers.decoding import read_text


def read_rows(path: Path) -> list[list[str]]:
    """The rows that hold anything, with their cells stripped."""
    rows = ([cell.strip() for cell in line.split("\t")] for line in read_text(path).splitlines())
    return [row for row in rows if any(row)]
