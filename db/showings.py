"""Which run's version of each card was last listed, so that a verdict signs the gates that were seen."""

import json
from collections.abc import Mapping

from sqlalchemy.orm import Session

from seedbed.db import settings


def runs(session: Session) -> dict[str, int]:
    """By card."""
    return json.loads(settings.get(session, "shown", "{}"))


def record(session: Session, shown: Mapping[str, int]) -> None:
    settings.put(session, "shown", json.dumps({**runs(session), **shown}))
