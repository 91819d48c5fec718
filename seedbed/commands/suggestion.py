"""The command that suggests words to start from."""

from typer import Typer

app = Typer()
