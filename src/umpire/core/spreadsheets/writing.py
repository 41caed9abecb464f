"""CSV and xlsx files in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CELL_START = r"(^\s*|[;\t\r\n]\"*)"  # a spreadsheet that expects other separators starts a cell at these
FORMULA = re.compile(CELL_START + r"(?=[=+\-@])")
DISARMED = re.compile(CELL_START + r"'(?=[=+\-@])")
LONGEST_SHEET_NAME = 31
WIDEST_COLUMN = 400


def csv_bytes(rows: Rows) -> bytes:
    """Text that looks like a formula gets an apostrophe. The byte-order mark tells Excel that this is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([FORMULA.sub(r"\1'", c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_typed(cell: str) -> str:
    """A cell without the apostrophes that `csv_bytes` adds."""
    return DISARMED.sub(r"\1", cell)


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    from xlsxwriter import Workbook  # slow to import

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, rows in zip(_sheet_names(sheets), sheets.values(), strict=True):
            sheet = workbook.add_worksheet(name)
            for down, row in enumerate(rows):
                for across, cell in enumerate(row):
                    if cell is not None and cell != "":
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(down, across, cell, None if down else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit(WIDEST_COLUMN)
    return content.getvalue()


def _sheet_names(wanted: Iterable[str]) -> list[str]:
    """Excel's names are short, differ by more than case, and go without some punctuation."""
    names: dict[str, str] = {}
    for text in wanted:
        name = stem = re.sub(r"[][:*?/\\\x00-\x1f]", " ", text)[:LONGEST_SHEET_NAME].strip("' ") or "Sheet"
        number = 1
        while name.lower() in names:
            number += 1
            name = f"{stem[: LONGEST_SHEET_NAME - 4]} {number}"
        names[name.lower()] = name
    return list(names.values())
