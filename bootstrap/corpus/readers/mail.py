"""E-mail: the subject and the body are one document, and each attachment is a file of its own."""

import base64
import email
import email.policy
import mimetypes
import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import EmailMessage
from itertools import groupby
from typing import Any

from seedbed.bootstrap.corpus.readers.decoding import decode, lines
from seedbed.bootstrap.corpus.readers.file import File, Found, Names, paragraphs
from seedbed.bootstrap.corpus.readers.formats import has_reader
from seedbed.bootstrap.corpus.readers.markup import html_text

_POLICY = email.policy.default.clone(refold_source="none")
_FIELDS = ("from", "to", "cc", "date", "subject")
_QUOTE_MARKS = re.compile(r"(?: ?>)* ?")
_FIRST_HEADER = re.compile(rb"From |[\w-]+:")
# Mail programs often declare one of these for text that is in another of them.
_LOOSE_CHARSETS = (None, "us-ascii", "ascii", "utf-8", "iso-8859-1", "windows-1252", "unknown-8bit")


def read(file: File) -> Found:
    data = file.data.lstrip()
    if not _FIRST_HEADER.match(data):  # an editor saved it, with a BOM or as UTF-16
        data = decode(file.data).lstrip().encode()
    message = email.message_from_bytes(data, policy=_POLICY)
    parts = list(_leaves(message))
    fields = {name: _header(message, name) for name in _FIELDS}
    body = [_text(part) for part in parts if _is_body(part)]
    after_the_parts = message.epilogue or ""  # a list's footer, or a message that lost its separator
    yield file.document(paragraphs([fields["subject"], *body, after_the_parts]), fields=fields)
    labels = Names()
    for part in parts:
        is_logo = part.get_content_maintype() == "image" and "content-id" in part
        if not _is_body(part) and not is_logo:
            name = _name(part)
            yield file.member(name, _bytes(part), label=labels.claim(name))


def _header(message: EmailMessage, name: str) -> str:
    """As the sender wrote it: the parsers for addresses and dates give up on many real ones."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name), "")
    return " ".join(str(_POLICY.header_factory("subject", " ".join(raw.split()))).split())


def _leaves(part: Any) -> Iterator[EmailMessage]:
    """The bodies and attachments, with one version of a body that comes in several."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [leaf for child in part.iter_parts() for leaf in _leaves(child)]
    if part.get_content_subtype() == "alternative":
        plain = [leaf for leaf in children if _is_body(leaf) and leaf.get_content_subtype() != "html"]
        rich = [leaf for leaf in children if _is_body(leaf) and leaf.get_content_subtype() == "html"]
        # HTML marks its paragraphs, and the plain version may be only a pointer to it.
        spare = plain if 2 * _length(rich) > _length(plain) else rich
        children = [leaf for leaf in children if leaf not in spare]
    yield from children


def _length(parts: list[EmailMessage]) -> int:
    return sum(len(_text(part)) for part in parts)


def _is_body(part: EmailMessage) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    is_cut_off = part.get_content_maintype() == "multipart"  # its boundary is missing
    return (is_text or is_cut_off) and not part.is_attachment() and not part.get_filename()


def _text(part: EmailMessage) -> str:
    text = decode(_bytes(part))
    if part.get_content_subtype() == "html":
        return html_text(text)
    return _unquoted(text, joined=str(part.get_param("delsp")).lower() == "yes")


def _unquoted(text: str, *, joined: bool) -> str:
    """Without the `>` marks of a reply, which would land in the middle of wrapped sentences."""
    marked = [(_QUOTE_MARKS.match(line), line.rstrip("\r\n")) for line in lines(text)]
    quoted = [(marks[0].count(">"), line[marks.end() :]) for marks, line in marked if marks]
    levels = ("\n".join(line for _, line in level) for _, level in groupby(quoted, key=lambda pair: pair[0]))
    return paragraphs(level.replace(" \n", "") if joined else level for level in levels)


def _name(part: EmailMessage) -> str:
    """The attachment's name, with a suffix from its declared type where the name has none."""
    name = part.get_filename() or "attachment"
    if part.get_content_type() == "message/rfc822":
        return name if name.lower().endswith(".eml") else f"{name}.eml"
    suffix = mimetypes.guess_extension(part.get_content_type()) or ""
    return name + suffix if "." not in name and has_reader(name + suffix) else name


def _bytes(part: Any) -> bytes:
    """The content, in UTF-8 if it is text in a character set that `decode` would not know."""
    if part.is_multipart():
        data = b"".join(inner.as_bytes() for inner in part.get_payload())
        return base64.b64decode(data) if _header(part, "content-transfer-encoding") == "base64" else data
    data = part.get_payload(decode=True)
    if part.get_content_maintype() == "text" and part.get_content_charset() not in _LOOSE_CHARSETS:
        with suppress(LookupError):
            return part.get_content().encode()
    return data
