from io import BytesIO

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def with_paragraphs(*contents):
    document = docx.Document()
    for content in reversed(contents):
        document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{content}</w:p>"))
    return document


def saved(document):
    document.save(stream := BytesIO())
    return stream.getvalue()


def test_tracked_changes_are_accepted(reading):
    document = with_paragraphs(
        f"{run('It did ')}<w:ins>{run('not ')}</w:ins><w:del><w:r><w:delText>often </w:delText></w:r></w:del>"
        f"<w:moveFrom>{run('ever ')}</w:moveFrom><w:hyperlink>{run('bleed.')}</w:hyperlink>",
        f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Joined ')}",
        run("again."),
    )
    assert reading("a.docx", saved(document)).paragraphs == ["It did not bleed.", "Joined again."]


def test_tables_boxes_notes_and_headers_are_read(reading):
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent></w:pict></w:r>"
    document = with_paragraphs(run("Acme ") + box + run("grew."))
    left, right = document.add_table(1, 2).rows[0].cells
    left.text, right.text = "Left", "Right"
    document.sections[0].header.paragraphs[0].text = "Header"
    xml = f"<w:footnotes {nsdecls('w')}><w:footnote><w:p>{run('Note')}</w:p></w:footnote></w:footnotes>"
    notes = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml.encode())
    document.part.relate_to(notes, RELATIONSHIP_TYPE.FOOTNOTES)
    found = reading("a.docx", saved(document))
    assert found.paragraphs == ["Acme grew.", "Left", "Right", "Box", "Note", "Header"]


def test_comments_are_reported(reading):
    document = with_paragraphs(run("Acme grew."))
    document.add_comment(document.paragraphs[0].runs, "Did it?")
    found = reading("a.docx", saved(document))
    assert found.paragraphs == ["Acme grew."]
    assert "comments" in found.warning


def test_a_password_is_named(reading):
    assert "password" in reading("a.docx", b"\xd0\xcf\x11\xe0" + bytes(100)).failure
