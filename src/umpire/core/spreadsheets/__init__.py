"""Users' tables: read as they were saved or pasted, and written so that text stays text."""

from umpire.core.spreadsheets.grids import MOST_ROWS, MOST_TABLE_BYTES
from umpire.core.spreadsheets.reading import Column, NoHeader, Row, read_table
from umpire.core.spreadsheets.writing import csv_bytes, xlsx_bytes

__all__ = ["MOST_ROWS", "MOST_TABLE_BYTES", "Column", "NoHeader", "Row", "csv_bytes", "read_table", "xlsx_bytes"]
