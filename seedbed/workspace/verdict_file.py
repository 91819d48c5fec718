"""A verdict, and the JSON Lines files that hold them."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, StrictBool, ValidationError

from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.errors import SeedbedError


class Verdict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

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
    """The run whose card the reviewer saw, if that may not be the latest."""


def read_verdicts(path: Path) -> dict[str, Verdict]:
    """By their place in the file."""
    found = {}
    for number, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            place = f"{path}, line {number}"
            try:
                found[place] = Verdict.model_validate_json(line)
            except ValidationError as error:
                first = error.errors()[0]
                cause = ": ".join([*map(str, first["loc"]), first["msg"].replace(" at line 1", " at")])
                example = '{"card": "ID", "verdict": "accept"}'
                raise SeedbedError(
                    f"{place}: {cause}. A line looks like {example}. Nothing was recorded."
                ) from None
    return found
