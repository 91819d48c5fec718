"""Keeps analysed documents on disk, by their content. All of it can be made again from the texts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from seedbed.bootstrap.arrays import delete_arrays, load_arrays, save_arrays
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Corpus, gather
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.progress import Progress, silent

Fetch = Callable[[list[str]], Sequence[Document]]
"""Returns a document for each digest."""


class Shards:
    """A shard is saved as soon as it is parsed. In the end they merge into one, which maps at once."""

    def __init__(self, folder: Path, analyser: Analyser) -> None:
        self.folder = folder
        self.analyser = analyser
        self.edition = _name([str(analyser.versions), *analyser.fingerprint])
        self.lock = FileLock(folder.with_suffix(".lock"))

    def corpus(self, digests: list[str], fetch: Fetch, progress: Progress = silent) -> Corpus:
        """The corpus of these documents. Those that no shard holds are parsed."""
        if whole := _load(self._path(digests)):
            return whole
        with self.rebuilt(digests, fetch, progress) as corpus:
            return corpus

    @contextmanager
    def rebuilt(self, digests: list[str], fetch: Fetch, progress: Progress = silent) -> Iterator[Corpus]:
        """The old shards go only after the block, in which a caller can switch readers to the new one."""
        with self.lock:
            path = self._path(digests)
            if not _load(path):
                delete_arrays(path)
                self._build(digests, fetch, progress)
            yield Corpus.from_arrays(load_arrays(path))
            for other in self.folder.iterdir():
                if other != path:
                    delete_arrays(other)

    def _build(self, digests: list[str], fetch: Fetch, progress: Progress) -> None:
        shards = [shard for path in sorted(self.folder.glob(f"{self.edition}-*")) if (shard := _load(path))]
        held = {digest for shard in shards for digest in shard.digests}
        missing = fetch([digest for digest in digests if digest not in held])
        for _, parsed in self.analyser.analyse_all(missing, progress):
            path = self._path(parsed.digests)
            delete_arrays(path)  # only a damaged shard can be there
            save_arrays(path, parsed.arrays())
            shards.append(Corpus.from_arrays(load_arrays(path)))
        save_arrays(self._path(digests), gather(shards, digests).arrays())

    def _path(self, digests: list[str]) -> Path:
        return self.folder / f"{self.edition}-{_name(digests)}"


def _load(path: Path) -> Corpus | None:
    """None if the shard is missing, or any of its files is missing or cut short."""
    try:
        return Corpus.from_arrays(load_arrays(path))
    except (OSError, EOFError, KeyError, TypeError, ValueError):
        return None


def _name(parts: list[str]) -> str:
    return sha256(" ".join(parts).encode()).hexdigest()[:16]
