"""A file as grids of text. Its content says what kind it is, never its name."""

import csv
import io
import json
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from umpire.core.errors import UmpireError
from umpire.core.files import check_size, decode

MOST_TABLE_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 10_000_000
MOST_ROWS = 5000
MOST_COLUMNS = 200
MOST_SECONDS = 10
SEPARATORS = ",;\t|"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Limits:
    """`size` and `unpacked` are in bytes. `seconds` is the time that a workbook has to open."""

    rows: int = MOST_ROWS
    size: int = MOST_TABLE_BYTES
    unpacked: int = MOST_UNPACKED_BYTES
    seconds: int = MOST_SECONDS


USUAL_LIMITS = Limits()


@dataclass(frozen=True)
class Grid:
    """A workbook's sheet, or text split at one separator. If a quote is `unclosed`, it is in the last row."""

    rows: list[list[str]]
    sheet: str = ""
    unclosed: bool = False


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_EXCEL))


def grids_in(content: bytes, source: str, limits: Limits) -> list[Grid]:
    """Each sheet of a workbook, or each way to split text."""
    check_size(content, limits.size, source)
    if is_workbook(content):
        return [Grid(rows, name) for name, rows in _sheets(content, source, limits).items()]
    lines = lines_in(content, source, limits.rows)
    return [_split(lines, separator) for separator in SEPARATORS]


def lines_in(content: bytes, source: str, most: int = MOST_ROWS) -> list[str]:
    text = decode(content, source).rstrip(f"{SEPARATORS} \r\n\x1a")
    lines = io.StringIO(text.replace("\r\r\n", "\n"), newline=None).readlines()
    if len(lines) > most:
        raise UmpireError(f"{source} has more rows than the limit of {most:,}.")
    return lines


def _split(lines: list[str], separator: str) -> Grid:
    rows = []
    try:
        for row in csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True):
            rows.append(row)
    except csv.Error:  # a cell of endless length
        return Grid([*rows, []], unclosed=True)
    return Grid(rows, unclosed=bool(rows[-1]))


def _sheets(content: bytes, source: str, limits: Limits) -> dict[str, list[list[str]]]:
    if _unpacked_size(content) > limits.unpacked:
        raise UmpireError(f"{source} unpacks to more than the limit of {limits.unpacked / 1e6:g} MB.")
    answer = _unpack(content, limits)
    if answer is None or len(answer) > limits.unpacked:
        limit = f"the limit of {limits.rows:,} rows and {MOST_COLUMNS} columns"
        raise UmpireError(f"{source} is damaged, is not a spreadsheet, or is past {limit}. Copy it to a new file.")
    if (sheets := json.loads(answer)) is None:
        raise UmpireError(f"{source} has a password. Save a copy without one.")
    return dict(sheets)


def _unpacked_size(content: bytes) -> int:
    try:
        return sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return len(content)


def _unpack(content: bytes, limits: Limits) -> bytes | None:
    command = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py")), str(limits.rows), str(MOST_COLUMNS)]
    try:
        return subprocess.run(command, input=content, capture_output=True, timeout=limits.seconds, check=True).stdout
    except subprocess.SubprocessError:
        return None
