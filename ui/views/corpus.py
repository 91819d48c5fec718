"""Corpus: the opening page."""

from seedbed.ui import navigation
from seedbed.ui.desk import Desk


def show(desk: Desk) -> None:
    navigation.next_step(desk.workspace.next_step())
