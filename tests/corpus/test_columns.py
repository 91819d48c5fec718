"""Merging, storing and indexing the columns."""

import numpy as np
import psutil
import pytest

from seedbed.bootstrap.arrays import among, distinct, load_arrays, save_arrays
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import STRING_COLUMNS, gather
from seedbed.bootstrap.corpus.document import digest_of
from seedbed.bootstrap.corpus.postings import SCANS_A_SORT, Postings

TEXTS = [
    "Acme hired Roe. She left.",
    " ",
    "Zinc fell.",
    "Bees sting.\n\nOwls hunt mice.",
    "Hi",
    "Roe sued Acme.",
]


def spelled_out(corpus):
    columns = {name: array.tolist() for name, array in corpus.arrays().items() if name != "strings"}
    return columns | {name: corpus.texts(getattr(corpus, name)) for name in STRING_COLUMNS}


@pytest.mark.parametrize("order", [[0, 1, 2, 3, 4, 5], [5, 1, 3, 0], [2, 4, 3], [1]])
def test_gathered_documents_are_as_if_analysed_together(order):
    analyse, texts = Analyser().analyse, [TEXTS[number] for number in order]
    whole, expected = (
        gather([analyse(TEXTS[:3]), analyse(TEXTS[2:])], list(map(digest_of, texts))),
        analyse(texts),
    )
    assert spelled_out(whole) == spelled_out(expected)
    assert [a.dtype for a in whole.arrays().values()] == [a.dtype for a in expected.arrays().values()]


def test_small_shards_hold_no_file_open(tmp_path):
    save_arrays(tmp_path / "shard", {"column": np.arange(50_000)})
    before = psutil.Process().open_files()
    loaded = load_arrays(tmp_path / "shard")
    assert psutil.Process().open_files() == before
    assert loaded["column"][-1] == 49_999


def test_postings_find_the_same_before_and_after_they_sort():
    random = np.random.default_rng(0)
    column = random.integers(0, 40, 500).astype(np.int32)
    postings = Postings(column)
    for _ in range(4 * SCANS_A_SORT):
        values = distinct(random.integers(0, 50, random.integers(0, 9)))
        assert postings.find(values).tolist() == np.flatnonzero(np.isin(column, values)).tolist()
        assert among(column, values).tolist() == np.isin(column, values).tolist()
