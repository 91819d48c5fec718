import json
import shutil

import pytest

from seedbed import Workspace

THINGS = ("warehouse", "school", "barn", "hotel", "church", "factory")


@pytest.fixture(scope="session")
def sorted_once(tmp_path_factory):
    """Reports on fires and on sport, each kind in its own folder, and with columns that say which."""
    root = tmp_path_factory.mktemp("sorted")
    kinds = {
        "fires": [
            f"A blaze destroyed the {thing} on Monday. Officials visited the {thing}." for thing in THINGS
        ],
        "sport": [
            f"The team won a match near the {thing}. Officials visited the {thing}." for thing in THINGS
        ],
    }
    for kind, texts in kinds.items():
        (root / "news" / kind).mkdir(parents=True)
        rows = (
            {"id": f"{kind}{n}", "text": text, "Desk": kind.title(), "urgent": kind == "fires"}
            for n, text in enumerate(texts)
        )
        (root / "news" / kind / "items.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    Workspace(root / "workspace").add(root / "news")
    return root


@pytest.fixture
def news(sorted_once, tmp_path):
    return Workspace(shutil.copytree(sorted_once / "workspace", tmp_path / "seedbed-workspace"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The commands in this process, which is much quicker than `cli`. Returns the rows of JSON Lines."""
    from typer.testing import CliRunner

    from seedbed.cli import app

    monkeypatch.chdir(tmp_path)

    def invoke(*words):
        output = CliRunner().invoke(app, list(words), catch_exceptions=False).stdout
        return [json.loads(line) for line in output.splitlines()] if "jsonl" in words else output

    return invoke
