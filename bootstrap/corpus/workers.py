"""Hands chunks of text to other processes, and gives back their results in order."""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from traceback import format_exc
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
        from joblib import cpu_count  # it knows a container's share of the cores

        if (count := min(cpu_count(), chunks, MOST_PROCESSES)) > 1:
            with closing(_Processes(count, model)) as processes:
                yield processes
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
    """Plain children on pipes. A library's pool would run the caller's script again, or outlive a kill."""

    def __init__(self, size: int, model: Path) -> None:
        self.size, self.model = size, model
        self.idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self.children = [_start_worker() for _ in range(size)]
        self.threads = ThreadPoolExecutor(size)
        for child in self.children:
            self.idle.put(child)

    def count(self) -> int:
        return self.size

    def submit(self, texts: list[str]) -> Future[Corpus]:
        return self.threads.submit(self._ask, texts)

    def result(self, future: Future[Corpus]) -> Corpus:
        return future.result()

    def _ask(self, texts: list[str]) -> Corpus:
        child: Any = self.idle.get()
        try:
            pickle.dump((texts, self.model), child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise SeedbedError(
                "A parsing process was stopped, most likely for want of memory. "
                "Close other programs, or set LOKY_MAX_CPU_COUNT=1 to use one process, and try again."
            ) from error
        finally:
            self.idle.put(child)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        for child in self.children:
            child.kill()
        self.threads.shutdown(cancel_futures=True)
        for child in self.children:
            with suppress(OSError), child:  # closes its pipes, and waits
                pass


def _start_worker() -> subprocess.Popen[bytes]:
    """In a group of its own, since Ctrl-C is for the parent to handle."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def serve() -> None:
    """A worker's life. However the parent ends, the pipes break, and that ends this too."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            texts, model = pickle.load(sys.stdin.buffer)
            gc.disable()  # until the answer is on its way
            try:
                answer: Corpus | Exception = analyse_chunk(texts, model)
            except Exception as error:
                error.add_note(format_exc())
                answer = error
            pickle.dump(answer, answers)
            answers.flush()
            gc.enable()
    os._exit(0)
