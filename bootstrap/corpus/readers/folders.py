"""From the paths that a user gave to the files under them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers.file import File, is_clutter, load, storable
from seedbed.bootstrap.corpus.readers.formats import check_size_for, has_reader, read_file
from seedbed.bootstrap.corpus.readers.limits import Unreadable
from seedbed.bootstrap.errors import SeedbedError


def read(
    paths: Iterable[str | Path], *, text_column: str | None = None, id_column: str | None = None
) -> Iterator[Document | Notice]:
    """The documents in these files and folders, in a fixed order, and notices of what was not read."""
    roots = [Path(path) for path in paths]
    for root in roots:
        if not root.exists():
            raise SeedbedError(f"{root}: no such file or folder. Check the name.")
    walk = _Walk(text_column, id_column)
    return (found for root in roots for found in walk.visit(root, root))


@dataclass
class _Walk:
    text_column: str | None
    id_column: str | None
    seen: set[Path] = field(default_factory=set)

    def visit(self, path: Path, root: Path) -> Iterator[Document | Notice]:
        try:
            source = path.resolve(strict=True)
            if source not in self.seen:
                self.seen.add(source)
                yield from self._folder(path, root) if path.is_dir() else self._file(path, root, source)
        except OSError:
            message = "cannot be opened. Check its permissions, and that it is not a broken link."
            yield Notice(storable(str(path.absolute())), message, failed=True)

    def _folder(self, path: Path, root: Path) -> Iterator[Document | Notice]:
        names = sorted(child.name for child in path.iterdir())
        if path == root or "seedbed.db" not in names:
            for name in names:
                if not is_clutter(name):
                    yield from self.visit(path / name, root)

    def _file(self, path: Path, root: Path, source: Path) -> Iterator[Document | Notice]:
        named = path == root
        id = path.name if named else path.relative_to(root).as_posix()
        file = File(id, str(source), path.name, b"", self.text_column, self.id_column)
        try:
            if has_reader(path.name) and (named or path.is_file()):  # reading a stray pipe would never end
                check_size_for(path.name, path.stat().st_size)
                file = replace(file, data=load(path))
        except Unreadable as error:
            yield file.notice(str(error), failed=True)
        else:
            yield from read_file(file, named=named)
