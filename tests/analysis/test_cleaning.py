import textwrap
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedbed.bootstrap.corpus.casing import restore_case
from seedbed.bootstrap.corpus.cleaning import LONGEST_PASSAGE, PLAIN, passages
from seedbed.bootstrap.corpus.columns import STRING_COLUMNS, TOKEN_COLUMNS, gather

CLEAN = (
    'Acme Holdings Inc. said that it didn\'t appoint "Jane Roe" as chief financial officer. '
    "The company confirmed the heparin-induced bleeding, and paid her $40,000."
)
AWKWARD = [*"aB é.,-'\"\n\r\t\f\xa0\xad\u200b\ufeff’“ﬁß>•(İ", "\r\n", "-\n", "``", "appoint", "ed"]
messes = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), max_size=40).map("".join)
PIECES = """
    Acme Corp. Jane Roe ROE Mr. President of and the 's - induced based named not no but , . ( ) " $ 5 million
    to by it he we said May 3 Oslo VPA A. paid if ? chief executive % &
""".split()  # noqa: SIM905
salads = st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)


def columns(corpus):
    found = {
        name: getattr(corpus, name)
        for name in (*TOKEN_COLUMNS, "edge_source", "edge_relation", "edge_target")
    }
    return {name: corpus.texts(c) if name in STRING_COLUMNS else c.tolist() for name, c in found.items()}


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(messes)
def test_every_cleaned_character_leads_back_to_its_original(text):
    places = []
    found = passages(text)
    for passage in found:
        origins = passage.original(np.arange(len(passage.text))).tolist()
        places += origins
        for character, origin in zip(passage.text, origins, strict=True):
            source = text[origin]
            spellings = source + PLAIN.get(source, PLAIN.get(text[origin : origin + 2], ""))
            assert character == " " or character in spellings + unicodedata.normalize("NFKC", source)
    assert places == sorted(places)
    assert {place for place, character in enumerate(text) if character.isalnum()} <= set(places)
    lines = [passage.text for passage in found]
    assert list(map(len, restore_case(lines))) == list(map(len, lines))


@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(st.lists(salads | messes, min_size=20, max_size=20))
def test_any_text_gives_phrases_that_lie_in_their_sentences(analyser, texts):
    corpus = analyser.analyse(texts)
    tokens = np.arange(len(corpus))
    assert (corpus.start < corpus.end).all()
    assert (corpus.first_step <= 0).all() and (corpus.last_step >= 0).all()
    for steps in (corpus.first_step, corpus.last_step, corpus.head_step):
        assert (corpus.sentence_of(tokens + steps) == corpus.sentence_of(tokens)).all()
    assert (corpus.document_of(corpus.referent(tokens)) == corpus.document_of(tokens)).all()
    assert corpus.is_mention[corpus.referent(tokens)[corpus.referent_step != 0]].all()


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(CLEAN, 30),
        textwrap.fill(CLEAN, 72).replace("\n", "\r\n"),
        textwrap.indent(textwrap.fill(CLEAN, 50), "> "),
        CLEAN.replace("appoint", "ap-\npoint").replace("heparin-", "heparin-\n"),
        CLEAN.replace("fi", "ﬁ").replace("company", "com\xadpany"),
        CLEAN.replace("'", "’").replace(' "', " “").replace('" ', "” ").replace(" ", "\xa0"),
    ],
)
def test_text_as_people_have_it_gives_the_same_analysis(analyser, text):
    messy, clean = (columns(analyser.analyse([each])) for each in (text, CLEAN))
    for name in clean.keys() - {"start", "end"}:
        assert messy[name] == clean[name], name


def test_a_documents_analysis_depends_on_it_alone(analyser):
    others = ["Jane Roe Corp. hired Acme Smith.", "She said the company left.", "ACME (AP) WON THE CASE."]
    alone = analyser.analyse([CLEAN])
    assert columns(gather([analyser.analyse([*others, CLEAN, "It did."])], alone.digests)) == columns(alone)


@pytest.mark.parametrize("unit", ["word ", "x", "Name, ", "a-\n"])
def test_text_with_no_full_stops_reaches_the_parser_in_short_pieces(unit):
    found = passages(unit * 50_000)
    assert max(len(passage.text) for passage in found) <= LONGEST_PASSAGE
    assert sum(passage.text.count(unit[0]) for passage in found) == 50_000


def test_a_very_long_list_is_analysed(read):
    text = read("He had no " + "rash or " * 450 + "fever.")
    assert ("rash", "denied") in text.facts("have(obj: A=*)")


def test_a_heading_on_the_line_above_is_a_passage_of_its_own():
    body = "Acme Holdings said on Monday that it had found a new chief executive."
    assert [p.text for p in passages(f"Acme names Roe chief executive\n{body}")][1:] == [body]
    assert len(passages(f"The firm that Roe joined\n{body}")) == 1


def test_a_heading_in_capitals_stands_apart_however_long_it_is():
    heading, body = "HARBOUR BOARD APPROVES SECOND FERRY TERMINAL", "The board met on Friday."
    assert [p.text for p in passages(f"{heading}\n{body}")] == [heading, body]
    assert len(passages(f"{heading}\n{body.upper()}")) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Members of the Northern Farmers Union (NFU) met General Ana Quispe in La Paz on 19 March.",
        "The UDL (United Dockers League) said that the United Dockers League is ready.",
        "Police found an M-16 rifle, and Dr. Ray Wilson didn't object.",
    ],
)
def test_case_is_restored(text):
    assert restore_case([text.upper()]) == restore_case([text.lower()]) == [text]


def test_a_headline_is_calmed_and_a_row_of_names_is_not():
    lines = ["Acme Buys Harbor Bank For Money", "Royal Society Of Chemistry"]
    assert restore_case(lines) == ["Acme buys Harbor Bank for money", lines[1]]
