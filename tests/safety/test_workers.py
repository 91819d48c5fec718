"""A terminal's Ctrl-C and a kill, on a command that has started processes to parse with."""

import os
import signal
import subprocess
import sys
import time

import pytest
from joblib import cpu_count

from seedbed import Workspace

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or cpu_count() < 2, reason="needs signals and 2 cores"
)
SCRIPT = """
from seedbed.bootstrap.corpus import analyser, workers
from seedbed.cli import main

def announce(self, future, result=workers._Processes.result):
    print(self.children[0].pid, flush=True)
    return result(self, future)

analyser.WORTH_SHARING, workers._Processes.result = 0, announce
main()
"""
STOPS = {
    "Ctrl-C": lambda parent, worker: os.killpg(parent, signal.SIGINT),
    "kill": lambda parent, worker: os.kill(parent, signal.SIGKILL),
    "kill a worker": lambda parent, worker: os.kill(worker, signal.SIGKILL),
}


@pytest.mark.parametrize("stop", STOPS)
def test_no_traceback_is_shown_and_no_worker_is_left(fresh, stop):
    folder = fresh()
    with subprocess.Popen(
        [sys.executable, "-P", "-c", SCRIPT, "add", "more"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as command:
        worker = int(command.stdout.readline())
        time.sleep(0.2)  # the workers are loading
        STOPS[stop](command.pid, worker)
        _, said = command.communicate(timeout=60)  # a worker that was left would hold the pipes open
    assert command.returncode != 0
    assert "Traceback" not in said
    assert ("parsing process was stopped" in said) == (stop == "kill a worker")
    workspace = Workspace(folder / "seedbed-workspace")
    assert (len(workspace.documents()), len(workspace.verdicts())) == (8, 2)
