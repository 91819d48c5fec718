"""Tells, without parsing, which documents a base cannot match."""

from collections.abc import Sequence

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.base import Base


def worth_parsing(base: Base, documents: Sequence[Document]) -> list[Document]:
    return list(documents) if base.rules else []
