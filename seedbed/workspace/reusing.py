"""Bringing in a base from elsewhere."""

from seedbed.workspace.core import Core


class Reusing(Core):
    pass
