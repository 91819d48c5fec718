"""PubMed's MEDLINE text and .nbib exports: one document a record, of its title and abstract."""

from collections.abc import Iterator

from Bio import Medline

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs


def read(file: File) -> Found:
    records = Medline.parse(_tidy_lines(decode(file.data)))  # type: ignore[no-untyped-call]
    for number, record in enumerate(records, 1):
        title = record.get("TI") or " ".join(record.get("BTI", []))
        abstract = record.get("AB") or " ".join(record.get("OAB", []))
        yield file.document(
            paragraphs([title, abstract]),
            id=record.get("PMID", f"{file.id}#{number}"),
            places=[(0, f"record {number}")],
            fields={"journal": record.get("JT", ""), "year": record.get("DP", "")[:4]},
        )


def _tidy_lines(text: str) -> Iterator[str]:
    """With one empty line before each record and no other, which is what the parser goes by."""
    for line in lines(text):
        if line.startswith("PMID-"):
            yield "\n"
        if line.strip():
            yield line
