import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from seedbed import SeedbedError
from seedbed.bootstrap.language import fetch


@pytest.fixture
def downloads(monkeypatch, tmp_path):
    """An empty cache, and a registry that has just the model en_toy."""
    asked = []

    async def download(spec, platform, folder):
        asked.append(spec)
        if not spec.startswith("spacy-model-en_toy "):
            raise LookupError("no such package")
        (model := folder / "site-packages" / "en_toy" / "en_toy-1.0").mkdir(parents=True)
        (model / "config.cfg").touch()

    monkeypatch.setenv("SEEDBED_CACHE", str(tmp_path))
    monkeypatch.setattr(fetch, "_download_package", download)
    return asked


def test_a_model_is_fetched_once_even_from_a_notebook(downloads, tmp_path):
    async def cell():
        return fetch.find_model("en_toy")

    with ThreadPoolExecutor(1) as notebook:  # this thread may have the browser tests' loop
        found = notebook.submit(asyncio.run, cell()).result()
    assert found == fetch.find_model("en_toy") == tmp_path / "models" / "en_toy" / "en_toy-1.0"
    assert len(downloads) == 1


def test_a_failed_fetch_names_the_way_out_and_leaves_nothing(downloads, tmp_path):
    with pytest.raises(SeedbedError, match="spacy download en_other"):
        fetch.find_model("en_other")
    assert list(tmp_path.iterdir()) == []
