"""Measures a process with all that it starts, and prints a figure beside its target."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from time import perf_counter
from typing import NamedTuple

import psutil

SECONDS_BETWEEN_SAMPLES = 0.25


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    """The peak of all its processes' resident memory together. Shared pages count once for each."""
    output: str


def run(*command: object, cwd: Path | None = None) -> Cost:
    peak, ended = 0, Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not ended.wait(SECONDS_BETWEEN_SAMPLES):
            with suppress(psutil.Error):
                family = (process, *process.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))

    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=output, stderr=errors)
        Thread(target=watch, args=[psutil.Process(process.pid)], daemon=True).start()
        failed, seconds = process.wait(), perf_counter() - started
        ended.set()
        output.seek(0)
        errors.seek(0)
        if failed:
            raise RuntimeError(f"{' '.join(map(str, command))} failed: {errors.read().decode()[-2000:]}")
        return Cost(seconds, peak / 1e9, output.read().decode())


def seedbed(*words: object) -> Cost:
    return run(sys.executable, "-P", "-m", "seedbed", *words)


def timed(call: Callable[[], object]) -> float:
    started = perf_counter()
    call()
    return perf_counter() - started


def report(
    what: str, figure: float, unit: str, detail: str, *, least: float | None = None, most: float | None = None
) -> None:
    met = (least is None or figure >= least) and (most is None or figure <= most)
    target = f">= {least:g}" if least is not None else f"<= {most:g}" if most is not None else ""
    verdict = ("met" if met else "MISSED") if target else ""
    print(f"{what:<46}{figure:>9.2f} {unit:<3}{target:<9}{verdict:<8}{detail}", flush=True)
