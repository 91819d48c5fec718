import shutil

import pytest

from seedbed import Document, SeedbedError, Workspace

ONE, TWO, THREE = "Acme hired Jane Roe.", "Globex fired John Doe.", "Initech sold a mill."


def texts(workspace):
    return {listed.id: workspace.document(listed.id).text for listed in workspace.documents()}


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "seedbed-workspace")


def test_adding_again_changes_nothing_and_more_parses_only_the_new(run, write, workspace, stored, parses):
    write("texts/a.txt", ONE)
    write("texts/b.jsonl", f'{{"id": "b1", "text": "{TWO}"}}')
    assert run("add", "texts").stdout == "Added 2 documents.\n"
    before = stored(workspace)
    assert run("add", "texts").stdout == "Added 0 documents; 2 there already.\n"
    assert sorted(stored(workspace)) == sorted(before)
    write("texts/c.txt", THREE)
    run("add", "texts")
    assert parses == [ONE, TWO, THREE]


def test_a_file_is_known_whichever_folder_above_it_is_named(run, write, workspace):
    path = write("texts/may/a.txt", ONE)
    run("add", "texts")
    assert "1 there already" in run("add", "texts/may").stdout
    path.write_text(TWO)
    assert "a.txt: has changed. Updated: may/a.txt" in run("add", path).stderr
    assert texts(workspace) == {"may/a.txt": TWO}
    assert not workspace.search("hire").total


def test_two_texts_with_one_id_are_both_kept_and_each_can_change(run, write, workspace):
    run("add", write("may/a.txt", ONE))
    assert "Both are kept, and its own is now a.txt~" in run("add", write("june/a.txt", TWO)).stderr
    assert "1 updated" in run("add", write("june/a.txt", THREE)).stdout
    assert list(texts(workspace).values()) == [ONE, THREE]


def test_a_file_that_moved_can_still_change(run, write, workspace, tmp_path):
    write("old/a.txt", ONE)
    run("add", "old")
    shutil.move(tmp_path / "old", tmp_path / "new")
    run("add", "new")
    run("add", write("new/a.txt", TWO))
    assert texts(workspace) == {"a.txt": TWO}


def test_a_row_that_left_its_table_stays_and_is_named(run, write, workspace):
    run("add", write("a.csv", f"id,desk,text\nr1,city,{ONE}\nr2,city,{TWO}\n"))
    assert "no longer holds r2" in run("add", write("a.csv", f"id,desk,text\nr1,trade,{ONE}\n")).stderr
    assert list(texts(workspace)) == ["r1", "r2"]
    assert workspace.document("r1").fields == {"desk": "trade"}


def test_one_unreadable_file_fails_the_command_and_the_rest_are_added(run, write, workspace):
    write("texts/a.txt", ONE)
    write("texts/b.docx", "not a Word file")
    assert "b.docx: is damaged" in run("add", "texts", fails=True).stderr
    assert texts(workspace) == {"a.txt": ONE}


def test_documents_from_python_are_held_to_what_a_file_is(workspace):
    intake = workspace.add(Document("a", "Acme\0hired \ud800 Roe."), Document("b", " "))
    assert texts(workspace) == {"a": "Acme hired \ufffd Roe."}
    assert list(map(str, intake.notices)) == ["b: holds no text."]
    with pytest.raises(SeedbedError, match="needs a string"):
        workspace.add(Document("c", float("nan")))


def test_removing_takes_the_text_and_its_parse_away(news, run, stored, parses):
    assert news.search("flood").total == 1
    run("remove", "n5")
    assert news.search("flood").total == 0
    assert "farmers" not in "".join(stored(news))
    run("remove", "n1", "n2", "n3", "n4")
    assert not list(news.folder.glob("shards/corpus/*"))
    assert parses == []


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("hiring", {"n1": {}, "n4": {}}),
        ("flooded the valley", {"n5": {}}),
        ('"flooded the valley"', {"n5": {}}),
        ("fire(obj: Who=PERSON)", {"n2": {"Who": "Peter Brown"}}),
        ("fire (obj: Who=PERSON)", {"n2": {"Who": "Peter Brown"}}),
        ("They hired [Ann Lee](Who).", {"n1": {"Who": "John Smith"}, "n4": {"Who": "Linda Wilson"}}),
        ("volcano (an active one)", {}),
        ('"Leave," she said', {}),
        ("100% (*)", {}),
    ],
)
def test_search_takes_words_a_pattern_or_an_example(news, run, query, found):
    rows = run("search", query, "--format", "jsonl").rows
    assert {r["doc"]: {role: f[0]["text"] for role, f in r["roles"].items()} for r in rows} == found
    for row in rows:
        text = news.document(row["doc"]).text
        assert row["sentence"] in text
        assert all(text[f["start"] : f["end"]] == f["text"] for fs in row["roles"].values() for f in fs)


def test_a_table_marks_the_match_and_keeps_text_as_text(workspace, run):
    workspace.add(Document("[red]a", "The board hired Jane Roe as the head of its \x1b [bold] unit."))
    shown = run("search", "hire(obj: Who)").stdout
    assert "[red]a" in shown and "[Jane Roe](Who)" in shown and "[bold] unit" in shown
    assert "\x1b" not in shown


def test_a_long_table_has_a_line_for_each_row(news, run, monkeypatch):
    monkeypatch.setattr("seedbed.commands.printing.LONGEST_RULED_TABLE", 3)
    rows = [line.split("\t") for line in run("documents").stdout.splitlines()]
    assert [row[0] for row in rows] == ["Document", "n1", "n2", "n3", "n4", "n5"]


def test_the_workspace_may_be_named_three_ways(news, run, monkeypatch):
    news.folder.rename(news.folder.with_name("other"))
    monkeypatch.setenv("SEEDBED_WORKSPACE", "other")
    assert len(run("documents", "--format", "jsonl").rows) == 5
    monkeypatch.setenv("SEEDBED_WORKSPACE", "nowhere")
    assert len(run("documents", "-w", "other", "--format", "jsonl").rows) == 5
    assert len(run("-w", "other", "documents", "--format", "jsonl").rows) == 5
