"""Hands chunks of text to other processes, and gives back their results in order."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any, Protocol

from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.errors import SeedbedError

MOST_PROCESSES = 8
"""Each holds a model, and together they must fit a laptop's memory."""
CHUNKS_A_WORKER = 3
"""Under way or waiting their turn: enough that no worker idles, and few enough to bound memory."""
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")


class Workers(Protocol):
    def count(self) -> int: ...

    def submit(self, texts: list[str]) -> Any: ...

    def result(self, future: Any) -> Corpus: ...


def analyse_chunk(texts: Sequence[str], model: Path) -> Corpus:
    """The job, wherever it runs. It makes many objects and frees few, so garbage waits until the end."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        from seedbed.bootstrap.corpus.analysis import analyse

        return analyse(texts, model)
    finally:
        if was_collecting:
            gc.enable()


def in_order(workers: Workers, chunks: Iterable[list[str]]) -> Iterator[Corpus]:
    pending: deque[Any] = deque()
    for texts in chunks:
        while len(pending) >= CHUNKS_A_WORKER * workers.count():
            yield workers.result(pending.popleft())
        pending.append(workers.submit(texts))
    while pending:
        yield workers.result(pending.popleft())


@contextmanager
def local_workers(model: Path, chunks: int) -> Iterator[Workers]:
    if chunks > 1:
        # Unlike the standard library's, these workers do not run the caller's script again.
        from joblib.externals.loky import ProcessPoolExecutor, cpu_count

        if (count := min(cpu_count(), chunks, MOST_PROCESSES)) > 1:
            listening, alive = Pipe(duplex=False)
            pool = ProcessPoolExecutor(count, initializer=_serve, initargs=(listening,), env=ONE_THREAD)
            with listening, alive:
                try:
                    yield _Processes(pool, count, model)
                finally:
                    pool.shutdown(kill_workers=True)
            return
    yield _ThisProcess(model)


class _ThisProcess:
    def __init__(self, model: Path) -> None:
        self.model = model

    def count(self) -> int:
        return 1

    def submit(self, texts: list[str]) -> list[str]:
        return texts

    def result(self, future: list[str]) -> Corpus:
        return analyse_chunk(future, self.model)


class _Processes:
    def __init__(self, pool: Any, size: int, model: Path) -> None:
        self.pool, self.size, self.model = pool, size, model

    def count(self) -> int:
        return self.size

    def submit(self, texts: list[str]) -> Any:
        with _explaining_deaths(), _holding_interrupts():
            return self.pool.submit(analyse_chunk, texts, self.model)

    def result(self, future: Any) -> Corpus:
        with _explaining_deaths():
            return future.result()


@contextmanager
def _explaining_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise SeedbedError(
            "A parsing process was stopped, most likely for want of memory. "
            "Close other programs, or set LOKY_MAX_CPU_COUNT=1 to use one process, and try again."
        ) from error


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so is deaf to Ctrl-C even while it loads."""
    if sys.platform == "win32":
        yield
        return
    from joblib.externals.loky.backend import resource_tracker as lokys_tracker

    for tracker in (resource_tracker, lokys_tracker):  # each lets Ctrl-C through again when it starts
        tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(parent: Connection) -> None:
    """Ctrl-C is for the parent to handle. However the parent ends, its workers follow."""

    def follow() -> None:
        with suppress(EOFError, OSError):
            parent.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()
