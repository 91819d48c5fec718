"""Word documents, as they read with all tracked changes accepted.

python-docx opens the package. Its `text` leaves out insertions, text boxes and notes, so the XML is
walked here.
"""

from collections.abc import Iterator
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.package import Package

from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs
from seedbed.bootstrap.corpus.readers.zipped import open_office_file

_PARAGRAPH, _TEXT, _TEXT_BOX = qn("w:p"), (qn("w:t"), qn("m:t")), qn("w:txbxContent")
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box
_LEFT_OUT = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), qn("w:rPr"), _FALLBACK}
_DELETED_BREAK = "/".join(map(qn, ("w:pPr", "w:rPr", "w:del")))


def read(file: File) -> Found:
    main = Package.open(open_office_file(file)).main_document_part

    def parts(*kinds: str) -> list[Any]:
        related = [(link.reltype.rpartition("/")[2], link) for link in main.rels.values()]
        return [link.target_part for kind in kinds for found, link in related if found == kind]

    def texts(*parts: Any) -> list[str]:
        return [text for part in parts for text in _paragraphs(parse_xml(part.blob))]

    margins = dict.fromkeys(texts(*parts("header", "footer")))
    yield file.document(paragraphs([*texts(main, *parts("footnotes", "endnotes")), *margins]))
    if paragraphs(texts(*parts("comments"))):
        yield file.notice("has comments in the margin, which were not read.")
    for part in parts("aFChunk"):  # report generators embed whole pages this way
        yield file.member(part.partname.filename, part.blob)


def _paragraphs(root: Any) -> list[str]:
    """The running text, then the text boxes, which may be anchored in the middle of a sentence."""
    boxes: list[Any] = []
    running = "".join(_pieces(root, boxes)).split("\n\n")
    return running + [text for box in boxes for text in _paragraphs(box)]


def _pieces(parent: Any, boxes: list[Any]) -> Iterator[str]:
    for element in parent:
        if element.tag in _TEXT:
            yield element.text or ""
        elif element.tag in _CHARACTERS:
            yield _CHARACTERS[element.tag]
        elif element.tag == _TEXT_BOX:
            boxes.append(element)
        elif element.tag not in _LEFT_OUT:
            yield from _pieces(element, boxes)
            if element.tag == _PARAGRAPH and element.find(_DELETED_BREAK) is None:
                yield "\n\n"
