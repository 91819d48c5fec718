"""Commands that measure a base against known answers."""

from typer import Typer

app = Typer()
