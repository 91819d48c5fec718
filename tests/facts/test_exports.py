import csv
import io
import json

import lxml.html
import openpyxl
import pytest
import spacy
from spacy.tokens import DocBin

import seedbed
from seedbed import Document, SeedbedError
from seedbed.bootstrap.extraction.exports import facts_file

NEWS = (
    "id,text,Person,note\n"
    'a,"Norvik Corp. may appoint Ida Marsh.",the editor,"=HYPERLINK(""x"")"\n'
    'b,"Nothing happened.",,\n'
    'c,"Norvik Corp. paid £40k.\fThe <script>alert(1)</script> end.",,-3\n'
)


@pytest.fixture
def found(base_file, write):
    return seedbed.extract(base_file, write("in/news.csv", NEWS))


def test_a_fact_names_its_file_and_row_and_brings_the_other_columns(found, tmp_path):
    assert found.write(tmp_path / "facts.jsonl") == 2
    first = json.loads((tmp_path / "facts.jsonl").read_text().splitlines()[0])
    assert (first["doc"], first["place"], first["status"]) == ("a", "row 2", "possible")
    assert first["file"].endswith("news.csv")
    assert first["fields"] == {"Person": "the editor", "note": '=HYPERLINK("x")'}


def test_a_fact_names_the_pages_of_its_words(base):
    text = "Prices rose. Norvik Corp. appointed Ida Marsh. Marsh will serve as president."
    pages = ((0, "page 1"), (13, "page 2"), (47, "page 3"))
    [fact] = seedbed.extract(base, Document("a", text, places=pages))
    assert fact.place == "page 2, page 3"


def test_csv_has_a_column_for_each_role_value_and_field(found):
    post, deal = csv.DictReader(io.StringIO(facts_file(found, "csv").decode("utf-8-sig")))
    assert (post["Person"], post["Person (source)"], post["status"]) == (
        "Ida Marsh",
        "the editor",
        "possible",
    )
    assert (post["note"], deal["note"]) == ('\'=HYPERLINK("x")', "-3")
    assert (deal["Price"], deal["Price value"], deal["Price currency"]) == ("£40k", "40000", "GBP")


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers(base):
    fields = {"note": "=1+1", "odd": "a\fb\0c", "long": "x" * 40_000}
    facts = seedbed.extract(base, Document("=cmd", "Norvik Corp. paid\f$12.", fields=fields))
    header, row = openpyxl.load_workbook(io.BytesIO(facts_file(facts, "xlsx"))).active.iter_rows()
    cells = {name.value: cell for name, cell in zip(header, row, strict=True)}
    assert [(cells[name].value, cells[name].data_type) for name in ("doc", "note", "odd", "Price value")] == [
        ("=cmd", "s"),
        ("=1+1", "s"),
        ("a b c", "s"),
        (12, "n"),
    ]
    assert cells["status"].value == "stated"


@pytest.mark.parametrize("distinct", [False, True])
def test_html_highlights_the_text_and_runs_none_of_it(found, distinct):
    page = lxml.html.fromstring(facts_file(found.distinct() if distinct else found, "html"))
    marks = {(mark.text, mark.get("data-role")) for mark in page.xpath("//p[@class='text']/mark")}
    assert {("Ida Marsh", "Person"), ("£40k", "Price")} <= marks
    assert not page.xpath("//script")
    assert "<script>alert(1)</script>" in page.text_content()
    assert "possible" in page.text_content()
    assert {link[1:] for link in page.xpath("//a/@href")} == set(page.xpath("//section/@id") * distinct)


def test_a_docbin_holds_every_document_with_spans_to_train_on(found, tmp_path):
    found.write(tmp_path / "train.spacy")
    post, nothing, _ = DocBin().from_disk(tmp_path / "train.spacy").get_docs(spacy.blank("en").vocab)
    expected = [("Norvik Corp.", "Company"), ("Ida Marsh", "Person")]
    assert [(span.text, span.label_) for span in post.spans["sc"]] == expected
    assert [(span.text, span.label_) for span in post.ents] == expected
    assert '"status": "possible"' in post.user_data["seedbed_events"]
    assert (nothing.text, nothing.ents, nothing.user_data["id"]) == ("Nothing happened.", (), "b")


def test_an_export_never_replaces_an_input_or_a_base(base_file, base_text, write, tmp_path):
    news, other = write("in/news.csv", NEWS), write("other.json", base_text)
    (tmp_path / "link.csv").hardlink_to(news)
    for source, target, format in (
        (news, news, None),
        (news, tmp_path / "link.csv", None),
        (news.parent, news, None),
        (news, base_file, "jsonl"),
        (news, other, "jsonl"),
    ):
        with pytest.raises(SeedbedError, match="left alone"):
            seedbed.extract(base_file, source).write(target, format)
    assert (news.read_text(encoding="utf-8"), other.read_text()) == (NEWS, base_text)


def test_an_interrupted_export_leaves_the_earlier_file(base_file, write, tmp_path):
    def interrupt(step, done, total):
        if step == "Parsing" and done:
            raise KeyboardInterrupt

    earlier = write("out/facts.jsonl", "earlier")
    with pytest.raises(KeyboardInterrupt):
        seedbed.extract(base_file, write("news.csv", NEWS), progress=interrupt).write(earlier)
    assert [path.read_text() for path in earlier.parent.iterdir()] == ["earlier"]


def test_the_format_must_be_plain(found, tmp_path):
    with pytest.raises(SeedbedError, match="does not tell the format"):
        found.write(tmp_path / "facts.txt")
    with pytest.raises(SeedbedError, match=r"End its name in \.csv"):
        found.write(tmp_path / "facts.xlsx", "csv")


def test_the_command(command, base_file, write):
    news = write("news.csv", NEWS)
    assert "possible" in command("extract", base_file, news).stdout
    [row] = csv.DictReader(
        io.StringIO(command("extract", base_file, news, "--format=csv", "--status=stated").stdout)
    )
    assert row["doc"] == "c"
    sure = command("extract", base_file, news, "--format=jsonl", "--min-confidence=0.85").stdout
    assert [json.loads(line)["doc"] for line in sure.splitlines()] == ["a"]
    done = command("extract", base_file, news, "--distinct", "-o", "facts.xlsx")
    assert (done.stdout, done.stderr) == ("", "Wrote 2 facts to facts.xlsx.\n")
    assert "count" in next(openpyxl.load_workbook(news.parent / "facts.xlsx").active.values)
