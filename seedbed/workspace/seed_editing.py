"""Changing the seed file that the command line reads too, so that neither overwrites the other unseen."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from filelock import FileLock

from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.learners.interface import Options
from seedbed.bootstrap.output import replacing
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Kind, Term
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.scenarios.keywords import is_sense
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_draft import Seed, SeedDraft, SeedKind
from seedbed.bootstrap.scenarios.seed_file import FILE_PREFIX, list_name, lists_in, parse_seeds
from seedbed.bootstrap.scenarios.seeding import Seeding
from seedbed.db.runs import Run
from seedbed.defaults import DATABASE_FILE
from seedbed.seeds import FOLDER as BUNDLED
from seedbed.workspace.browsing import uploaded
from seedbed.workspace.cards import Card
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
    _kept_seedings: tuple[object, dict[str, Seeding]] | None = None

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

    def add_role(self, card: Card, role: str) -> Card:
        """Gives the card's scenario a role that anything may fill, unless it has one of that name."""
        scenario = card.rule.scenario
        if role not in self.scenarios()[scenario].roles:
            with self.editing_seeds() as draft:
                draft.set_role(scenario, role)
        return replace(card, roles=self.scenarios()[scenario].roles)

    def learn_from_seed_file(self, *, method: str, options: Options | None = None) -> Run:
        """As the file is now, whoever changed it last."""
        path = self.seed_file().path
        return self.learn(path if path.exists() else None, method=method, options=options)

    def seed_counts(self, file: SeedFile, scenario: str, kind: SeedKind) -> list[tuple[Seed, int]]:
        """Each seed as it is written, with its matches in the corpus."""
        seeding = self._seeding(file, scenario)

        def count(seed: Seed) -> int:
            if not isinstance(seed, str):
                return len(seeding.pair_hits((seed[0].strip(), seed[1].strip())))
            vocabulary = Vocabulary(None, seeding.matcher.constraints.term_lists)
            if kind == "patterns":
                return len(seeding.matches(vocabulary.pattern(parse(seed))))
            is_class = kind == "keywords" and is_sense(seed)
            return len(
                seeding.hits.get(
                    vocabulary.term(Term(Kind.CLASS, seed)).text if is_class else seed.strip(), ()
                )
            )

        return [(seed, count(seed)) for seed in SeedDraft(file.text).seeds(scenario, kind)]

    def seed_reach(self, file: SeedFile, scenario: str) -> int:
        """The number of documents that any of a scenario's seeds matches."""
        return int((self._seeding(file, scenario).density > 0).sum())

    def read_upload(self, name: str, content: bytes) -> str:
        """A seed file's text, in whatever encoding it was saved."""
        with uploaded(name, content) as path:
            return read_text(path)

    def add_term_list(self, name: str, content: bytes, role: str) -> str:
        """Keeps a list's file beside the seed file, and returns the entry that gives it to a role."""
        with uploaded(name, content) as path:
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
        return [self.meaning(sense.synset) for sense in senses]

    def meaning(self, sense: str) -> Meaning:
        name = Vocabulary(None).term(Term(Kind.CLASS, sense)).text
        return Meaning(name, wordnet().words(name), wordnet().gloss(name))

    def _seeding(self, file: SeedFile, scenario: str) -> Seeding:
        """The last file's are kept, since a page asks for several counts of it."""
        key, kept = (file, self.corpus()), self._kept_seedings
        if kept is None or kept[0] != key:
            found = {each.scenario.name: each for each in self.seedings(self.read_seed_file(file))}
            kept = self._kept_seedings = key, found
        return kept[1][scenario]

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
