"""The samples, workspaces and bases that the rows share. Each is made once, and kept in the work folder."""

import gzip
import json
import os
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from timing import Cost, run, seedbed

from seedbed.bootstrap.corpus.analyser import Analyser

PEERS = Path(__file__).parent / "peers"


class Bench:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        self.folder: Path = options.work.absolute()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.model = Analyser().model
        self._stock: dict[Path, Cost] = {}

    def given(self, option: str) -> Path:
        if not (path := getattr(self.options, option)):
            raise RuntimeError(f"it needs --{option.replace('_', '-')}")
        return path.absolute()

    def sample(self, words: int) -> Path:
        """The first documents of --text, until they hold so many words or run out."""
        source = self.given("text")
        path = self.folder / f"{source.name.partition('.')[0]}-{words}.jsonl"
        if not path.exists():
            kept = []
            with (gzip.open if source.suffix == ".gz" else open)(source, "rb") as lines:
                for line in lines:
                    kept.append(line)
                    if (words := words - len(json.loads(line)["text"].split())) <= 0:
                        break
            path.write_bytes(b"".join(kept))
        return path

    def stock(self, texts: Path) -> Cost:
        """Measured once a run."""
        if texts not in self._stock:
            self._stock[texts] = run(sys.executable, PEERS / "stock_spacy.py", self.model, texts)
        return self._stock[texts]

    def added(self, texts: Path, *, afresh: bool = False) -> tuple[Path, Cost]:
        """A workspace that holds just these texts, and what `add` took to make it."""
        workspace = self._named("added", texts)
        return workspace, self._make(workspace, None, afresh, "add", texts)

    def learned(self, texts: Path, seeds: Path, *, afresh: bool = False) -> tuple[Path, Cost]:
        """The same after a first `learn`, and what that took."""
        workspace = self._named(f"learned-{seeds.stem}", texts)
        return workspace, self._make(workspace, self.added(texts)[0], afresh, "learn", seeds)

    def copy(self, workspace: Path, to: Path | None = None) -> Path:
        """One to change. Its arrays are links, since they are only ever replaced."""

        def link_or_copy(source: str, target: str) -> None:
            (os.link if source.endswith(".npy") else shutil.copy)(source, target)

        to = to or self.folder / "scratch"
        shutil.rmtree(to, ignore_errors=True)
        return shutil.copytree(workspace, to, copy_function=link_or_copy)

    def review(self, workspace: Path) -> tuple[Cost, Cost]:
        """What `queue` and `judge` take for ten verdicts, of which every third rejects."""
        queue = seedbed("queue", "--limit", 10, "--format", "jsonl", "-w", workspace)
        verdicts = [
            json.dumps({"card": json.loads(card)["id"], "verdict": "accept" if number % 3 else "reject"})
            for number, card in enumerate(queue.output.splitlines(), 1)
        ]
        (path := self.folder / "verdicts.jsonl").write_text("\n".join(verdicts))
        return queue, seedbed("judge", path, "-w", workspace)

    def _named(self, stage: str, texts: Path) -> Path:
        return self.folder / f"{stage}-{'' if texts.parent == self.folder else texts.parent.name}{texts.stem}"

    def _make(self, workspace: Path, origin: Path | None, afresh: bool, *command: object) -> Cost:
        record = workspace.with_suffix(".json")
        if afresh or not record.exists():
            record.unlink(missing_ok=True)
            shutil.rmtree(workspace, ignore_errors=True)
            if origin:
                self.copy(origin, workspace)
            record.write_text(json.dumps(seedbed(*command, "-w", workspace)))
        return Cost(*json.loads(record.read_text()))
