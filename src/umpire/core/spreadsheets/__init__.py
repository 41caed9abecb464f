"""Users' tables: read as they were saved or pasted, and written so that text stays text."""

from umpire.core.spreadsheets.grids import MOST_ROWS, MOST_TABLE_BYTES, Limits
from umpire.core.spreadsheets.reading import Column, NoHeader, Row, read_table
from umpire.core.spreadsheets.writing import Cell, csv_bytes, xlsx_bytes

__all__ = [
    "MOST_ROWS",
    "MOST_TABLE_BYTES",
    "Cell",
    "Column",
    "Limits",
    "NoHeader",
    "Row",
    "csv_bytes",
    "read_table",
    "xlsx_bytes",
]
