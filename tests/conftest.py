import json
import os
import shutil
import subprocess
import sys

import pytest

from seedbed import Document, Workspace


@pytest.fixture(autouse=True)
def no_outside_workspace(monkeypatch):
    monkeypatch.delenv("SEEDBED_WORKSPACE", raising=False)


@pytest.fixture(scope="session")
def learned_demo(tmp_path_factory):
    """The demo, parsed and learned once. Only read it; `demo` gives a copy to change."""
    workspace = Workspace(tmp_path_factory.mktemp("demo") / "workspace")
    workspace.start_demo()
    return workspace


@pytest.fixture
def demo(learned_demo, tmp_path):
    """It lies where a command run in `tmp_path` looks by default."""
    return Workspace(shutil.copytree(learned_demo.folder, tmp_path / "seedbed-workspace"), reviewer="tester")


@pytest.fixture
def workspace_of(tmp_path):
    """Makes a workspace of these texts, with ids 000, 001 and so on."""

    def make(*texts):
        workspace = Workspace(tmp_path / "seedbed-workspace", reviewer="tester")
        workspace.add(*(Document(f"{number:03}", text) for number, text in enumerate(texts)))
        return workspace

    return make


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in `tmp_path`. `rows` holds its output if that is JSON Lines."""

    def run(*words, fails=False, **env):
        command = [sys.executable, "-P", "-m", "seedbed", *map(str, words)]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | env, capture_output=True, encoding="utf-8"
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert bool(done.returncode) == fails, done.stderr
        done.rows = [json.loads(line) for line in done.stdout.splitlines()] if "jsonl" in words else []
        return done

    return run
