"""Verdicts outlast whatever happens to the workspace around them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from seedbed import Document, SeedbedError, Verdict, Workspace
from seedbed.bootstrap.corpus import analyser
from seedbed.db import database, migrations
from seedbed.db.models import Row


@pytest.fixture
def judged(news, propose):
    hire, fire = propose("hire(obj: Person)", "fire(obj: Person)")
    news.judge([Verdict(card=hire, verdict="accept", examples=dict.fromkeys(news.queue()[0].examples, True))])
    news.reject(fire)
    return news


def work(workspace):
    """What the expert's work comes to, as a new process would find it."""
    workspace = Workspace(workspace.folder)
    [start] = workspace.starts(workspace.seeds())
    hired = workspace.cards([rule.id for rule in start.accepted])[0].matches
    return workspace.verdicts(), start.accepted, start.rejected, len(start.marks), hired


def test_new_seeds_and_documents(judged, propose, write):
    before = work(judged)
    judged.add(Document("a", "Rain fell on the hills all week."))
    propose(seeds=write("s.toml", '[jobs]\nkeywords = ["resign"]\nroles.Person = ["PERSON"]'))
    assert work(judged) == before


def test_a_document_that_goes_and_comes_back_under_another_id(judged):
    before, text = work(judged), judged.document("n1").text
    judged.remove("n1")
    assert work(judged) == (*before[:3], 1, 1)
    judged.add(Document("z", text))
    assert work(judged) == before


@pytest.mark.parametrize("damage", ["deleted", "one missing", "one cut short"])
def test_lost_shards_are_made_again(judged, damage, parses):
    before, column = work(judged), next(judged.folder.glob("shards/corpus/*/lemma.npy"))
    if damage == "deleted":
        shutil.rmtree(judged.folder / "shards")
    else:
        start = column.read_bytes()[:150]
        column.unlink()
        if damage == "one cut short":
            column.write_bytes(start)
    assert work(judged) == before
    assert len(parses) == 5


def test_another_model_parses_everything_again(judged, tmp_path, parses):
    before = work(judged)
    model = shutil.copytree(judged.analyser().model, tmp_path / "model")
    meta = json.loads((model / "meta.json").read_bytes())
    (model / "meta.json").write_text(json.dumps(meta | {"version": "9.9.9"}))
    judged.add(judged.document("n1"), model=str(model))
    assert work(judged) == before
    assert len(parses) == 5
    assert Workspace(judged.folder).base().versions.model.endswith("9.9.9")


def test_parses_from_another_version_of_the_analysis_are_not_used(judged, monkeypatch, parses):
    monkeypatch.setattr(analyser, "ANALYSIS_VERSION", analyser.ANALYSIS_VERSION + 1)
    work(judged)
    assert len(parses) == 5
    assert len(list(judged.folder.glob("shards/corpus/*"))) == 1


def test_a_workspace_can_be_moved_and_copied(judged, tmp_path, parses):
    before = work(judged)
    (tmp_path / "seeds.toml").unlink()
    moved = Workspace(shutil.move(judged.folder, tmp_path / "my #1 café %20"), reviewer="ann")
    Workspace(shutil.copytree(moved.folder, tmp_path / "copy"), reviewer="ann").undo()
    assert work(moved) == before
    assert parses == []


def test_the_migrations_give_the_tables_of_the_models(news):
    with news.database.reading() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Row.metadata) == []
    assert ScriptDirectory(migrations.__path__[0]).get_current_head() == database.FORMAT


def test_a_migration_backs_the_database_up_first(judged, monkeypatch, stored):
    def fail(settings, revision):
        settings.attributes["connection"].exec_driver_sql("DROP TABLE marks")
        raise KeyboardInterrupt

    before, backup = stored(judged), judged.folder / f"seedbed.{database.FORMAT}.backup.db"
    monkeypatch.setattr(database, "FORMAT", "9998")
    monkeypatch.setattr("alembic.command.upgrade", fail)
    with pytest.raises(KeyboardInterrupt):
        Workspace(judged.folder).verdicts()
    with closing(sqlite3.connect(backup)) as connection:
        assert list(connection.iterdump()) == before == stored(judged)


def test_a_newer_workspace_or_base_is_refused_untouched(judged, run, tmp_path, write):
    judged.export(tmp_path / "base.json")
    newer = json.dumps(json.loads((tmp_path / "base.json").read_bytes()) | {"version": 999})
    base, note = write("base.json", newer), write("a.txt", "Acme grew.")
    assert "newer Seedbed" in run("extract", base, note, fails=True).stderr
    run("export", base, fails=True)
    assert base.read_text() == newer

    with closing(sqlite3.connect(judged.folder / "seedbed.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = {path: path.read_bytes() for path in judged.folder.rglob("*") if path.is_file()}
    with pytest.raises(SeedbedError, match="newer Seedbed"):
        Workspace(judged.folder).add(note)
    assert {path: path.read_bytes() for path in judged.folder.rglob("*") if path.is_file()} == before
