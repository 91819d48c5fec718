"""Plain text: the characters as given."""

from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.corpus.readers.file import File, Found


def read(file: File) -> Found:
    yield file.document(decode(file.data))
