"""Results on standard output, and everything else on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import typer

from seedbed.commands.options import Listing

if TYPE_CHECKING:
    from rich.text import Text

    from seedbed.bootstrap.corpus.document import Notice
    from seedbed.bootstrap.extraction.hits import Hit

UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
"""Line ends would break a table, and a document's escape codes must not drive the terminal."""
WIDTH_IN_A_FILE = 160
LONGEST_RULED_TABLE = 1000
"""Laying out more rows takes seconds, so a longer table has tabs between its cells."""


def print_listing[T](
    items: Iterable[T],
    format: Listing,
    as_json: Callable[[T], Mapping[str, Any]],
    columns: Mapping[str, Callable[[T], object]],
) -> None:
    if format is Listing.JSONL:
        print_lines(map(as_json, items))
    else:
        print_table(list(columns), ([cell(item) for cell in columns.values()] for item in items))


def print_lines(rows: Iterable[Mapping[str, Any]]) -> None:
    for row in rows:
        print(json.dumps(row))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A cell that is a list gets a line for each item."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    def text(cell: object) -> Text:
        if isinstance(cell, list):
            return Text("\n").join(map(text, cell))
        return cell if isinstance(cell, Text) else Text(one_line("" if cell is None else str(cell)))

    rows = iter(rows)
    first = list(islice(rows, LONGEST_RULED_TABLE + 1))
    if len(first) > LONGEST_RULED_TABLE:
        for row in chain([header], first, rows):
            print(*(text(cell).plain.replace("\n", "; ") for cell in row), sep="\t")
    elif first:
        columns = (Column(Text(name), overflow="fold") for name in header)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False)
        for row in first:
            table.add_row(*map(text, row))
        Console(width=None if sys.stdout.isatty() else WIDTH_IN_A_FILE).print(table)


def highlighted(hit: Hit) -> Text:
    """Its sentence, in the marks of a seed example, so that it reads without colour too."""
    from rich.text import Text

    sentence = Text()
    for words, role in hit.marked():
        if role:
            sentence.append(f"[{one_line(words)}]", "bold cyan").append(f"({role})", "dim")
        elif role == "" and not hit.slots:
            sentence.append(f"[{one_line(words)}]", "bold cyan")
        else:
            sentence.append(one_line(words), "" if role is None else "bold")
    return sentence


def one_line(text: str) -> str:
    return UNPRINTABLE.sub(" ", text)


def say(message: str) -> None:
    print(message, file=sys.stderr)


def finish(notices: Sequence[Notice]) -> None:
    """Says what was not read, and exits non-zero if text is missing."""
    for notice in notices:
        say(one_line(str(notice)))
    if any(notice.failed for notice in notices):
        raise typer.Exit(1)
