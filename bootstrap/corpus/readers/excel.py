"""Excel workbooks: every sheet, with the values that its formulas last had."""

import warnings
from contextlib import closing
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.readers.file import File, Found
from seedbed.bootstrap.corpus.readers.limits import Unreadable
from seedbed.bootstrap.corpus.readers.records import NoText, as_text
from seedbed.bootstrap.corpus.readers.tables import table_documents
from seedbed.bootstrap.corpus.readers.zipped import open_office_file


def read(file: File) -> Found:
    filled = sheets(file)
    problems: dict[str, Unreadable] = {}
    has_text = False
    for name, rows in filled.items():
        try:
            for found in table_documents(file, rows, sheet=name if len(filled) > 1 else ""):
                has_text = has_text or isinstance(found, Document)
                yield found
        except Unreadable as error:
            problems[name] = error
    for name, problem in problems.items():
        # A sheet of figures beside a sheet of text is no failure.
        yield file.notice(f'sheet "{name}" {problem}', failed=not (has_text and isinstance(problem, NoText)))


def sheets(file: File) -> dict[str, list[list[str]]]:
    """The rows of each sheet that holds anything, by its name."""
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions that would not be saved
        closing(openpyxl.load_workbook(open_office_file(file), read_only=True, data_only=True)) as book,
    ):
        return {sheet.title: rows for sheet in book.worksheets if any(map(any, rows := _rows(sheet)))}


def _rows(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # some programs declare too small a size, which would cut rows off
    return [[unescape(as_text(value)) for value in row] for row in sheet.iter_rows(values_only=True)]
