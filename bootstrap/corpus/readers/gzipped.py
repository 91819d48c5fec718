"""gzip: one file, which keeps the id and source of the packed one."""

import gzip
from dataclasses import replace
from io import BytesIO
from pathlib import PurePath

from seedbed.bootstrap.corpus.readers.file import File, Found


def read(file: File) -> Found:
    # Measured first, so that a file over the limit is never held in memory.
    with gzip.open(BytesIO(file.data)) as stream:
        while chunk := stream.read(1 << 20):
            file.unpacked.add(len(chunk))
        stream.seek(0)
        data = stream.read()
    yield replace(file, name=PurePath(file.name).stem, data=data, depth=file.depth + 1)
