"""gzip: one file, which keeps the id and source of the packed one."""

import gzip
from dataclasses import replace
from io import BytesIO
from pathlib import PurePath

from seedbed.bootstrap.corpus.readers.file import File, Found
from seedbed.bootstrap.corpus.readers.formats import check_size_for


def read(file: File) -> Found:
    name = PurePath(file.name).stem
    # Measured first, so that a file over the limit is never held in memory.
    with gzip.open(BytesIO(file.data)) as stream:
        while chunk := stream.read(1 << 20):
            file.unpacked.add(len(chunk))
            check_size_for(name, stream.tell())
        stream.seek(0)
        data = stream.read()
    yield replace(file, name=name, data=data, depth=file.depth + 1)
