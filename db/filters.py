"""Filters on the latest run. What the run itself decided is kept beside them, so that they can be undone."""

import json
from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from sqlalchemy import update
from sqlalchemy.orm import Session

from seedbed.bootstrap.learners.filters import Selection, Thresholds
from seedbed.db import settings
from seedbed.db.models import ProposalRow

SETTING = "filters"


class Filters:
    def __init__(self, session: Session, run: int) -> None:
        self.session = session
        self.run = run
        stored: dict[str, Any] = json.loads(settings.get(session, SETTING, "{}"))
        if stored.get("run") != run:
            stored = {"thresholds": {}, "own": {}}
        self.thresholds = {name: Thresholds(*pair) for name, pair in stored["thresholds"].items()}
        """By scenario, where they were changed since the run."""
        self.own = {card: Selection(*pair) for card, pair in stored["own"].items()}
        """By card, what the run decided."""

    def apply(
        self,
        scenario: str,
        thresholds: Thresholds,
        own: Mapping[str, Selection],
        new: Mapping[str, Selection],
    ) -> None:
        self.thresholds[scenario] = thresholds
        self.own |= own
        pairs = {name: astuple(each) for name, each in self.thresholds.items()}
        settings.put(
            self.session, SETTING, json.dumps({"run": self.run, "thresholds": pairs, "own": self.own})
        )
        rows = [{"run_id": self.run, "card_id": card, **chosen._asdict()} for card, chosen in new.items()]
        if rows:
            self.session.execute(update(ProposalRow), rows)
