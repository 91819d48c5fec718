"""A kill, Ctrl-C or a full disk at any moment. Set SEEDBED_TEST_MOMENTS to try more of the moments."""

import os
import shutil
import signal
import sys
from itertools import count

import numpy as np
import pytest
from sqlalchemy import Engine, event

from seedbed import Workspace
from seedbed.bootstrap.corpus.analyser import Analyser

resource = pytest.importorskip("resource")

MOMENTS = int(os.environ.get("SEEDBED_TEST_MOMENTS", "4"))
COMMANDS = {
    "first add": ["add", "more", "-w", "new"],
    "add": ["add", "more"],
    "learn": ["learn", "seeds.toml", "--method", "exdisco"],
    "judge": ["judge", "verdicts.jsonl"],
    "export": ["export", "base.json"],
}
MISHAPS = {
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "Ctrl-C": lambda: os.kill(os.getpid(), signal.SIGINT),
    "full disk": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, resource.RLIM_INFINITY)),
}


def at_each_step(action):
    """A step is an SQL statement, a commit, or writing, moving or deleting a file."""

    def audit(name, details):
        is_write = name == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if is_write or name in ("os.rename", "os.mkdir", "os.rmdir", "os.chmod"):
            action()

    sys.addaudithook(audit)
    for name in ("after_cursor_execute", "commit"):
        event.listen(Engine, name, lambda *_: action())


def state(folder):
    """What a user would find."""
    workspace, new = Workspace(folder / "seedbed-workspace"), Workspace(folder / "new")
    with workspace.ledger() as ledger:
        assert ledger.session.connection().exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    added = new.documents() if new.exists else []
    return (
        [(entry.card, entry.kind, entry.marks) for entry in workspace.verdicts()],
        [(listed.id, listed.digest, listed.relevance) for listed in workspace.documents()],
        workspace.search("board").total,
        [run.method for run in workspace.runs()[:2]],
        workspace.base(unreviewed=True).rules,
        (folder / "base.json").read_bytes(),
        [listed.digest for listed in added] and new.search("board").total,
    )


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_a_command_happens_wholly_or_not_at_all_and_then_carries_on(fresh, start, small_chunks, command):
    def undisturbed(folder, first=lambda: None):
        status, said = start(folder, *command, first=first).finish()
        assert status == 0, said
        return state(folder), said

    before = state(fresh("before"))
    after, said = undisturbed(fresh("after"), lambda: at_each_step(lambda: os.write(2, b"\1")))
    assert before != after
    steps = said.count("\1")
    for name, mishap in MISHAPS.items():
        stopped = 0
        # Closer together towards the end, where the writing is.
        for moment in np.unique(np.sqrt(np.linspace(0.02, 1, MOMENTS)) * (steps - 1) // 1):

            def arm(moment=moment, mishap=mishap):
                step = count()
                at_each_step(lambda: next(step) == moment and mishap())

            status, said = start(folder := fresh(), *command, first=arm).finish()
            stopped += status != 0
            if status and name == "full disk":
                assert "disk has room" in said, (moment, said)
            assert state(folder) in ([before, after] if status else [after]), (name, moment, said)
            assert undisturbed(folder)[0] == after, (name, moment)
            shutil.rmtree(folder)
        assert stopped, name


def test_a_killed_add_does_not_parse_again_what_it_had_done(fresh, start, small_chunks, monkeypatch):
    analyse_all, asked = Analyser.analyse_all, []

    def killed_half_way(self, documents, progress):
        return analyse_all(self, documents, lambda step, done, total: done >= 4 and MISHAPS["kill"]())

    def counting(self, documents, progress):
        asked.append(len(documents))
        return analyse_all(self, documents, progress)

    monkeypatch.setattr(Analyser, "analyse_all", killed_half_way)
    folder = fresh()
    assert start(folder, "add", "more").finish()[0] == -signal.SIGKILL
    monkeypatch.setattr(Analyser, "analyse_all", counting)
    workspace = Workspace(folder / "seedbed-workspace")
    assert workspace.search("board").total == 8
    assert len(workspace.add(folder / "more").added) == 8
    assert asked == [4]
    assert len(list(workspace.folder.glob("shards/corpus/*"))) == 1
