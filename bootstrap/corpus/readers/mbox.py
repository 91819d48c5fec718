"""Mailboxes: each message is a file of its own. `mailbox` cannot read one from inside an archive."""

import re

from seedbed.bootstrap.corpus.readers.file import File, Found

_SEPARATOR = re.compile(rb"^(?:\xef\xbb\xbf)?From \S.*\n(?=[\w-]+:)", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.MULTILINE)


def read(file: File) -> Found:
    messages = filter(bytes.strip, _SEPARATOR.split(file.data))
    for number, message in enumerate(messages, 1):
        yield file.member("message.eml", _ESCAPED_FROM.sub(b"", message), label=str(number))
