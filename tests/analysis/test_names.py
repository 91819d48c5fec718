import pytest


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Acme appointed Roe.", {"Acme": "ORG", "Roe": "PERSON"}),
        ("Acme Vice President Jane Roe met Mr. Doe.", {"Acme": "ORG", "Jane Roe": "PERSON", "Doe": "PERSON"}),
        (
            "General Motors hired General Ana de la Cruz.",
            {"General Motors": "ORG", "Ana de la Cruz": "PERSON"},
        ),
        (
            "The Bank of England hired Mary-Kate O'Neill.",
            {"Bank of England": "ORG", "Mary-Kate O'Neill": "PERSON"},
        ),
        ("They sued Smith & Jones, Inc. in Oslo.", {"Smith & Jones, Inc.": "ORG", "Oslo": "GPE"}),
        ("The Food and Drug Administration objected.", {"Food and Drug Administration": "ORG"}),
        ("TROMSO, Norway (NTB) -- A ferry sank.", {"TROMSO": "GPE", "Norway": "GPE", "NTB": "ORG"}),
        ("Al-Qaeda grew after World War II.", {"Al-Qaeda": "ORG", "World War II": "EVENT"}),
        ("Oslo City Council met.", {"Oslo City Council": "ORG"}),
        ("Heparin caused bleeding, and warfarin did too.", {}),
        ("THE BOARD THEN APPOINTED PETER BROWN.", {"PETER BROWN": "PERSON"}),
        ("acme corp. appointed jane roe as president.", {"acme corp.": "ORG", "jane roe": "PERSON"}),
    ],
)
def test_names_and_their_labels(read, text, names):
    assert read(text).names == names


def test_one_name_has_one_label_in_a_document(read):
    text = read("Vantor, a retailer, opened a shop. Shoppers like Vantor. Critics met Vantor.")
    corpus = text.corpus
    assert corpus.texts(corpus.label[corpus.word == corpus.id("vantor")]) == ["ORG"] * 3


def test_a_title_names_the_employer(read):
    text = read("Acme Vice President Jane Roe spoke.")
    assert text.fillers("A=PERSON(is: B=*(mod: C=ORG))") == {("Jane Roe", "Vice President", "Acme")}


def test_a_post_with_a_field_keeps_its_employer(read):
    text = read("Jane Roe is head of sales at Acme.")
    assert text.fillers("A=PERSON(is: B=*(at: C=*))") == {("Jane Roe", "head of sales", "Acme")}
