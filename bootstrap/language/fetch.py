"""Finds the spaCy model and WordNet on disk, and fetches them the first time.

Every route goes through a package registry or its maker's own downloader, so that it works behind
most firewalls.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.progress import Progress, silent

DEFAULT_MODEL = "en_core_web_sm"
MODEL_VERSIONS = "3.8.*"
DOWNLOAD_SECONDS = 90


def cache_folder() -> Path:
    return Path(os.environ.get("SEEDBED_CACHE") or user_cache_path("seedbed", appauthor=False))


def find_model(model: str, progress: Progress = silent) -> Path:
    """The folder of a model that is given as a folder, an installed package or one of Explosion's."""
    if Path(model, "config.cfg").is_file():
        return Path(model).resolve()
    if not model.isidentifier():
        raise SeedbedError(f"{model} is not a spaCy model: it has no config.cfg. Check --model.")
    installed = find_spec(model)
    cached = cache_folder() / "models" / model
    for package in (*((installed and installed.submodule_search_locations) or ()), cached):
        for config in Path(package).glob("*/config.cfg"):
            return config.parent
    progress(f"Fetching the spaCy model {model}", 0, None)
    with _scratch() as scratch:
        try:
            _from_conda_forge(f"spacy-model-{model} {MODEL_VERSIONS}", "noarch", scratch)
        except Exception as error:  # rattler's errors share no base class
            raise SeedbedError(
                f"The spaCy model {model} is not installed, and could not be fetched ({error}). "
                f"Run `python -m spacy download {model}`, or give a model's folder with --model."
            ) from error
        cached.parent.mkdir(exist_ok=True)
        with suppress(OSError):  # another process got there first
            (scratch / "site-packages" / model).rename(cached)
    return next(cached.glob("*/config.cfg")).parent


@contextmanager
def wordnet_files(progress: Progress = silent) -> Iterator[Path]:
    """A private folder with WordNet's database files. NLTK refuses files that others can write."""
    for route in (_copy_installed, _download_with_nltk, _download_with_apt, _download_nltk_data):
        progress("Fetching WordNet", 0, None)
        with _scratch() as scratch:
            try:
                route(scratch)
            except Exception:  # each route fails in its own ways, and the next may work
                continue
            for archive in scratch.rglob("wordnet.zip"):
                shutil.unpack_archive(archive, scratch)
            for nouns in sorted(scratch.rglob("wordnet/data.noun")):
                for path in (nouns.parent, *nouns.parent.iterdir()):
                    path.chmod(0o700)
                yield nouns.parent
                return
    raise SeedbedError(
        "WordNet is not installed, and could not be fetched. Run `python -m nltk.downloader wordnet` "
        "where the internet can be reached, and point NLTK_DATA at the folder that it fills."
    )


def _copy_installed(scratch: Path) -> None:
    import nltk.data

    for folder in (*(Path(root, "corpora") for root in nltk.data.path), Path("/usr/share")):
        if (folder / "wordnet" / "data.noun").is_file():
            shutil.copytree(folder / "wordnet", scratch / "wordnet")
            return
        if (folder / "wordnet.zip").is_file():
            shutil.copy(folder / "wordnet.zip", scratch)
            return


def _download_with_nltk(scratch: Path) -> None:
    _run(scratch, sys.executable, "-m", "nltk.downloader", "--exit-on-error", "--dir", scratch, "wordnet")


def _download_with_apt(scratch: Path) -> None:
    _run(scratch, "apt-get", "download", "wordnet-base")
    _run(scratch, "dpkg", "--extract", next(scratch.glob("*.deb")), scratch)


def _download_nltk_data(scratch: Path) -> None:
    """The last resort, since it is all of NLTK's data. Data is the same on every platform."""
    _from_conda_forge("nltk_data", "linux-64", scratch)


def _from_conda_forge(spec: str, platform: str, folder: Path) -> None:
    """In a thread of its own, since a notebook's thread has an event loop running already."""
    import asyncio
    from multiprocessing.pool import ThreadPool

    with ThreadPool(1) as pool:
        pool.apply(asyncio.run, [_download_package(spec, platform, folder)])


async def _download_package(spec: str, platform: str, folder: Path) -> None:
    from rattler import Client, Gateway, Subdir, package_streaming

    found = await Gateway().query(["conda-forge"], [Subdir(platform)], [spec], recursive=False)
    records = [record for channel in found for record in channel]
    if not records:
        raise LookupError("conda-forge has no such package")
    newest = max(records, key=lambda record: record.version)
    await package_streaming.download_and_extract(Client(), newest.url, folder, newest.sha256)


def _run(folder: Path, *command: str | Path) -> None:
    """In another process, since a download can hang for ever behind a firewall."""
    subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"NLTK_DATA": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=DOWNLOAD_SECONDS,
        check=True,
    )


@contextmanager
def _scratch() -> Iterator[Path]:
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=cache_folder(), ignore_cleanup_errors=True) as folder:
        yield Path(folder)
