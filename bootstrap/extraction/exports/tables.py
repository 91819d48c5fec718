"""Any rows as CSV, XLSX or HTML, in which text stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from html import escape

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.exports.html import html_file

type Cell = str | int | float | None
type Row = Mapping[str, Cell]

UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
LONGEST_CELL = 32_767
MOST_ROWS = 1_048_575
MOST_COLUMNS = 16_384
"""Excel's limits."""
WIDEST_COLUMN = 60


def table_file(rows: Sequence[Row], format: str, header: Sequence[str] = (), title: str = "Seedbed") -> bytes:
    """`format` is csv, xlsx or html. The header defaults to the rows' keys."""
    header = header or list(dict.fromkeys(name for row in rows for name in row))
    table = [list(map(_writable, header)), *([_writable(row.get(name)) for name in header] for row in rows)]
    if format == "html":
        return html_file(title, html_table([[_escaped(cell) for cell in row] for row in table]))
    return {"csv": _csv, "xlsx": _xlsx}[format](table)


def html_table(table: Sequence[Sequence[str]]) -> str:
    """The cells are HTML already, and the first row is the header."""
    lines = (
        "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in row) + "</tr>"
        for number, row in enumerate(table)
        for tag in ["td" if number else "th"]
    )
    return "<table>\n" + "\n".join(lines) + "\n</table>"


def _writable(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = UNWRITABLE.sub(" ", cell.replace("\r\n", "\n"))
    return text if len(text) < LONGEST_CELL else text[: LONGEST_CELL - 2] + "…"


def _escaped(cell: Cell) -> str:
    return "" if cell is None else escape(str(cell)).replace("\n", "<br>")


def _csv(table: list[list[Cell]]) -> bytes:
    """An apostrophe keeps a spreadsheet from running a cell. The byte-order mark tells Excel of UTF-8."""

    def defused(cell: Cell) -> Cell:
        is_formula = isinstance(cell, str) and FORMULA.match(cell) and not re.fullmatch(r"-\d+(\.\d+)?", cell)
        return f"'{cell}" if is_formula else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(defused, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def _xlsx(table: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    if len(table) - 1 > MOST_ROWS or len(table[0]) > MOST_COLUMNS:
        raise SeedbedError(
            f"A sheet holds {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns, and this is larger. Use CSV."
        )
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Seedbed")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*table[:200], strict=True), 1):
        widest = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(widest + 3, WIDEST_COLUMN)
        sheet.auto_filter.ref = f"A1:{get_column_letter(number)}{len(table)}"
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for number, row in enumerate(table):
        cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
        for cell in cells:
            cell.alignment = wrapped
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or openpyxl would store "=..." as a formula
            if not number:
                cell.font = bold
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
