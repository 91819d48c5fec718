"""Mailboxes: each message is a file of its own. `mailbox` cannot read one from inside an archive."""

import codecs
import re

from seedbed.bootstrap.corpus.readers.file import File, Found

_SEPARATOR = re.compile(rb"From (?<![^\r\n]From )[^\r\n]{0,300}\d:\d\d[^\r\n]*[\r\n]+(?=[\w-]+:)")
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.MULTILINE)


def read(file: File) -> Found:
    messages = filter(bytes.strip, _SEPARATOR.split(file.data.removeprefix(codecs.BOM_UTF8)))
    for number, message in enumerate(messages, 1):
        yield file.member("message.eml", _ESCAPED_FROM.sub(b"", message), label=str(number))
