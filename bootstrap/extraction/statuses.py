"""Which statuses a user wants to see."""

import re
from collections.abc import Iterable

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.errors import SeedbedError, choices

ALL = frozenset(Status)
UNDENIED = ALL - {Status.DENIED}
"""The default. A plan or a rumour is news, and its status says what it is. A denial would read as a fact."""

type Wanted = str | Iterable[str] | None


def read_statuses(wanted: Wanted) -> frozenset[Status]:
    """From names such as "stated,planned", ["stated", "planned"] or "all"."""
    names = re.findall(r"[^,\s]+", wanted if isinstance(wanted, str) else ",".join(wanted or ()))
    known = {status.name.lower(): frozenset([status]) for status in Status} | {"all": ALL}
    for name in names:
        if name.lower() not in known:
            raise SeedbedError(f"There is no status {name}. {choices(name, known)}")
    return frozenset().union(*(known[name.lower()] for name in names)) or UNDENIED
