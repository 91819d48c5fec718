"""Groups of documents, by the folder that they came from or by a column of their table."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from seedbed.bootstrap.errors import SeedbedError, choices

type Groups = dict[str, list[str]]
"""Document ids, by the name of their group."""

YES = ("yes", "y", "true", "1", "relevant")
NO = ("no", "n", "false", "0", "irrelevant", "not relevant")
MOST_NAMED = 10


def in_folder(sources: Mapping[str, str], folder: str | Path) -> list[str]:
    """`sources` is by id. The folder is a path, or the name of one that the files were in when added."""
    whole = _posix(Path(folder).expanduser().resolve()).rstrip("/") + "/"
    name = _posix(folder).removeprefix("./").strip("/")
    found = [id for id, source in sources.items() if _posix(source).startswith(whole)]
    found = found or [id for id, source in sources.items() if f"/{name}/" in f"/{_path(id, source)}"]
    if not found:
        known = sorted({PurePosixPath(_path(*each)).parent.name for each in sources.items()} - {""})
        fix = _some_choices(name, known) if known else "Add it with `seedbed add`."
        raise SeedbedError(f"No document came from a folder {folder}. {fix}")
    return found


def by_folder(sources: Mapping[str, str]) -> Groups:
    """By the highest folder in which the documents' paths differ."""
    paths = {id: PurePosixPath(_path(id, source)).parent.parts for id, source in sources.items()}
    distinct, level = set(paths.values()), 0
    while len(distinct) > 1 and len({parts[: level + 1] for parts in distinct}) == 1:
        level += 1
    groups: Groups = {}
    for id, parts in paths.items():
        groups.setdefault(parts[: level + 1][-1] if parts else "", []).append(id)
    return groups


def by_column(fields: Mapping[str, Mapping[str, str]], column: str) -> Groups:
    """`fields` is by id. Case and spacing make no difference, and an empty cell is in no group."""
    groups: Groups = {}
    for id, cells in fields.items():
        for name, cell in cells.items():
            if _plain(name) == _plain(column) and _plain(cell):
                groups.setdefault(_plain(cell), []).append(id)
    if not groups:
        known = sorted({name for cells in fields.values() for name, cell in cells.items() if _plain(cell)})
        fix = choices(column, known) if known else "Add a table or JSON Lines file that has it."
        raise SeedbedError(f"No document has anything in a column {column}. {fix}")
    return dict(sorted(groups.items()))


def with_value(groups: Groups, column: str, value: str) -> list[str]:
    if _plain(value) not in groups:
        raise SeedbedError(f"No document has {value} in {column}. {_some_choices(value, list(groups))}")
    return groups[_plain(value)]


def answers(groups: Groups, column: str) -> dict[str, bool]:
    """By id, from a column of yes and no."""
    if other := [value for value in groups if value not in YES + NO]:
        raise SeedbedError(
            f"The column {column} holds more than yes and no: {', '.join(other[:MOST_NAMED])}. "
            "Say with --value which of its values is meant."
        )
    return {id: value in YES for value, ids in groups.items() for id in ids}


def _some_choices(wrong: str, known: list[str]) -> str:
    return choices(wrong, get_close_matches(wrong.casefold(), known, n=1) or known[:MOST_NAMED])


def _plain(text: str) -> str:
    """A spreadsheet may have turned 1 into 1.0."""
    text = " ".join(text.casefold().split())
    return text.removesuffix(".0") if text.removesuffix(".0").isdigit() else text


def _path(id: str, source: str) -> str:
    """An archive counts as a folder."""
    return _posix(source or id).replace("#", "/") if "/" in source.partition("#")[2] else _posix(source or id)


def _posix(path: str | Path) -> str:
    return str(path).replace("\\", "/")
