"""PubMed's MEDLINE text and .nbib exports: one document a record, of its title and abstract."""

import re
from collections.abc import Iterator

from Bio import Medline

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs, some
from seedbed.bootstrap.corpus.readers.limits import Unreadable

_TAG = re.compile(r"(?=[A-Z0-9 ]{4}-(?: |$))([A-Z][A-Z0-9]+) *-(.*)")
_MISALIGNED_TAG = re.compile(r"\s{0,5}(PMID|[A-Z]{2,4}(?=\s+-\s)|TI|AB)\s*-\s(.*)")
"""After an editor or a mail program has changed the spaces."""


def read(file: File) -> Found:
    records = list(Medline.parse(_tidy_lines(decode(file.data))))  # type: ignore[no-untyped-call]
    if not records:
        raise Unreadable("has no line that starts with `PMID- `. Export it again in the PubMed format.")
    empty, unnamed = [], []
    for number, record in enumerate(records, 1):
        title = record.get("TI") or " ".join(record.get("BTI", []))
        abstract = record.get("AB") or " ".join(record.get("OAB", []))
        empty += [number] * (not title and not abstract)
        unnamed += [number] * (not record.get("PMID"))
        yield file.document(
            paragraphs([title, abstract]),
            id=record.get("PMID") or f"{file.id}#{number}",
            places=[(0, f"record {number}")],
            fields={"journal": record.get("JT", ""), "year": record.get("DP", "")[:4]},
        )
    if empty:
        yield file.notice(f"has no title or abstract in record {some(empty)}. Export it again.", failed=True)
    if unnamed:
        yield file.notice(f"has no PMID in record {some(unnamed)}, so its number is its id.")


def _tidy_lines(text: str) -> Iterator[str]:
    """In the exact layout that the parser goes by, since it passes over any other line in silence."""
    tags: set[str] = set()
    for line in map(str.rstrip, lines(text)):
        line = line.lstrip("\ufeff")  # joined files keep their BOMs
        if found := _TAG.match(line) or _MISALIGNED_TAG.match(line):
            if found[1] == "PMID" or found[1] in tags & {"TI", "AB"}:
                tags.clear()
                yield "\n"
            tags.add(found[1])
            yield f"{found[1]:4}- {found[2].strip()}\n"
        elif line and tags:
            yield f"      {line.strip()}\n"
