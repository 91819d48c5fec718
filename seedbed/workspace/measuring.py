"""How good and how complete a base is."""

from seedbed.workspace.overview import Overview


class Measuring(Overview):
    pass
