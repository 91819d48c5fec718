"""`--cluster`, on a real scheduler."""

import json
import os
import shutil
import socket
import sys
import threading
from importlib.resources import files

import pytest

from seedbed import Document, SeedbedError, Workspace
from seedbed.bootstrap.corpus import analyser as analysing
from seedbed.bootstrap.corpus import cluster as clustering
from seedbed.bootstrap.corpus.analyser import Analyser

NEWS_FILE = files("seedbed.seeds.demo") / "news.jsonl"
NEWS = [Document(**json.loads(line)) for line in NEWS_FILE.read_bytes().splitlines()]


def columns(corpus):
    return {name: array.tolist() for name, array in corpus.arrays().items()}


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(analysing, "WORTH_SHARING", 0)
    monkeypatch.setattr(analysing, "CHUNK_CHARACTERS", 4000)


@pytest.fixture(scope="class")
def worker(cluster):
    [started] = cluster.add_workers(1)
    yield started
    cluster.kill(started)


@pytest.mark.usefixtures("worker")
class TestWithWorkers:
    def test_a_worker_dies_midway_and_nothing_changes(self, cluster, small_chunks, tmp_path, learned_demo):
        [doomed] = cluster.add_workers(1)
        pids, lost = cluster.client.run(os.getpid), []

        def kill_when_busy(step, done, total):
            busy = {pids[address] for address, tasks in cluster.client.processing().items() if tasks}
            if done and not lost and doomed.pid in busy:
                lost.append(done)
                cluster.kill(doomed)

        workspace = Workspace(tmp_path / "workspace", progress=kill_when_busy)
        workspace.add(*NEWS, cluster=cluster.address)
        assert 0 < lost[0] < len(NEWS)
        assert columns(workspace.corpus()) == columns(learned_demo.corpus())

    def test_extract_prints_the_same_facts_in_the_same_order(self, cluster, demo, cli, tmp_path):
        from seedbed import extract

        demo.export(base := tmp_path / "base.json")
        there = cli("extract", base, NEWS_FILE, "--cluster", cluster.address, "--format", "jsonl")
        assert there.rows == [
            json.loads(json.dumps(fact.as_json())) for fact in extract(base, str(NEWS_FILE))
        ]
        assert there.rows

    def test_workers_use_their_own_copy_of_a_model_that_lies_elsewhere(self, cluster, tmp_path):
        analyser = Analyser(str(shutil.copytree(Analyser().model, tmp_path / "model"))).on(cluster.address)
        assert analyser.fingerprint and analyser.versions
        shutil.rmtree(tmp_path / "model")
        [(_, corpus)] = analyser.analyse_all(NEWS[:3])
        assert columns(corpus) == columns(Analyser().analyse([document.text for document in NEWS[:3]]))

    def test_another_model_of_the_same_name_is_refused(self, cluster):
        analyser = Analyser().on(cluster.address)
        analyser.fingerprint = ["retrained"]
        with pytest.raises(SeedbedError, match=r"worker .* has the model en_core_web_sm.*retrained"):
            list(analyser.analyse_all(NEWS[:3]))


def test_another_version_of_seedbed_is_refused(cluster, write):
    metadata = write("old/seedbed-0.0.1.dist-info/METADATA", "Name: seedbed\nVersion: 0.0.1\n")
    path = os.pathsep.join(filter(None, [str(metadata.parents[1]), os.environ.get("PYTHONPATH")]))
    [old] = cluster.add_workers(1, PYTHONPATH=path)
    try:
        with pytest.raises(SeedbedError, match=r"worker at tcp://127.0.0.1:\d+ has Seedbed 0.0.1"):
            list(Analyser().on(cluster.address).analyse_all(NEWS[:3]))
    finally:
        cluster.kill(old)


def test_a_cluster_with_no_workers_says_so(cluster, monkeypatch):
    monkeypatch.setattr(clustering, "SECONDS_WITHOUT_WORKERS", 0)
    with pytest.raises(SeedbedError, match="has no workers"):
        list(Analyser().on(cluster.address).analyse_all(NEWS[:3]))


def test_an_address_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(clustering, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(SeedbedError, match=f"No Dask scheduler answers at {address}"):
            list(Analyser().on(address).analyse_all(NEWS[:3]))


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:0", "127.0.0.1:port"])
def test_a_malformed_address_is_named_and_leaves_no_client_behind(address):
    before = set(threading.enumerate())
    with pytest.raises(SeedbedError, match=f"No Dask scheduler answers at {address}"):
        list(Analyser().on(address).analyse_all(NEWS[:3]))
    assert "IO loop" not in [thread.name for thread in set(threading.enumerate()) - before]


def test_the_missing_extra_is_named(cluster, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SeedbedError, match=r"seedbed\[cluster\]"):
        list(Analyser().on(cluster.address).analyse_all(NEWS[:3]))


def test_a_lost_scheduler_is_named(cluster, monkeypatch):
    """Last, since it takes the scheduler down."""
    monkeypatch.setattr(clustering, "CONNECT_SECONDS", 2)

    def kill_when_waiting(step, done, total):
        if step.startswith("Waiting"):
            cluster.client.close()
            cluster.scheduler.kill()

    with pytest.raises(SeedbedError, match="Lost the Dask scheduler"):
        list(Analyser().on(cluster.address).analyse_all(NEWS[:3], kill_when_waiting))
