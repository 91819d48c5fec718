"""Which reader takes which file, and what is checked of everything that they find."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import PurePath

from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.readers import limits
from seedbed.bootstrap.corpus.readers.decoding import decode, stray_lines
from seedbed.bootstrap.corpus.readers.file import File, Found, Names, damage_reported, some
from seedbed.bootstrap.corpus.readers.language import is_foreign
from seedbed.bootstrap.corpus.readers.limits import Unreadable


@dataclass(frozen=True)
class Format:
    module: str
    kind: str
    suffixes: tuple[str, ...]
    max_bytes: int = limits.MAX_FILE_BYTES


_FORMATS = (
    Format("plain", "plain text", (".txt", ".text"), limits.MAX_TEXT_FILE_BYTES),
    Format("markdown", "Markdown", (".md", ".markdown"), limits.MAX_TEXT_FILE_BYTES),
    Format("web_page", "a web page", (".html", ".htm", ".xhtml"), limits.MAX_TEXT_FILE_BYTES),
    Format("pdf", "a PDF", (".pdf",)),
    Format("word", "a Word document", (".docx",)),
    Format("delimited", "a table", (".csv", ".tsv")),
    Format("excel", "an Excel workbook", (".xlsx", ".xlsm")),
    Format("json_records", "JSON", (".json", ".jsonl", ".ndjson")),
    Format("mail", "an e-mail", (".eml",)),
    Format("mbox", "a mailbox", (".mbox",)),
    Format("medline", "a MEDLINE export", (".nbib", ".medline")),
    Format("pubmed_xml", "PubMed XML", (".xml",)),
    Format("gzipped", "a gzip file", (".gz",)),
    Format("zipped", "a zip file", (".zip",)),
)
_BY_SUFFIX = {suffix: format for format in _FORMATS for suffix in format.suffixes}
SUFFIXES = tuple(_BY_SUFFIX)
_DECODED_WHOLE = ("plain", "markdown", "delimited", "json_records", "medline")

_SAVE_AS = {
    ".docx": (".doc", ".odt", ".rtf", ".pages"),
    ".xlsx": (".xls", ".ods", ".numbers"),
    ".pdf": (".ppt", ".pptx", ".odp"),
    ".eml": (".msg",),
    ".zip": (".tar", ".tgz", ".7z", ".rar"),
}
# PubMed names its MEDLINE exports .txt, and mail programs give their files no suffix at all.
_OPENINGS = {
    ".nbib": re.compile(rb"(\xef\xbb\xbf)?\s*PMID- \d"),
    ".pdf": re.compile(rb"%PDF-\d"),
    ".mbox": re.compile(rb"From \S+ .*\d\d:\d\d.*\n[\w-]+: "),
    ".eml": re.compile(rb"(?i)(Return-Path|Received|Delivered-To|Message-ID|MIME-Version): "),
}


def has_reader(name: str) -> bool:
    """Whether a file of this name is worth opening."""
    suffix = PurePath(name).suffix.lower()
    return suffix in _BY_SUFFIX or not suffix.strip(".0123456789")


def check_size_for(name: str, size: int) -> None:
    """Refuses a file that is too large for its kind. It need not have been loaded."""
    if format := _BY_SUFFIX.get(PurePath(name).suffix.lower()):
        limits.check_size(size, format.max_bytes, format.kind)


def read_file(file: File, *, named: bool) -> Iterator[Document | Notice]:
    """All that a file holds. One that the user named must give a document, or say why not."""
    if not (has_reader(file.name) and (format := _format(file))):
        yield file.notice(_unsupported(file.suffix), failed=named)
        return
    answered = False
    try:
        for found in _checked(file, _contents(file, format)):
            for item in read_file(found, named=False) if isinstance(found, File) else [found]:
                answered = answered or isinstance(item, Document) or item.failed
                yield item
    except Unreadable as error:
        yield file.notice(str(error), failed=True)
    else:
        if not answered:
            yield file.notice("holds no text that Seedbed can read.", failed=named)


def _format(file: File) -> Format | None:
    by_name = _BY_SUFFIX.get(file.suffix)
    if by_name is None or by_name.module == "plain":
        for suffix, opening in _OPENINGS.items():
            if opening.match(file.data[:1000]):
                return _BY_SUFFIX[suffix]
    if file.suffix == ".xml" and b"<Pubmed" not in file.data[:2000].replace(b"\0", b""):
        return None
    return by_name or (_BY_SUFFIX[".txt"] if _is_text(file.data) else None)


def _is_text(data: bytes) -> bool:
    try:
        decode(data)
    except Unreadable:
        return False
    return True


def _unsupported(suffix: str) -> str:
    for better, suffixes in _SAVE_AS.items():
        if suffix in suffixes:
            return f"was not read, as Seedbed does not read {suffix} files. Save it as {better}."
    if suffix == ".xml":
        return "was not read, as the only XML that Seedbed reads is PubMed's. Save its text as .txt or .csv."
    kinds = ", ".join(format.suffixes[0] for format in _FORMATS)
    return f"was not read, as Seedbed does not know its kind. It reads {kinds}."


def _contents(file: File, format: Format) -> Found:
    if file.depth > limits.MAX_NESTING:
        raise Unreadable(f"lies over {limits.MAX_NESTING} archives or e-mails deep. Unpack it first.")
    check_size_for(file.name, len(file.data))
    if format.module in _DECODED_WHOLE and (strays := stray_lines(file.data)):
        yield file.notice(f"is UTF-8 but for bytes on line {some(strays)}, which were read as Windows-1252.")
    if file.data:
        reader = import_module(f"{__package__}.{format.module}")
        with damage_reported(format.kind):
            yield from reader.read(file)


def _checked(file: File, contents: Found) -> Found:
    """Leaves out empty and oversized documents, and reports shared ids and other languages once a file."""
    ids = _Ids()
    foreign: list[str] = []
    for found in contents:
        if not isinstance(found, Document):
            yield found
        elif len(found.text) > limits.MAX_DOCUMENT_CHARACTERS:
            limit = f"{limits.MAX_DOCUMENT_CHARACTERS:,} characters"
            yield file.notice(f"{found.id} is over the limit of {limit} a document. Split it.", failed=True)
        elif found.text.strip() and (document := ids.distinct(found)):
            if is_foreign(document.text):
                foreign.append(document.id)
            yield document
    if ids.renamed:
        yield file.notice(f"has different texts under one id. The later ones are now {some(ids.renamed)}.")
    if foreign:
        which = "" if foreign == [file.id] else f" ({some(foreign)})"
        yield file.notice(f"has text that is not English{which}. It was read, but expect no sound facts.")


class _Ids:
    """Keeps one file's documents apart: a second text under an id would pass for an update of the first."""

    def __init__(self) -> None:
        self.renamed: list[str] = []
        self._seen: set[tuple[str, str]] = set()
        self._ids = Names()

    def distinct(self, document: Document) -> Document | None:
        """The document under an id of its own, or None for an exact repeat."""
        if (document.id, document.digest) in self._seen:
            return None
        self._seen.add((document.id, document.digest))
        id = self._ids.claim(document.id)
        if id == document.id:
            return document
        self.renamed.append(id)
        return replace(document, id=id)
