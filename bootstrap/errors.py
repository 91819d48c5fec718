"""The one error that Seedbed raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches


class SeedbedError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""


def choices(wrong: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the likely one, or else all of them."""
    by_lower_case = {name.lower(): name for name in known}
    for close in get_close_matches(wrong.lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[close]}?"
    return f"Choose from: {', '.join(by_lower_case.values())}."
