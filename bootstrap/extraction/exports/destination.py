"""Where an export may go."""

from collections.abc import Collection, Iterable
from pathlib import Path

from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.base_file import is_base
from seedbed.bootstrap.output import replacing

SUFFIXES = {"jsonl": ".jsonl", "csv": ".csv", "xlsx": ".xlsx", "html": ".html", "docbin": ".spacy"}
"""By format."""


def format_of(path: Path, format: str | None, allowed: Collection[str] = SUFFIXES) -> str:
    """The format asked for, or else the one that the file's name implies."""
    implied = next((name for name in allowed if SUFFIXES[name] == path.suffix.lower()), None)
    if format and format not in allowed:
        raise SeedbedError(f"There is no format {format} for a file. {choices(format, allowed)}")
    if format and implied and format != implied:
        raise SeedbedError(f"{path} would hold {format}. End its name in {SUFFIXES[format]}.")
    if found := format or implied:
        return found
    endings = ", ".join(SUFFIXES[name] for name in allowed)
    raise SeedbedError(f"The name {path} does not tell the format. End it in one of {endings}.")


def check_destination(path: Path, inputs: Iterable[Path]) -> None:
    """Refuses to replace an input, a file in an input folder, a base or a workspace's database."""
    if not path.exists():
        return
    places = [path, *path.resolve().parents]
    if path.is_dir():
        raise SeedbedError(f"{path} is a folder. Name a file in it.")
    if any(place.samefile(given) for given in inputs if given.exists() for place in places):
        raise SeedbedError(f"{path} is one of the inputs, so it was left alone. Write somewhere else.")
    if not path.is_file() or path.suffix == ".db" or (path.suffix not in SUFFIXES.values() and is_base(path)):
        raise SeedbedError(f"{path} is not a file of results, so it was left alone. Choose another name.")


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)
