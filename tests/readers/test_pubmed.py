import pytest

MEDLINE = """
PMID- 11
DP  - 2020 Mar
TI  - Bleeding with
      warfarin.
AB  - RESULTS: In older men, warfarin\x20
      caused bleeding.
JT  - Invented Cases

PMID- 12
TI  - A title alone.
"""
XML = """<?xml version="1.0"?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>11</PMID><Article>
<Journal><JournalIssue><PubDate><Year>2020</Year></PubDate></JournalIssue>
<Title>Invented Cases</Title></Journal>
<ArticleTitle>Bleeding with <b>warfarin</b>.</ArticleTitle>
<Abstract><AbstractText Label="RESULTS">In <i>older</i> men, warfarin caused bleeding.</AbstractText>
</Abstract>
</Article><CommentsCorrections><PMID>99</PMID></CommentsCorrections></MedlineCitation></PubmedArticle>
<PubmedBookArticle><BookDocument><PMID>12</PMID><Book><BookTitle>A title alone.</BookTitle></Book>
</BookDocument></PubmedBookArticle></PubmedArticleSet>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.nbib", MEDLINE),
        ("a.txt", MEDLINE.replace("\n", "\r\n")),
        ("a.nbib", MEDLINE.replace("\n\n", "\n")),
        ("a.nbib", MEDLINE.replace("\n      ", "\n")),
        ("a.nbib", "From PubMed:\n" + MEDLINE.replace("  -", " -").replace("\n", "\n ")),
        ("a.xml", XML),
    ],
    ids=["nbib", "text", "joined", "unindented", "pasted", "xml"],
)
def test_every_export_gives_one_document_a_record(reading, name, content):
    found = reading(name, content)
    abstract = "RESULTS: In older men, warfarin caused bleeding."
    assert found.texts == {"11": f"Bleeding with warfarin.\n\n{abstract}", "12": "A title alone."}
    assert found.documents[0].fields == {"journal": "Invented Cases", "year": "2020"}


def test_a_record_that_lost_its_id_or_its_text_says_so(reading):
    found = reading("a.nbib", MEDLINE.replace("PMID- 12\n", ""))
    assert found.texts["a.nbib#2"] == "A title alone."
    assert "no PMID in record 2" in found.warning
    assert "no title or abstract in record 3" in reading("a.nbib", MEDLINE + "\nPMID- 13\n").failure
    assert "Export it again" in reading("a.nbib", "Roe J. Bleeding. 2020.").failure


def test_an_export_that_was_cut_off_says_so(reading):
    found = reading("a.xml", XML[:-60])
    assert "is damaged" in found.failure
    assert list(found.texts) == ["11"]


def test_xml_cannot_pull_in_another_file(reading, save):
    entity = f'[<!ENTITY other SYSTEM "{save("other.txt", "private").as_uri()}">]'
    found = reading("a.xml", XML.replace('SYSTEM "pubmed.dtd"', entity).replace("alone", "&other;"))
    assert "private" not in found.texts["12"]


def test_other_xml_is_refused(reading):
    assert "PubMed" in reading("a.xml", "<feed><entry>Acme grew.</entry></feed>").failure
