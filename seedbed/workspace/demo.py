"""Filling a workspace with the bundled demo."""

from seedbed.bootstrap.corpus.intake import gather_documents, take_in
from seedbed.bootstrap.errors import SeedbedError
from seedbed.db.runs import Run
from seedbed.seeds import DEMO_CORPUS, DEMO_SEEDS
from seedbed.workspace.collecting import Collecting
from seedbed.workspace.learning import Learning


class Demo(Collecting, Learning):
    def start_demo(self) -> Run:
        """Adds the invented news and learns from the demo's seeds. It never mixes them with a user's text."""
        news = take_in(gather_documents([DEMO_CORPUS])).added
        if self.exists and {found.digest for found in self.documents()} - {item.digest for item in news}:
            raise SeedbedError(f"{self.folder} holds other documents. Give the demo a new folder with -w.")
        self.add(*news)
        return self.learn(DEMO_SEEDS)
