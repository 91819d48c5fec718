"""A real Dask scheduler and workers, each a process of its own on loopback."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.language.fetch import cache_folder

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        from distributed import Client

        self.folder, self.processes = folder, []
        self.scheduler = self._start(
            "scheduler", "--port", "0", "--scheduler-file", folder / "scheduler.json"
        )
        self.address = self._until(self._announced)
        self.client = Client(self.address, set_as_default=False)

    def add_workers(self, count, **env):
        """They have a folder and a cache of their own."""
        Analyser()
        if not (cache := self.folder / "cache").exists():
            shutil.copytree(cache_folder(), cache, ignore=shutil.ignore_patterns(".*", "*.onnx"))
        env["SEEDBED_CACHE"] = str(cache)
        wanted = len(self.client.nthreads()) + count
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", self.folder]
        started = [self._start("worker", self.address, *options, **env) for _ in range(count)]
        self._until(lambda: len(self.client.nthreads()) == wanted)
        return started

    def kill(self, worker):
        before = len(self.client.nthreads())
        worker.kill()
        self._until(lambda: len(self.client.nthreads()) < before)

    def stop(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def _start(self, *words, **env):
        command = [sys.executable, "-P", "-m", "dask", *map(str, words), *LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=os.environ | env))
        return self.processes[-1]

    def _announced(self):
        try:
            return json.loads((self.folder / "scheduler.json").read_text())["address"]
        except OSError, ValueError:
            return None

    def _until(self, ready):
        deadline = time.monotonic() + 120
        while not (answer := ready()):
            assert time.monotonic() < deadline and self.processes[0].poll() is None
            time.sleep(0.05)
        return answer


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    started = Cluster(tmp_path_factory.mktemp("cluster"))
    yield started
    started.stop()
