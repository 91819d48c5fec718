"""Long work in a process of its own: it outlasts a reload, stops at once, and never slows a key."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from seedbed.bootstrap.errors import SeedbedError
from seedbed.workspace import Workspace

SECONDS_TO_STOP = 3
CRASH = "The work broke off, but nothing was lost. The terminal that runs the workbench says why."

type Task = Callable[[Workspace], Any]
"""A method of Workspace, or a `partial` of one."""


class Job:
    def __init__(self, folder: Path, task: Task) -> None:
        self.progress: tuple[str, int, int | None] = ("Starting", 0, None)
        self.result: Any = None
        self.error: str | None = None
        self.is_cancelled = False
        context = multiprocessing.get_context("spawn")
        reader, writer = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(folder, task, writer))
        self._process.start()
        writer.close()
        self._listener = Thread(target=self._listen, args=[reader], daemon=True)
        self._listener.start()

    @property
    def is_running(self) -> bool:
        return self._listener.is_alive()

    def cancel(self) -> None:
        if self.is_running:
            self.is_cancelled = True
            self._process.terminate()
            self._listener.join(SECONDS_TO_STOP)
            self._process.kill()
            self._listener.join(SECONDS_TO_STOP)

    def _listen(self, reader: Connection) -> None:
        with reader, suppress(EOFError):
            while True:
                field, value = reader.recv()
                setattr(self, field, value)
                if field != "progress":
                    self.is_cancelled = False  # too late
                    return
        self.error = None if self.is_cancelled else CRASH


def _work(folder: Path, task: Task, writer: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl-C, and cancels
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the parser's own processes end too
    workspace = Workspace(folder, progress=lambda *progress: writer.send(("progress", progress)))
    try:
        writer.send(("result", task(workspace)))
    except SeedbedError as error:
        writer.send(("error", str(error)))
