"""The options and the printing that the commands which give facts share."""

import sys
from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from seedbed.bootstrap.errors import SeedbedError
from seedbed.commands.printing import print_lines, print_table, say

if TYPE_CHECKING:
    from seedbed.bootstrap.corpus.document import Document
    from seedbed.bootstrap.extraction.distinct import DistinctFact
    from seedbed.bootstrap.extraction.facts import Fact


class FactFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    XLSX = "xlsx"
    HTML = "html"
    DOCBIN = "docbin"


Format = Annotated[
    FactFormat | None, Option("--format", help="By default a table, or what --output's name implies.")
]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Statuses = Annotated[
    list[str] | None,
    Option(
        "--status",
        metavar="LIST",
        help="Any of stated, planned, possible, conditional and denied, or all. By default all but denied.",
    ),
]
Distinct = Annotated[bool, Option("--distinct", help="One row a fact, with its count, evidence and denials.")]
MinConfidence = Annotated[
    float, Option(min=0, max=1, metavar="P", help="Leave out facts less sure than this.")
]
Unreviewed = Annotated[bool, Option("--unreviewed", help="Also the patterns that the latest run kept.")]


def check_printable(format: str | None, output: Path | None) -> None:
    if format in (FactFormat.XLSX, FactFormat.DOCBIN) and not output and sys.stdout.isatty():
        raise SeedbedError(f"A terminal cannot show {format}. Name a file with --output.")


def print_facts(
    facts: Iterable[Fact] | Iterable[DistinctFact],
    format: str | None = None,
    documents: Sequence[Document] = (),
) -> None:
    from seedbed.bootstrap.extraction.exports import facts_file

    if format == FactFormat.JSONL:
        print_lines(fact.as_json() for fact in facts)
    elif format and format != FactFormat.TABLE:
        sys.stdout.buffer.write(facts_file(facts, format, documents).removeprefix("\ufeff".encode()))
    elif rows := list(map(_row, facts)):
        print_table(list(rows[0]), (list(row.values()) for row in rows))
    else:
        say("No facts were found.")


def _row(fact: Fact | DistinctFact) -> dict[str, object]:
    from seedbed.bootstrap.extraction.facts import Fact

    fillers = [
        f"{role}: {filler.name}"
        + (f" ({value})" if (value := filler.value) and str(value) != filler.name else "")
        for role, found in fact.roles.items()
        for filler in found
    ]
    said = {"Scenario": fact.scenario, "Fact": fillers, "Status": fact.status.name.lower()}
    if isinstance(fact, Fact):
        return {
            "Document": [fact.document.id, *filter(None, [fact.place])],
            **said,
            "Rule": list(dict.fromkeys(hit.reads for hit in fact.hits))[:2],
            "Id": fact.id,
        }
    documents = list(dict.fromkeys(each.document.id for each in fact.evidence or fact.denials))
    return {
        **said,
        "Count": fact.count,
        "Denials": fact.denial_count,
        "Documents": documents[:3] + ["…"] * (len(documents) > 3),
    }
