import json
import shutil
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from seedbed import Document, Workspace
from seedbed.bootstrap.learners import methods
from seedbed.bootstrap.learners.interface import Outcome, Proposal
from seedbed.bootstrap.patterns.notation import parse
from seedbed.cli import main

NEWS = [
    "Acme Corp. appointed Jane Roe. Globex Inc. hired John Smith.",
    "Initech Inc. appointed Mary Jones. The board fired Peter Brown.",
    "Susan Clark was appointed by Hooli Inc. on Monday. The board promoted David Miller.",
    "Umbrella Corp. hired Linda Wilson. Robert Taylor resigned.",
    "The river flooded the valley, and farmers lost their crops.",
]
SEEDS = """
[jobs]
keywords = ["appoint"]
patterns = ["appoint(obj: Person)"]
roles = { Company = ["ORG"], Person = ["PERSON"], Leaver = ["PERSON"] }
"""


@pytest.fixture(scope="session")
def parsed_news(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("news") / "workspace")
    workspace.add(*(Document(f"n{number}", text) for number, text in enumerate(NEWS, 1)))
    return workspace.folder


@pytest.fixture
def news(parsed_news, tmp_path, write):
    """Five short items, where a command run in `tmp_path` looks, with seeds.toml beside them."""
    write("seeds.toml", SEEDS)
    return Workspace(shutil.copytree(parsed_news, tmp_path / "seedbed-workspace"), reviewer="ann")


@pytest.fixture
def propose(news, tmp_path, monkeypatch):
    """Has a run propose just these patterns, best first, and returns their card ids."""

    def run(*patterns, checks=(), seeds="seeds.toml"):
        def learn(problem):
            proposals = [
                Proposal("jobs", parse(pattern), 1, 1, 0.5, ("appoint",), priority=-rank, checks=checks)
                for rank, pattern in enumerate(patterns)
            ]
            return [Outcome(proposals, np.zeros(len(problem.matcher.corpus.digests)), "it was told to")]

        with monkeypatch.context() as patch:
            patch.setattr(methods._module("exdisco"), "learn", learn)
            news.learn(tmp_path / seeds, method="exdisco")
        with news.ledger() as ledger:
            ids = {row.pattern: card for card, row in ledger.cards.items()}
        return [ids[pattern] for pattern in patterns]

    return run


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in `tmp_path`."""
    monkeypatch.chdir(tmp_path)

    def run_command(*words, fails=False):
        monkeypatch.setattr(sys, "argv", ["seedbed", *map(str, words)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        err += exit.value.code if isinstance(exit.value.code, str) else ""
        assert bool(exit.value.code) == fails, err
        rows = list(map(json.loads, out.splitlines())) if "jsonl" in words else []
        return SimpleNamespace(stdout=out, stderr=err, rows=rows)

    return run_command


@pytest.fixture
def stored():
    """All that a workspace's database holds."""

    def dump(workspace):
        with closing(sqlite3.connect(workspace.folder / "seedbed.db")) as connection:
            return list(connection.iterdump())

    return dump


@pytest.fixture
def parses(monkeypatch):
    """The texts that are parsed from here on."""
    from seedbed.bootstrap.corpus.analyser import Analyser

    texts, analyse_all = [], Analyser.analyse_all

    def spy(self, documents, *more):
        texts.extend(document.text for document in documents)
        return analyse_all(self, documents, *more)

    monkeypatch.setattr(Analyser, "analyse_all", spy)
    return texts
