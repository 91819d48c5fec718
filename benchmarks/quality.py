"""Scores a method against known answers, before and during a simulated review. README.md has the method."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ablations import PARTS, without
from tasks import PairTask, RoleTask, parsed

from seedbed import Verdict, Workspace
from seedbed.bootstrap.learners.methods import DEFAULT_METHOD, METHODS
from seedbed.bootstrap.scenarios.seed_file import read_seeds
from seedbed.workspace.cards import Card

CARDS_A_ROUND = 10


def read_options() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    option = parser.add_argument
    option("data", type=Path, help="a folder with learn.jsonl, learn.gold.jsonl and seeds.toml")
    option("--work", type=Path, required=True, help="a folder for the parses, which later runs reuse")
    option("--seeds", default="seeds.toml", help="another seed file, from the data folder")
    option("--method", choices=METHODS, default=DEFAULT_METHOD)
    option("--cards", type=int, default=0, help="how many to review")
    option("--every", type=int, default=20, help="cards between scores")
    option("--slips", type=float, default=0, help="the share of verdicts and marks to get wrong")
    option("--without", nargs="+", choices=PARTS, default=[], metavar="PART", help=", ".join(PARTS))
    option("--keep", type=Path, help="a new folder to leave the workspace in")
    return parser.parse_args()


def verdict_on(card: Card, task: RoleTask | PairTask, slips: float) -> Verdict:
    """Accepts a card if half of its examples are right."""
    draw = Random(card.id).random
    right = {name: task.is_right(hit) for name, hit in card.examples.items()}
    accepts = (2 * sum(right.values()) >= len(right)) != (draw() < slips)
    marks = {
        name: right[name] != (draw() < slips)
        for name, hit in card.examples.items()
        if hit.document.id not in task.unmarked
    }
    return Verdict(card=card.id, verdict="accept" if accepts else "reject", examples=marks)


def print_scores(workspace: Workspace, task: RoleTask | PairTask, cards: int, *, reviewed: bool) -> None:
    base, signed = workspace.base(unreviewed=True), workspace.base()
    precision, recall, f1 = task.figures(base, reviewed=reviewed)
    line = f"{cards:>4} cards: P {precision:.1f} R {recall:.1f} F1 {f1:.1f} from {len(base.rules)} patterns"
    if reviewed:
        line += f"; F1 {task.figures(signed, reviewed=True).f1:.1f} from {len(signed.rules)} validated"
    if isinstance(task, RoleTask):
        line += f"; documents' AP {task.ranking(workspace):.1f}"
    print(line, flush=True)


def measure(options: Namespace, folder: Path) -> None:
    added = parsed(options.data / "learn.jsonl", options.work)
    workspace = Workspace(shutil.copytree(added.folder, folder))
    seeds = read_seeds(options.data / options.seeds, added.analyser().labels)
    kind = PairTask if any(scenario.pairs for scenario in seeds.scenarios.values()) else RoleTask
    task = kind(options.data, seeds, options.work)
    workspace.learn(seeds, method=options.method)
    print_scores(workspace, task, 0, reviewed=False)
    if options.cards and task.unmarked:
        print("On the documents that get no marks:")
        print_scores(workspace, task, 0, reviewed=True)
    judged = 0
    while judged < options.cards and (cards := workspace.queue(min(CARDS_A_ROUND, options.cards - judged))):
        workspace.judge([verdict_on(card, task, options.slips) for card in cards])
        workspace.learn_again()
        judged += len(cards)
        if judged % options.every < len(cards) or judged == options.cards:
            print_scores(workspace, task, judged, reviewed=True)


if __name__ == "__main__":
    options = read_options()
    with TemporaryDirectory() as scratch, without(options.without):
        measure(options, options.keep or Path(scratch) / "workspace")
