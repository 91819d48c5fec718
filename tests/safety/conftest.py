import json
import multiprocessing
import os
import shutil
import sys
import traceback
from types import SimpleNamespace

import pytest

from seedbed import Verdict, Workspace
from seedbed.bootstrap.corpus import analyser
from seedbed.cli import main

FIRMS = ["Acme", "Globex", "Initech", "Hooli", "Umbrella", "Vandelay", "Soylent", "Wonka"]
VERBS = ["appoint", "elect", "hire", "name", "pick", "promote", "recruit", "select"]
SEEDS = "[jobs]\npatterns = " + json.dumps([f"{verb}(obj: Person)" for verb in VERBS])


def story(firm, verb):
    return f"{firm} Corp. said on Monday that its board would {verb} Jane Roe. Its shares rose."


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """A workspace with two verdicts and a base, beside more text to add and more verdicts to record."""
    folder = tmp_path_factory.mktemp("prepared")
    for name, verbs in {"first": VERBS, "more": VERBS[::-1]}.items():
        (folder / name).mkdir()
        for firm, verb in zip(FIRMS, verbs, strict=True):
            (folder / name / f"{firm}-{verb}.txt").write_text(story(firm, verb))
    (folder / "seeds.toml").write_text(SEEDS)
    workspace = Workspace(folder / "seedbed-workspace", reviewer="ann")
    workspace.add(folder / "first")
    workspace.learn(folder / "seeds.toml", method="exdisco")
    workspace.export(folder / "base.json")
    cards = [card for card in workspace.cards() if card.rule.standing == "seed"]
    workspace.judge([Verdict(card=card.id, verdict="reject") for card in cards[:2]])
    lines = [
        {"card": c.id, "verdict": "accept", "examples": dict.fromkeys(c.examples, True)} for c in cards[2:]
    ]
    (folder / "verdicts.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return folder


@pytest.fixture
def fresh(prepared, tmp_path):
    """Makes a copy of that folder."""
    return lambda name="copy": shutil.copytree(prepared, tmp_path / str(name))


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a few stories make several shards, all parsed by the process itself."""
    monkeypatch.setattr(analyser, "WORTH_SHARING", 0)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")


@pytest.fixture
def start():
    """Starts a command in a process of its own. It is forked, which saves loading the parser each time."""
    if sys.platform != "linux":
        pytest.skip("Only on Linux is it safe to fork a process that has loaded NumPy.")

    def child(folder, words, first, errors):
        os.chdir(folder)
        os.dup2(errors, 2)
        sys.argv, sys.stdout, sys.stderr = (
            ["seedbed", *words],
            os.fdopen(os.dup(errors), "w"),
            os.fdopen(2, "w"),
        )
        try:
            first()
            main()
        except KeyboardInterrupt:
            traceback.print_exc()

    def start_command(folder, *words, first=lambda: None):
        reading, writing = os.pipe()
        process = multiprocessing.get_context("fork").Process(
            target=child, args=(folder, words, first, writing)
        )
        process.start()
        os.close(writing)

        def finish():
            with os.fdopen(reading) as stream:
                said = stream.read()
            process.join()
            assert "Traceback" not in said, said
            return process.exitcode, said

        return SimpleNamespace(pid=process.pid, finish=finish)

    return start_command
