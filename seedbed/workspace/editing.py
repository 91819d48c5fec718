"""Changing seeds and patterns, with a preview."""

from seedbed.workspace.core import Core


class Editing(Core):
    pass
