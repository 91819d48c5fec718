"""PubMed's XML exports: one document a record, of its title and abstract."""

from io import BytesIO
from typing import Any

from lxml import etree

from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs


def read(file: File) -> Found:
    records = etree.iterparse(
        BytesIO(file.data.lstrip(b" \t\r\n")),
        tag=("PubmedArticle", "PubmedBookArticle"),
        resolve_entities=False,
    )
    for number, (_, record) in enumerate(records, 1):
        title = _first(record, ".//ArticleTitle") or _first(record, ".//BookTitle")
        abstract = record.findall(".//Abstract/AbstractText") or record.findall(".//AbstractText")
        year = _first(record, ".//PubDate/Year") or _first(record, ".//PubDate/MedlineDate")[:4]
        yield file.document(
            paragraphs([title, *map(_section, abstract)]),
            id=_first(record, ".//PMID") or f"{file.id}#{number}",
            places=[(0, f"record {number}")],
            fields={"journal": _first(record, ".//Journal/Title"), "year": year},
        )
        record.clear()


def _section(element: Any) -> str:
    label = element.get("Label")
    return f"{label}: {_text(element)}" if label else _text(element)


def _first(record: Any, path: str) -> str:
    element = record.find(path)
    return "" if element is None else _text(element)


def _text(element: Any) -> str:
    return " ".join("".join(element.itertext()).split())
