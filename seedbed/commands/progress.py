"""Shows long work on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from seedbed.bootstrap.progress import Progress

if TYPE_CHECKING:
    from seedbed.workspace import Workspace

SECONDS_BETWEEN_LINES = 10


@contextmanager
def working_in(folder: Path | None, reviewer: str | None = None) -> Iterator[Workspace]:
    """Print results after the block, when the bar has gone."""
    from seedbed.workspace import Workspace

    with showing_progress() as progress:
        yield Workspace(folder, reviewer=reviewer, progress=progress)


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """A bar on a terminal, and a line now and then in a log."""
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich import console, progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(
        *columns, console=console.Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:

        def report(step: str, done: int, total: int | None) -> None:
            if bar.tasks and bar.tasks[0].description != step:
                bar.remove_task(bar.task_ids[0])
            bar.update(bar.task_ids[0] if bar.tasks else bar.add_task(step, total=total), completed=done)

        yield report


class _Lines:
    def __init__(self) -> None:
        self.last = time.monotonic()

    def __call__(self, step: str, done: int, total: int | None) -> None:
        if time.monotonic() - self.last >= SECONDS_BETWEEN_LINES:
            self.last = time.monotonic()
            count = f": {done:,} of {total:,}" if total else f": {done:,}" if done else ""
            print(step + count, file=sys.stderr)
