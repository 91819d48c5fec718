"""JSON Lines: one document a line."""

import json

from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.corpus.readers.file import File, Found


def read(file: File) -> Found:
    for number, line in enumerate(decode(file.data).split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            text = record.pop(file.text_column or "text")
            id = str(record.pop(file.id_column or "id", f"{file.id}#{number}"))
            fields = {name: str(value) for name, value in record.items()}
            yield file.document(text, id=id, places=[(0, f"line {number}")], fields=fields)
        except (ValueError, KeyError, AttributeError, TypeError):
            yield file.notice(f'line {number} is not like {{"id": "a1", "text": "..."}}.', failed=True)
