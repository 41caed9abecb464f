"""A program that reads a workbook from standard input, and prints its visible sheets as JSON: null, if it is locked.

calamine lays a sheet out in full, so a small file with a few far-flung cells can take gigabytes. The process that
then runs out of memory must not be the server's.
"""

import io
import json
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 400_000_000


def _sheets(content: bytes, most_rows: int, most_columns: int) -> dict[str, list[list[str]]]:
    workbook = CalamineWorkbook.from_filelike(_with_errors_as_text(content))
    sheets = {}
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            down, across = sheet.end or (0, 0)
            if down >= most_rows or across >= most_columns:
                sys.exit(f"{about.name} is too large.")
            sheets[about.name] = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    return sheets


def _with_errors_as_text(content: bytes) -> io.BytesIO:
    """calamine gives `#REF!` as a blank, which would pass for a cell left empty on purpose."""
    if not content.startswith(b"PK"):
        return io.BytesIO(content)
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b' t="e"', b' t="str"'))
    copy.seek(0)
    return copy


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses, which leaves the time limit
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    _limit_memory()
    try:
        json.dump(_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
    except PasswordError:
        json.dump(None, sys.stdout)


if __name__ == "__main__":
    main()
