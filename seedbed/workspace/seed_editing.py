"""Changing the seed file that the command line reads too, so that neither overwrites the other unseen."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.output import replacing
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_draft import SeedDraft
from seedbed.bootstrap.scenarios.seed_file import FILE_PREFIX, list_name, lists_in, parse_seeds
from seedbed.defaults import DATABASE_FILE
from seedbed.seeds import FOLDER as BUNDLED
from seedbed.workspace.learning import Learning


@dataclass(frozen=True)
class SeedFile:
    """The file as someone saw it. If it is not there yet, the text that it will start with."""

    path: Path
    text: str


@dataclass(frozen=True)
class Meaning:
    sense: str
    """A keyword, such as `fire.v.04`."""
    words: list[str]
    definition: str


class SeedEditing(Learning):
    def seed_file(self) -> SeedFile:
        """That of the seeds in force. If it is gone, or not ours to change, one in the workspace."""
        seeds = self.seeds() if self.exists else None
        if seeds and self._may_change(path := Path(seeds.source)):
            return SeedFile(path, read_text(path))
        names = (self.folder / f"seeds{f'-{number}' * (number > 1)}.toml" for number in count(1))
        text = seeds.toml if seeds else ""
        path = next(p for p in names if not p.exists() or not seeds or read_text(p) == text)
        return SeedFile(path, read_text(path) if path.exists() else text)

    def read_seed_file(self, file: SeedFile) -> Seeds:
        return self._parsed(file, file.text)

    def write_seed_file(self, seen: SeedFile, text: str) -> None:
        """Checks the text, writes it and puts it in force, unless the file has changed since it was seen."""
        self.create()
        with FileLock(self.folder / "seeds.lock"):
            if self.seed_file() != seen:
                raise SeedbedError(
                    f"{seen.path} was changed elsewhere, so your change was not saved. "
                    "Look over the file as it is now, and make the change again."
                )
            seeds = self._parsed(seen, text)
            if not seen.path.exists() and seeds.term_lists:
                seeds = self._parsed(seen, self._with_own_lists(seen, seeds))
            with replacing(seen.path) as draft:
                draft.write_bytes(seeds.toml.encode())
            self.save_seeds(seeds)

    @contextmanager
    def editing_seeds(self, seen: SeedFile | None = None) -> Iterator[SeedDraft]:
        """Writes the draft when the block ends."""
        seen = seen or self.seed_file()
        if seen.text.strip():
            self.read_seed_file(seen)
        draft = SeedDraft(seen.text)
        yield draft
        self.write_seed_file(seen, str(draft))

    def add_term_list(self, name: str, content: bytes, role: str) -> str:
        """Keeps a list's file beside the seed file, and returns the entry that gives it to a role."""
        with TemporaryDirectory() as folder:
            (path := Path(folder, Path(name).name)).write_bytes(content)
            terms = lists_in(path.parent)(path.name, role)
        return FILE_PREFIX + _save_list(self.seed_file().path.parent, path.stem, terms)

    def ready_made_scenarios(self) -> dict[str, str]:
        """The text of each bundled seed file, by name."""
        return {path.stem: read_text(path) for path in sorted(BUNDLED.glob("*.toml"))}

    def meanings(self, word: str) -> list[Meaning]:
        """WordNet's senses of a verb or noun, commonest first."""
        self.analyser()  # which fetches WordNet if need be
        senses = [sense for pos in "vn" for sense in wordnet().senses(word.strip(), pos)]
        senses.sort(key=lambda sense: -sense.count)
        return [Meaning(s.synset, wordnet().words(s.synset), wordnet().gloss(s.synset)) for s in senses]

    def _may_change(self, path: Path) -> bool:
        """A copy of a workspace leaves the original's file alone."""
        if not path.is_file() or not os.access(path, os.W_OK) or path.is_relative_to(BUNDLED.resolve()):
            return False
        return path.parent.samefile(self.folder) or not path.with_name(DATABASE_FILE).exists()

    def _parsed(self, file: SeedFile, text: str) -> Seeds:
        def load(name: str, role: str) -> TermList:
            path = file.path.parent / name
            # A colleague with the workbench's address is not to read just any file of this machine.
            is_near = path.resolve().is_relative_to(file.path.parent.resolve())
            if not is_near and name not in file.text:
                raise SeedbedError(f"{name} lies outside the seed file's folder. Upload it, or put it there.")
            stored = self.term_lists() if self.exists and not file.path.exists() else {}
            return (
                stored[list_name(name)]
                if list_name(name) in stored
                else lists_in(file.path.parent)(name, role)
            )

        return parse_seeds(text, str(file.path.resolve()), self.analyser().labels, load)

    def _with_own_lists(self, file: SeedFile, seeds: Seeds) -> str:
        """The seeds are moving into the workspace, so their term lists come too."""
        draft = SeedDraft(seeds.toml)
        draft.move_lists(
            lambda old: _save_list(file.path.parent, list_name(old), seeds.term_lists[list_name(old)])
        )
        return str(draft)


def _save_list(folder: Path, name: str, terms: TermList) -> str:
    """Never over another list. Returns its path from the folder."""
    text = "".join(f"{term}\t{preferred}".rstrip() + "\n" for term, preferred in terms.items())
    files = (f"lists{f'-{number}' * (number > 1)}/{name}.txt" for number in count(1))
    file = next(f for f in files if not (folder / f).exists() or read_text(folder / f) == text)
    with replacing(folder / file) as draft:
        draft.write_bytes(text.encode())
    return file
