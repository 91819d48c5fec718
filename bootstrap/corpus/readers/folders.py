"""From the paths that a user gave to the files under them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers.file import File, Unreadable, load
from seedbed.bootstrap.corpus.readers.formats import read_file
from seedbed.bootstrap.errors import SeedbedError


def read(
    paths: Iterable[str | Path], *, text_column: str | None = None, id_column: str | None = None
) -> Iterator[Document | Notice]:
    """The documents in these files and folders, in a fixed order, and notices of what was not read."""
    roots = [Path(path) for path in paths]
    for root in roots:
        if not root.exists():
            raise SeedbedError(f"{root}: no such file or folder. Check the name.")
    return _read(roots, text_column, id_column)


def _read(roots: list[Path], text_column: str | None, id_column: str | None) -> Iterator[Document | Notice]:
    seen: set[Path] = set()
    for root in roots:
        for path in _walk(root):
            source = path.resolve()
            if source in seen:
                continue
            seen.add(source)
            id = path.name if path == root else path.relative_to(root).as_posix()
            try:
                file = File(id, str(source), path.name, load(path), text_column, id_column)
                yield from read_file(file, named=path == root)
            except Unreadable as error:
                yield Notice(str(source), str(error), failed=True)


def _walk(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for child in sorted(path.iterdir()):
        if not child.name.startswith((".", "~$")) and not (child / "seedbed.db").exists():
            yield from _walk(child)
