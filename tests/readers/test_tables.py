from datetime import datetime
from io import BytesIO

import openpyxl
import pytest

from seedbed.bootstrap.corpus.readers import read_terms
from seedbed.bootstrap.errors import SeedbedError

ONE, TWO = "Acme, a café chain, appointed a chief.", 'Beta said "no" to it; then it shrank.'


def table(delimiter=",", header=("id", "story", "year")):
    rows = [header, ("a", f'"{ONE}"', "2020"), ("b", '"' + TWO.replace('"', '""') + '"', "2021")]
    return "".join(delimiter.join(row) + "\n" for row in rows)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream := BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table(";"),
        table("\t").encode("utf-16"),
        table().encode("utf-8-sig"),
        table(";").replace("\n", "\r\n").encode("cp1252"),
        table().replace("\n", "\r"),
        "sep=;\n" + table(";"),
        "News, March\n\n" + table(";"),
        "News of the month,,\nExported,Monday,\n,,\n" + table().replace("\n", "\n,,\n"),
        table(", "),
        table() + table(),
    ],
)
def test_a_table_as_people_save_it(reading, content):
    found = reading("a.csv", content)
    assert (found.texts, found.notices) == ({"a": ONE, "b": TWO}, [])
    assert found.documents[1].fields == {"year": "2021"}


def test_rows_are_numbered_as_a_spreadsheet_shows_them(reading):
    documents = reading("a.csv", 'Title\n\ntext,n\n"One\nmore.",1\n\nTwo.,2\n').documents
    assert [(d.id, d.place(0)) for d in documents] == [("a.csv#4", "row 4"), ("a.csv#6", "row 6")]


def test_a_table_without_a_header_keeps_its_first_row(reading):
    assert list(reading("a.csv", table().partition("\n")[2]).texts.values()) == [ONE, TWO]


def test_a_doubtful_text_column_must_be_named(reading):
    content = "ref,cause,remedy\nr1,The pump broke at night.,The crew replaced the pump.\n"
    assert '--text-column. Its columns are "ref", "cause", "remedy"' in reading("a.csv", content).failure
    assert '"ref", "cause", "remedy"' in reading("a.csv", content, text_column="caus").failure
    found = reading("a.csv", content, text_column="Cause", id_column="ref")
    assert found.texts == {"r1": "The pump broke at night."}


def test_text_in_another_column_is_pointed_out(reading):
    found = reading("a.csv", "title,body\nAcme has a new chief,Acme appointed a chief on Monday.\n")
    assert found.document.text == "Acme appointed a chief on Monday."
    assert 'For "title" instead' in found.warning


def test_rows_with_no_text_are_reported(reading):
    assert 'empty "text" in row 3' in reading("a.csv", "id,text\n1,One.\n2,\n").warning


def test_unquoted_commas_lose_nothing_unseen(reading):
    assert reading("a.csv", "id,text\n1,Acme, a chain, grew.\n").texts == {"1": "Acme, a chain, grew."}
    assert "row 2" in reading("a.csv", "text,year\nAcme, a chain, grew.,2020\nBeta grew.,2021\n").failure


def test_an_unclosed_quote_swallows_no_rows(reading):
    assert 'stray " in row 2' in reading("a.csv", 'id,text\n1,"One.\n2,Two.\n').failure
    assert reading("a.tsv", 'id\ttext\n1\t"One.\n2\tTwo.\n').texts == {"1": '"One.', "2": "Two."}


def test_a_cell_may_be_long(reading):
    assert len(reading("a.csv", "id,text\n1," + "the end " * 30_000).document.text) == 239_999


def test_a_workbook_gives_every_sheet_with_text(reading):
    found = reading(
        "a.xlsx",
        workbook(
            News=[["Report"], [], [None, "ID", "story", "day"], [None, 1.0, ONE, datetime(2020, 3, 1)]],
            Totals=[["year", "count"], [2020, 1]],
            More=[["text"], [TWO]],
        ),
    )
    assert found.texts == {"1": ONE, "a.xlsx#More!2": TWO}
    assert (found.documents[0].fields, found.documents[0].place(0)) == ({"day": "2020-03-01"}, "News, row 4")
    assert 'sheet "Totals"' in found.warning


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", " Acme, Inc.\tcafé \r\n\r\nBeta\t\r\nGamma\tbar".encode("cp1252")),
        ("a.csv", '"Acme, Inc.",café\n,\nBeta,\nGamma,bar\n'),
        ("a.csv", "Acme, Inc.;café\nBeta;\nGamma;bar\n".encode("utf-16")),
        ("a.xlsx", workbook(Terms=[[], ["", "Acme,\xa0Inc.", "café"], ["", "Beta"], ["", "Gamma", "bar"]])),
    ],
    ids=["text", "commas", "semicolons", "workbook"],
)
def test_term_lists(save, name, content):
    assert read_terms(save(name, content)) == {"Acme, Inc.": "café", "Beta": "", "Gamma": "bar"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Term,Preferred name\nASA,aspirin\nwarfarin"),
        ("a.csv", "Our formulary;\n;\nDrug name;Generic\nASA;aspirin\nwarfarin;"),
        ("a.csv", "Drugs,\nterm,preferred name\nASA,aspirin\nwarfarin,"),
        ("a.csv", "id,preferred_name,synonym\n1,aspirin,ASA\n2,,warfarin"),
        ("medicines.txt", "Medicines:\n---\n# from the formulary\nASA\taspirin\nwarfarin"),
        (
            "a.xlsx",
            workbook(A=[["Drug", "Name"], ["ASA", "aspirin"]], B=[["List"], [], ["drug"], ["warfarin"]]),
        ),
    ],
    ids=["header", "title", "two headers", "other order", "heading", "sheets"],
)
def test_titles_and_headers_are_no_terms(save, name, content):
    assert read_terms(save(name, content), "Drug") == {"ASA": "aspirin", "warfarin": ""}


@pytest.mark.parametrize("name", ["weapons.txt", "a.csv"])
def test_a_term_that_could_be_a_header_elsewhere_stays(save, name):
    terms = ["weapon", "rifle", "Label", "bomb"]
    assert list(read_terms(save(name, "\n".join(terms)))) == terms


def test_a_damaged_term_list_is_named(save):
    with pytest.raises(SeedbedError, match=r"a\.xlsx: is damaged"):
        read_terms(save("a.xlsx", "Acme"))
