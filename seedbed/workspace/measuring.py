"""How good and how complete a base is."""

from seedbed.workspace.core import Core


class Measuring(Core):
    pass
