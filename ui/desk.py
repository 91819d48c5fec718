"""What every browser tab shares: the workspace, the work under way, and who holds which card."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from threading import Lock
from typing import Any, Literal

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners.methods import DEFAULT_METHOD
from seedbed.ui.jobs import Job, Task
from seedbed.workspace import Workspace
from seedbed.workspace.cards import Card

type Work = Literal["adding", "learning"]


@dataclass(frozen=True)
class Hand:
    """A card as it was dealt, and as its reviewer has changed it so far."""

    dealt: Card
    shown: Card


class Desk:
    def __init__(self, workspace: Workspace, *, is_shared: bool) -> None:
        self.workspace = workspace
        self.is_shared = is_shared
        self.jobs: dict[Work, Job] = {}
        """The latest of each kind, running or not."""
        self.hands: dict[str, Hand] = {}
        """By reviewer, so that a reload shows the same card, and two people see different ones."""
        self._starting = Lock()
        self._remembered: tuple[object, dict[object, Any]] = (None, {})

    def start(self, work: Work, task: Task) -> None:
        """Does nothing if such work is under way, as after a double click."""
        with self._starting:
            if not self.is_busy(work):
                self.jobs[work] = Job(self.workspace.folder, task)

    def forget(self, work: Work) -> None:
        with self._starting:
            if not self.is_busy(work):
                self.jobs.pop(work, None)

    def is_busy(self, work: Work) -> bool:
        return work in self.jobs and self.jobs[work].is_running

    def remembered[T](self, method: Callable[..., T], **options: Any) -> T:
        """What a method of the workspace returns, worked out once until anything in the workspace changes."""
        edition, key = self.workspace.edition(), (method.__name__, *options.items())
        if self._remembered[0] != edition:
            self._remembered = edition, {}
        results = self._remembered[1]
        if key not in results:
            results[key] = method(**options)
        return results[key]

    def warm_up(self) -> None:
        """Loads what the pages need while the browser is still opening."""
        with suppress(SeedbedError):
            self.workspace.queue(1)
        for module in ("pandas", f"seedbed.bootstrap.learners.{DEFAULT_METHOD}"):
            import_module(module)

    def close(self) -> None:
        for job in self.jobs.values():
            job.cancel()
