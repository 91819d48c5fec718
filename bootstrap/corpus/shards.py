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
from seedbed.bootstrap.output import writing_to
from seedbed.bootstrap.progress import Progress, silent

type Fetch = Callable[[list[str]], Sequence[Document]]
"""Returns a document for each digest."""


class Shards:
    """A shard is saved as soon as it is parsed. In the end they merge into one, which maps at once."""

    def __init__(self, folder: Path, analyser: Analyser) -> None:
        self.folder = folder
        self.analyser = analyser
        self.edition = _name([str(analyser.versions), *analyser.fingerprint])
        self.lock = FileLock(folder.with_suffix(".lock"))

    def stored(self, digests: list[str]) -> Corpus | None:
        """The corpus of these documents, if it lies ready."""
        return _load(self._path(digests))

    def corpus(self, digests: list[str], fetch: Fetch, progress: Progress = silent) -> Corpus:
        """The corpus of these documents. Those that no shard holds are parsed."""
        if whole := self.stored(digests):
            return whole
        with self.rebuilt(digests, fetch, progress):
            return Corpus.from_arrays(load_arrays(self._path(digests)))

    @contextmanager
    def rebuilt(self, digests: list[str], fetch: Fetch, progress: Progress = silent) -> Iterator[None]:
        """The old shards go only after the block, in which a caller can switch readers to the new one."""
        with writing_to(self.folder), self.lock:
            if digests and not self.stored(digests):
                self._build(digests, fetch, progress)
            yield
            for other in self.folder.glob("*"):
                if other != self._path(digests):
                    delete_arrays(other)

    def _build(self, digests: list[str], fetch: Fetch, progress: Progress) -> None:
        shards = [shard for path in sorted(self.folder.glob(f"{self.edition}-*")) if (shard := _load(path))]
        held = {digest for shard in shards for digest in shard.digests}
        missing = fetch([digest for digest in digests if digest not in held])
        shards += (self._save(parsed) for _, parsed in self.analyser.analyse_all(missing, progress))
        if not self.stored(digests):
            self._save(gather(shards, digests))

    def _save(self, corpus: Corpus) -> Corpus:
        """Returns it as read back from the disk."""
        path = self._path(corpus.digests)
        delete_arrays(path)  # only a damaged shard can be there
        save_arrays(path, corpus.arrays())
        if saved := _load(path):
            return saved
        raise OSError("a file was cut short")  # NumPy does not always notice a full disk

    def _path(self, digests: list[str]) -> Path:
        return self.folder / f"{self.edition}-{_name(digests)}"


def _load(path: Path) -> Corpus | None:
    """None if the shard is missing, or any of its files is missing or cut short."""
    try:
        return Corpus.from_arrays(load_arrays(path))
    except OSError, EOFError, KeyError, TypeError, ValueError:
        return None


def _name(parts: list[str]) -> str:
    return sha256(" ".join(parts).encode()).hexdigest()[:16]
