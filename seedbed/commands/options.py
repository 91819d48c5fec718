"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from seedbed.defaults import DEFAULT_FOLDER, FOLDER_VARIABLE


class Listing(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


Folder = Annotated[
    Path | None,
    Option(
        "--workspace",
        "-w",
        metavar="FOLDER",
        help=f"The workspace. By default ${FOLDER_VARIABLE}, or else ./{DEFAULT_FOLDER}.",
    ),
]
Format = Annotated[Listing, Option("--format", help="A table, or one JSON object a line.")]
Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Files or folders.")]
Model = Annotated[str | None, Option(metavar="NAME_OR_FOLDER", help="Another English spaCy model.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler to parse on.")]
TextColumn = Annotated[str | None, Option(metavar="NAME", help="The column or key that holds the text.")]
IdColumn = Annotated[str | None, Option(metavar="NAME", help="The column or key that names each document.")]
ScenarioName = Annotated[str | None, Option(metavar="NAME", help="Only this scenario.")]
Reviewer = Annotated[str | None, Option(metavar="NAME", help="Who is judging. By default your login name.")]
