"""Facts as the files that people and other programs read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.distinct import DistinctFact
from seedbed.bootstrap.extraction.exports.destination import SUFFIXES
from seedbed.bootstrap.extraction.exports.page import highlighted_page
from seedbed.bootstrap.extraction.exports.rows import distinct_rows, fact_rows
from seedbed.bootstrap.extraction.exports.tables import table_file
from seedbed.bootstrap.extraction.facts import Fact

__all__ = ["SUFFIXES", "facts_file", "json_lines"]


def facts_file(
    facts: Iterable[Fact] | Iterable[DistinctFact], format: str, documents: Sequence[Document] = ()
) -> bytes:
    """A DocBin also takes in those `documents` that have no facts, since training needs them too."""
    if format not in SUFFIXES:
        raise SeedbedError(f"There is no format {format}. {choices(format, SUFFIXES)}")
    if format == "jsonl":
        return json_lines(fact.as_json() for fact in facts)
    given: list[Fact | DistinctFact] = list(facts)
    merged = [fact for fact in given if isinstance(fact, DistinctFact)]
    single = [fact for fact in given if isinstance(fact, Fact)]
    if format in ("csv", "xlsx"):
        header, rows = distinct_rows(merged) if merged else fact_rows(single)
        return table_file(rows, format, header)
    if format == "html":
        return highlighted_page(single, merged)
    from seedbed.bootstrap.extraction.exports.spacy_docs import doc_bin

    return doc_bin(single + [fact for row in merged for fact in row.evidence or row.denials], documents)


def json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    return b"".join(json.dumps(row).encode() + b"\n" for row in rows)
