"""How long work tells its caller where it is, since the engine never prints."""

from collections.abc import Callable

type Progress = Callable[[str, int, int | None], None]
"""Takes the step's name, the units done, and their total if it is known. It may raise to cancel."""


def silent(step: str, done: int, total: int | None) -> None:
    """The default: report to nobody."""
