"""Several real processes on one workspace."""

import json
import multiprocessing

import pytest

from seedbed import Verdict, Workspace
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.learners import methods

LEARN = ["learn", "--method", "exdisco"]


def succeed(*commands):
    for status, said in [command.finish() for command in commands]:
        assert status == 0, said


def test_eight_reviewers_lose_nothing_while_add_and_learn_run(fresh, start):
    folder, together = fresh(), multiprocessing.Barrier(10)
    lines = (folder / "verdicts.jsonl").read_text().splitlines()

    def review(name):
        workspace = Workspace(reviewer=name)
        together.wait()
        for number in range(25):
            workspace.judge([Verdict(card=json.loads(lines[0])["card"], verdict="note", comment=str(number))])
        workspace.cards()

    names = [f"reviewer {number}" for number in range(8)]
    succeed(
        *(
            start(folder, "judge", "verdicts.jsonl", "--reviewer", n, first=lambda n=n: review(n))
            for n in names
        ),
        start(folder, "add", "more", first=together.wait),
        start(folder, *LEARN, first=together.wait),
    )
    workspace = Workspace(folder / "seedbed-workspace")
    for name in names:
        said = [entry.comment or entry.kind for entry in workspace.verdicts() if entry.reviewer == name]
        assert said == [*map(str, range(25)), *["accept"] * len(lines)]
    assert (len(workspace.documents()), len(workspace.runs())) == (16, 2)


@pytest.mark.parametrize(
    ("command", "owner", "slow_part"), [(["add", "more"], Analyser, "analyse_all"), (LEARN, methods, "learn")]
)
def test_a_reviewer_does_not_wait_for_long_work_and_is_not_overruled_by_it(
    fresh, start, command, owner, slow_part
):
    folder, meeting = fresh(), multiprocessing.Barrier(2, timeout=60)
    work = getattr(owner, slow_part)

    def held_up(*arguments):
        meeting.wait()
        meeting.wait()
        return work(*arguments)

    running = start(folder, *command, first=lambda: setattr(owner, slow_part, held_up))
    meeting.wait()
    workspace = Workspace(folder / "seedbed-workspace")
    card = next(card for card in workspace.cards() if card.rule.standing == "seed")
    workspace.reject(card.id)
    meeting.wait()
    succeed(running)
    assert card.pattern not in {rule.pattern for rule in workspace.base(unreviewed=True).rules}


def test_several_processes_make_one_workspace_at_once(fresh, start):
    folder, together = fresh(), multiprocessing.Barrier(4)
    files = sorted((folder / "more").iterdir())[:4]
    succeed(*(start(folder, "add", str(file), "-w", "new", first=together.wait) for file in files))
    assert Workspace(folder / "new").search("board").total == 4
