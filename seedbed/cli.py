"""The `seedbed` command. Each command loads what it needs when it runs, so that help is quick."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from seedbed.bootstrap.errors import SeedbedError
from seedbed.commands import corpus, demo, evaluation, extraction, learning, review, suggestion, workbench
from seedbed.commands.options import Folder
from seedbed.defaults import FOLDER_VARIABLE

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for group in (demo, corpus, suggestion, learning, review, workbench, extraction, evaluation):
    app.add_typer(group.app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("seedbed"))
        raise typer.Exit


@app.callback()
def seedbed(
    workspace: Folder = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Grow information-extraction patterns from a few seeds and unlabelled text."""
    if workspace:
        os.environ[FOLDER_VARIABLE] = str(workspace)


def main() -> None:
    # A command is short and makes few cycles, so collecting them, at exit too, is a third of its time wasted.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):  # on Windows, a redirected stream is not UTF-8
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="seedbed")
    except SeedbedError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:  # before Typer is ready to catch it
        sys.exit(130)
    except OSError as error:  # a full disk under standard output or the cache
        sys.exit(f"Error: {error.filename or 'standard output'}: {error.strerror}.")
