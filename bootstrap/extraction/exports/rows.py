"""Facts as the rows of a table, with a column for each role."""

from collections.abc import Iterable, Mapping, Sequence

from seedbed.bootstrap.extraction.distinct import DistinctFact
from seedbed.bootstrap.extraction.exports.tables import Cell, Row
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.hits import Filler, Hit

FACT_COLUMNS = ("id", "doc", "scenario", "status", "confidence")
SOURCE_COLUMNS = ("file", "place", "sentences", "rules", "patterns", "reasons")
DISTINCT_COLUMNS = ("id", "scenario", "status", "confidence", "count", "denials")
EVIDENCE_COLUMNS = ("documents", "evidence", "denied by", "rules")
QUOTED = 10
"""Pieces of evidence in one cell."""


def fact_rows(facts: Sequence[Fact]) -> tuple[list[str], list[Row]]:
    """The header, and the rows."""
    roles, cells = _role_cells(facts, (*FACT_COLUMNS, *SOURCE_COLUMNS))
    header = [*FACT_COLUMNS, *roles, *SOURCE_COLUMNS]
    fields: dict[str, str] = {}
    for name in dict.fromkeys(name for fact in facts for name in fact.document.fields):
        fields[name] = _unlike([*header, *fields.values()], name, "source")
    rows: list[Row] = []
    for fact, filled in zip(facts, cells, strict=True):
        document = fact.document
        own: tuple[Cell, ...] = (
            fact.id,
            document.id,
            fact.scenario,
            fact.status.name.lower(),
            fact.confidence,
        )
        source = (
            document.source,
            fact.place,
            _lines(sentence.text for sentence in fact.sentences),
            _lines(hit.reads for hit in fact.hits),
            _lines(fact.patterns),
            _lines(map(reasons_of, fact.hits)),
        )
        rows.append(
            dict(zip((*FACT_COLUMNS, *SOURCE_COLUMNS), (*own, *source), strict=True))
            | filled
            | {fields[name]: value for name, value in document.fields.items()}
        )
    return [*header, *fields.values()], rows


def distinct_rows(facts: Sequence[DistinctFact]) -> tuple[list[str], list[Row]]:
    roles, cells = _role_cells(facts, (*DISTINCT_COLUMNS, *EVIDENCE_COLUMNS))
    rows: list[Row] = []
    for fact, filled in zip(facts, cells, strict=True):
        own: tuple[Cell, ...] = (
            fact.id,
            fact.scenario,
            fact.status.name.lower(),
            fact.confidence,
            fact.count,
            fact.denial_count,
        )
        evidence = (
            _lines(each.document.id for each in fact.evidence),
            _quoted(fact.evidence),
            _quoted(fact.denials),
            _lines(hit.reads for each in fact.evidence or fact.denials for hit in each.hits),
        )
        rows.append(
            dict(zip((*DISTINCT_COLUMNS, *EVIDENCE_COLUMNS), (*own, *evidence), strict=True)) | filled
        )
    return [*DISTINCT_COLUMNS, *roles, *EVIDENCE_COLUMNS], rows


def reasons_of(hit: Hit) -> str:
    return "; ".join(f"{reason.text} ({reason.weight:+})" for reason in hit.reasons)


def cited(fact: Fact) -> str:
    return ", ".join(filter(None, (fact.document.id, fact.place)))


def _role_cells(
    facts: Sequence[Fact] | Sequence[DistinctFact], taken: Sequence[str]
) -> tuple[list[str], list[dict[str, Cell]]]:
    """Each role's column, followed by those that its values need, and each fact's cells."""
    columns: dict[str, dict[str, None]] = {}
    rows = []
    for fact in facts:
        row: dict[str, Cell] = {}
        for role, found in fact.roles.items():
            cells = _cells(_unlike(taken, role, "role"), found)
            columns.setdefault(role, {}).update(dict.fromkeys(cells))
            row |= cells
        rows.append(row)
    return [name for names in columns.values() for name in names], rows


def _cells(column: str, found: list[Filler]) -> Mapping[str, Cell]:
    values = value.as_json() if len(found) == 1 and (value := found[0].value) else {}
    return {column: "; ".join(filler.name for filler in found)} | {
        f"{column} {part}": cell for part, cell in values.items()
    }


def _unlike(taken: Sequence[str], name: str, kind: str) -> str:
    while name.casefold() in map(str.casefold, taken):
        name = f"{name} ({kind})"
    return name


def _quoted(facts: Sequence[Fact]) -> str:
    quotes = [f"{cited(fact)}: {' '.join(s.text for s in fact.sentences)}" for fact in facts[:QUOTED]]
    return _lines(quotes + [f"and {len(facts) - QUOTED:,} more"] * (len(facts) > QUOTED))


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(" ".join(text.split()) for text in texts if text))
