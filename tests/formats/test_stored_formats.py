"""A workspace and a base of each format. Add a folder for a new one, and never change an old one."""

import shutil
from pathlib import Path

import pytest

from seedbed import Document, Workspace, extract
from seedbed.bootstrap.extraction.base_schema import VERSION
from seedbed.db.database import FORMAT

HERE = Path(__file__).parent
NEW = Document(
    "new",
    "Hooli Inc. appointed Anna White as chairman. The board hired Robert Taylor. "
    "The board hired Karen Hill. The board fired James Moore.",
)


def names(base):
    return {filler.name for fact in extract(base, NEW) for found in fact.roles.values() for filler in found}


def test_the_present_formats_are_stored():
    assert (HERE / str(VERSION) / "base.json").is_file()
    assert (HERE / str(int(FORMAT)) / "seedbed.db").is_file()


@pytest.mark.parametrize("base", sorted(HERE.glob("*/base.json")), ids=lambda path: path.parent.name)
def test_a_stored_base_extracts_what_it_did(base):
    """Its term list calls a chairman a chair, and its gate keeps Taylor out."""
    assert names(base) == {"Anna White", "chair", "Karen Hill"}


@pytest.mark.parametrize("database", sorted(HERE.glob("*/seedbed.db")), ids=lambda path: path.parent.name)
def test_a_stored_workspace_opens_with_its_verdicts_and_goes_on(database, tmp_path):
    shutil.copy(database, tmp_path)
    workspace = Workspace(tmp_path)
    said = [(entry.kind, entry.reviewer, entry.comment, len(entry.marks)) for entry in workspace.verdicts()]
    assert said == [("accept", "ann", "also a new post", 5), ("reject", "ann", "", 0)]
    assert (workspace.document("n1").place(0), workspace.document("n1").fields) == ("row 2", {"desk": "city"})
    assert {listed.id: listed.marked for listed in workspace.documents()}["n7"] == {"jobs": False}
    assert names(workspace.base()) == {"Anna White", "chair", "Karen Hill"}
    workspace.learn(method="exdisco")
    assert names(workspace.base()) == {"Anna White", "chair", "Karen Hill"}
