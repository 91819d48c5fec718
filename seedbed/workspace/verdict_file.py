"""A verdict, and the JSON Lines files that hold them."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, ValidationError, field_validator

from seedbed.bootstrap.corpus.readers.decoding import lines, read_text
from seedbed.bootstrap.errors import SeedbedError, choices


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
    found = {}
    for number, line in enumerate(lines(read_text(path)), 1):
        if line := line.lstrip("\ufeff").strip():  # joined files keep their BOMs
            place = f"{path}, line {number}"
            try:
                found[place] = Verdict.model_validate_json(line)
            except ValidationError as error:
                raise SeedbedError(f"{place}: {_cause(error, line)} Nothing was recorded.") from None
    return found


def opening_digests(verdicts: Iterable[Verdict], reviewer: str) -> list[str]:
    """Names for the first verdict, the first two, and so on, so that a file is known when it has grown."""
    so_far, found = sha256(reviewer.encode()), []
    for verdict in verdicts:
        so_far.update(verdict.model_dump_json(exclude_defaults=True).encode())
        found.append(so_far.hexdigest()[:20])
    return found


def _cause(error: ValidationError, line: str) -> str:
    problems = error.errors()
    for key in (str(problem["loc"][0]) for problem in problems if problem["type"] == "extra_forbidden"):
        return f"Unknown key {key}. {choices(key, Verdict.model_fields)}"
    cause = ": ".join([*map(str, problems[0]["loc"]), problems[0]["msg"].replace(" at line 1", " at")])
    if "“" in line and not problems[0]["loc"]:
        return f"{cause}. Use straight quotes."
    return f'{cause}. Put each verdict on a line of its own, like {{"card": "ID", "verdict": "accept"}}.'
