"""Mailboxes: each message is a file of its own. `mailbox` cannot read one from inside an archive."""

import re

from seedbed.bootstrap.corpus.readers.file import File, Found, some

_HEADER = rb"(?i:Return-Path|Received|Delivered-To|Message-ID|MIME-Version|From|To|Date|Subject|X-[\w-]+): "
# A separator whose date is lost or in another form is known by the header that follows it.
_SEPARATOR = re.compile(
    rb"(?<![^\r\n])(?:\xef\xbb\xbf|[ \t]*)From(?:[ \t][^\r\n]{0,300}\d:\d\d[^\r\n]*[\r\n]+(?=[\w-]+:)"
    rb"|(?:[ \t][^\r\n]{0,300})?\r?\n(?=" + _HEADER + rb"[^\r\n]*\r?\n(?:[\w-]+:|[ \t]+\S)))"
)
_MESSAGE_ID = re.compile(rb"(?im)^Message-ID:")
_ATTACHED = re.compile(rb"(?im)^Content-Type: *(?:message/|text/rfc822-headers)")
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.MULTILINE)


def read(file: File) -> Found:
    messages = filter(bytes.strip, _SEPARATOR.split(file.data))
    merged = []
    for number, message in enumerate(messages, 1):
        merged += [number] * _holds_another(message)
        yield file.member("message.eml", _ESCAPED_FROM.sub(b"", message), label=str(number))
    if merged:
        fix = "If that is a message of its own, put a line `From someone date` above it."
        yield file.notice(f"has the headers of another message inside message {some(merged)}. {fix}")


def _holds_another(message: bytes) -> bool:
    return len(_MESSAGE_ID.findall(message)) > 1 + len(_ATTACHED.findall(message))
