"""Words to start from."""

from seedbed.workspace.core import Core


class Suggesting(Core):
    pass
