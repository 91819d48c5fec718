"""Text as people have it gives the facts of clean text."""

import json

import pytest

from seedbed import Document, extract

CLEAN = "Northfield Inc. appointed Fiona O'Neill on Monday. The board then appointed Susan Clark."
UNTIDY = {
    "wrapped": "Northfield Inc.\nappointed Fiona\nO'Neill on Monday. The\nboard then appointed\nSusan Clark.",
    "windows": CLEAN.replace("appointed ", "appointed\r\n").replace("Susan ", "Susan\r\n"),
    "hyphenated": CLEAN.replace("appointed", "ap-\npointed"),
    "typeset": CLEAN.replace("fi", "ﬁ").replace("'", "’").replace("then ", "then\xa0"),
    "capitals": CLEAN.upper(),
}


@pytest.fixture
def base(news, propose, tmp_path):
    propose()
    news.export(tmp_path / "base.json")
    return tmp_path / "base.json"


def test_the_same_facts_with_offsets_into_the_text_as_given(base):
    texts = {"clean": CLEAN, **UNTIDY}
    found = {name: [] for name in texts}
    for fact in extract(base, *(Document(name, text) for name, text in texts.items())):
        for filler in fact.roles["Person"]:
            assert texts[fact.document.id][filler.start : filler.end] == filler.text
            found[fact.document.id].append(" ".join(filler.text.lower().replace("’", "'").split()))
    assert found == {name: ["fiona o'neill", "susan clark"] for name in texts}


def test_a_fact_names_its_file_and_row_and_brings_the_other_columns(base, run, write):
    table = write("a.csv", "Staff news;\n;\ndesk;story\ncity;The board appointed Susan Clark on Monday.\n")
    [fact] = run("extract", base, table, "--format", "jsonl").rows
    [document] = run("text", table, "--format", "jsonl").rows
    [filler] = fact["roles"]["Person"]
    assert (fact["doc"], document["text"][filler["start"] : filler["end"]]) == ("a.csv#4", "Susan Clark")
    assert all(part in json.dumps(fact) for part in (json.dumps(str(table)), '"row 4"', '"desk": "city"'))


def test_a_story_told_again_or_quoted_stays_listed_and_counts_once(news, propose, write):
    story = "After a search that took all winter, the board promoted Anna White.\nIt later promoted Tom Gray."
    quoted = story.replace("search ", "search\n").replace("\n", "\n> ")
    news.add(write("a.txt", story))
    [card] = propose("promote(obj: Person)")
    before = news.cards([card])[0]
    news.add(
        write("copy.txt", story),
        write("reprint.txt", f"From our own reporter.\n\n{story}"),
        write("reply.eml", f"Subject: Re: news\n\nGood for them.\n\n> {quoted}\n"),
    )
    after = news.cards([card])[0]
    assert (after.matches, after.documents) == (before.matches, before.documents) == (3, 2)
    assert {"a.txt", "copy.txt", "reprint.txt", "reply.eml"} < {listed.id for listed in news.documents()}


def test_a_long_text_with_no_full_stops(base):
    text = "the rain fell on the hills and the river rose " * 400 + "and the board appointed Susan Clark"
    [fact] = extract(base, Document("long", text))
    assert fact.roles["Person"][0].end == len(text)
