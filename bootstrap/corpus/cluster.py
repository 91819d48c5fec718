"""Parses on an existing Dask cluster. Text and columns travel by its connections, so no disk is shared."""

from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from time import monotonic
from typing import Any

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.workers import Workers, analyse_chunk
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.progress import Progress

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 60
"""Time for a worker to restart, or for a cluster that scales on demand to bring one up."""
SECONDS_BETWEEN_LOOKS = 1


@contextmanager
def cluster_workers(address: str, analyser: Analyser, progress: Progress) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError as error:
        raise SeedbedError("--cluster needs Dask. Run `pip install 'seedbed[cluster]'`.") from error
    # In two steps, to close a client that fails. Left to the garbage collector, it can block the next.
    client: Any = Client.__new__(Client)
    try:
        client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        with suppress(AttributeError):  # it failed before it had anything to close
            client.close()
        raise SeedbedError(
            f"No Dask scheduler answers at {address} ({error}). "
            "Give --cluster the address that `dask scheduler` printed, such as tcp://HOST:8786."
        ) from error
    with client:
        workers = _Cluster(client, address, analyser, progress)
        workers.check_installs()
        yield workers


class _Cluster:
    def __init__(self, client: Any, address: str, analyser: Analyser, progress: Progress) -> None:
        self.client, self.address, self.progress = client, address, progress
        self.job = partial(_analyse_there, str(analyser.model), analyser.package, _edition(analyser))

    def check_installs(self) -> None:
        """Before any job is sent, since Dask cannot so much as read one where Seedbed is missing."""
        with self._explaining_failures():
            found = self.client.run(version, "seedbed", on_error="return")
        try:
            found["scheduler"] = self.client.run_on_scheduler(version, "seedbed")
        except ImportError as error:
            found["scheduler"] = error
        for place, theirs in found.items():
            if theirs != version("seedbed") and not isinstance(
                theirs, OSError
            ):  # a worker may just have left
                raise SeedbedError(
                    f"The cluster's {place if place == 'scheduler' else f'worker at {place}'} has "
                    f"{f'Seedbed {theirs}' if isinstance(theirs, str) else 'no Seedbed'}. "
                    f"Install seedbed[cluster]=={version('seedbed')} there, as here, and restart it."
                )

    def count(self) -> int:
        return max(1, self._threads())

    def submit(self, texts: list[str]) -> Any:
        with self._explaining_failures():  # inside the partial, Dask takes no text for the name of a task
            return self.client.submit(partial(self.job, texts), pure=False)

    def result(self, future: Any) -> Corpus:
        """Dask gives a dead worker's chunks to the others, so this need only notice when none is left."""
        last_seen = monotonic()
        while True:
            with self._explaining_failures(), suppress(TimeoutError):
                return future.result(SECONDS_BETWEEN_LOOKS)
            if self._threads():
                last_seen = monotonic()
            elif monotonic() - last_seen > SECONDS_WITHOUT_WORKERS:
                raise SeedbedError(
                    f"The cluster has no workers. Start some with `dask worker {self.address} --nthreads 1`."
                )
            else:
                self.progress("Waiting for the cluster's workers", 0, None)

    def _threads(self) -> int:
        with self._explaining_failures():
            return sum(self.client.nthreads().values())

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except KilledWorker as error:
            raise SeedbedError(
                "Several of the cluster's workers died on the same text, most likely for want of memory. "
                "Raise their --memory-limit, or split very long documents."
            ) from error
        except (Exception, CancelledError) as error:
            if self.client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise SeedbedError(
                f"Lost the Dask scheduler at {self.address} ({error}). Restart it, and try again."
            ) from error


def _edition(analyser: Analyser) -> dict[str, str]:
    """All that a parse depends on."""
    return {
        "Seedbed": f"{version('seedbed')} (analysis {analyser.versions.analysis})",
        "spaCy": version("spacy"),
        "WordNet": analyser.versions.wordnet,
        "the model": f"{analyser.versions.model} (checksums {' '.join(analyser.fingerprint)})",
    }


def _analyse_there(folder: str, package: str, edition: Mapping[str, str], texts: list[str]) -> Corpus:
    """Runs on a worker. It checks each time, since workers may join at any time."""
    analyser, own = _workers_own(folder, package)
    for part, wanted in edition.items():
        if own[part] != wanted:
            raise SeedbedError(
                f"A worker of the cluster has {part} {own[part]}, and this machine has {wanted}. "
                "Their parses could differ. Install the same on both, and restart the worker."
            )
    return analyse_chunk(texts, analyser.model)


@cache
def _workers_own(folder: str, package: str) -> tuple[Analyser, dict[str, str]]:
    try:
        analyser = Analyser(folder if Path(folder, "config.cfg").is_file() else package)
    except SeedbedError as error:
        raise SeedbedError(f"On a worker of the cluster: {error}") from None
    return analyser, _edition(analyser)
