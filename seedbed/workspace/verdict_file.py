"""A verdict, and the files that hold them: JSON Lines, or a table."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, ValidationError, field_validator

from seedbed.bootstrap.corpus.readers.decoding import lines, read_text
from seedbed.bootstrap.corpus.readers.term_lists import TABLE_SUFFIXES, read_sheets
from seedbed.bootstrap.errors import SeedbedError, choices

COLUMNS = ("card", "verdict", "reviewer", "comment", "run")


class Verdict(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    card: str
    verdict: Literal["accept", "reject", "skip", "note"]
    """A skip sends the card to the back of the queue. A note only records marks or a comment."""
    examples: dict[str, StrictBool] | None = None
    roles: dict[str, str | None] | None = None
    """By slot, over the suggested ones. None leaves a slot without a role."""
    pattern: str | None = None
    """An edited pattern, which takes the card's place."""
    comment: str = ""
    reviewer: str | None = None
    run: int | None = None
    """The run whose card the reviewer saw. By default, the one for which the card was last listed."""

    @field_validator("card", "verdict", mode="before")
    @classmethod
    def _in_any_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("comment", mode="before")
    @classmethod
    def _null_is_empty(cls, value: Any) -> Any:
        return "" if value is None else value


def read_verdicts(path: Path) -> dict[str, Verdict]:
    """By their place in the file."""
    is_table = path.suffix.lower() in TABLE_SUFFIXES
    example = '{"card": "ID", "verdict": "accept"}'
    fix = "Mend that cell." if is_table else f"Put each verdict on a line of its own, like {example}."
    found = {}
    for place, content in _rows(path) if is_table else _lines(path):
        try:
            found[place] = Verdict.model_validate_json(content)
        except ValidationError as error:
            raise SeedbedError(f"{place}: {_cause(error, content, fix)} Nothing was recorded.") from None
    return found


def opening_digests(verdicts: Iterable[Verdict], reviewer: str) -> list[str]:
    """Names for the first verdict, the first two, and so on, so that a file is known when it has grown."""
    so_far, found = sha256(reviewer.encode()), []
    for verdict in verdicts:
        so_far.update(verdict.model_dump_json(exclude_defaults=True).encode())
        found.append(so_far.hexdigest()[:20])
    return found


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(lines(read_text(path)), 1):
        if line := line.lstrip("\ufeff").strip():  # joined files keep their BOMs
            yield f"{path}, line {number}", line


def _rows(path: Path) -> Iterator[tuple[str, str]]:
    """A sign-off table has other columns too, and rows that nobody has judged."""
    has_header = False
    for sheet in read_sheets(path):
        header: list[str] = []
        for number, row in enumerate(sheet, 1):
            if {"card", "verdict"} <= {cell.lower() for cell in row}:
                header, has_header = [cell.lower() for cell in row], True
            elif (cells := dict(zip(header, row, strict=False))).get("verdict"):
                yield (
                    f"{path}, row {number}",
                    json.dumps({key: cells[key] for key in COLUMNS if cells.get(key)}),
                )
    if not has_header:
        raise SeedbedError(f"{path} has no columns named card and verdict. Name them in its first row.")


def _cause(error: ValidationError, content: str, fix: str) -> str:
    problems = error.errors()
    for key in (str(problem["loc"][0]) for problem in problems if problem["type"] == "extra_forbidden"):
        return f"Unknown key {key}. {choices(key, Verdict.model_fields)}"
    cause = ": ".join([*map(str, problems[0]["loc"]), problems[0]["msg"].replace(" at line 1", " at")])
    is_curly = "“" in content and not problems[0]["loc"]
    return f"{cause}. {'Use straight quotes.' if is_curly else fix}"
