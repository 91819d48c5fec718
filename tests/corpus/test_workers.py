"""Parsing in several processes."""

import shutil

import psutil
import pytest

from seedbed import Document, SeedbedError
from seedbed.bootstrap.batches import shares
from seedbed.bootstrap.corpus import analyser as analysing
from seedbed.bootstrap.corpus.workers import CHUNKS_A_WORKER, in_order


def test_shares_keep_the_order_and_weigh_alike():
    assert shares([3, 3, 3, 3, 6, 6], 4, int) == [[3, 3], [3, 3], [6], [6]]
    assert shares([100, 0, 1], 4, int) == [[100], [0, 1]]
    assert shares([0, 0], 1, int) == [[0, 0]]
    assert shares([], 4, int) == []


def test_a_slow_reader_holds_back_the_workers():
    submitted = []

    class Echo:
        def count(self):
            return 2

        def submit(self, texts):
            submitted.append(texts)
            return texts

        def result(self, future):
            return future

    for read, result in enumerate(in_order(Echo(), range(50))):
        assert result == read
        assert len(submitted) - read <= 2 * CHUNKS_A_WORKER
    assert len(submitted) == 50


def test_processes_agree_with_this_one_open_no_port_and_end(monkeypatch):
    def ports():
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        return {connection.laddr for process in processes for connection in process.net_connections()}

    monkeypatch.setattr(analysing, "WORTH_SHARING", 10)
    documents = [Document(str(n), f"Acme hired {n} clerks. They left in May.") for n in range(12)]
    analyser, before, read, workers = analysing.Analyser(), ports(), [], set()
    for chunk, corpus in analyser.analyse_all(documents):
        assert ports() <= before
        workers |= {child for child in psutil.Process().children() if "serve()" in str(child.cmdline())}
        here = analyser.analyse([document.text for document in chunk]).arrays()
        assert {k: v.tolist() for k, v in corpus.arrays().items()} == {k: v.tolist() for k, v in here.items()}
        read.append(chunk)
    assert len(read) == 4
    assert [document for chunk in read for document in chunk] == documents
    assert not any(worker.is_running() for worker in workers)


def test_a_workers_error_reaches_the_caller(monkeypatch, tmp_path):
    monkeypatch.setattr(analysing, "WORTH_SHARING", 0)
    model = shutil.copytree(analysing.Analyser().model, tmp_path / "model")
    config = model / "config.cfg"
    config.write_text(config.read_text().replace('disabled = ["senter"]', 'disabled = ["parser"]'))
    with pytest.raises(SeedbedError, match="with a tagger and a parser"):
        list(analysing.Analyser(str(model)).analyse_all([Document("a", "One."), Document("b", "Two.")]))
