"""Dates as people and spreadsheets write them. A column is read as a whole, since 25/04/2018 explains 03/04/2018."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress

from umpire.core.names import month_named, quote
from umpire.core.spreadsheets import Row

CLOCK = re.compile(r"(t|,? (at )?)\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)? ?(z|utc|gmt|[+-]\d\d(:?\d\d)?)?$")
FILLER = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b")
EXCEL_DAY = re.compile(r"([2-6][0-9]{4})([.,][0-9]+)?")  # 1954 to 2091
EXCEL_EPOCH = datetime.date(1899, 12, 30)
LONGEST_DATE = 60
FIRST_YEAR = 1950

Readings = dict[str, datetime.date]
"""What a date would be in each order that fits it, such as `dmy`."""


def dates_in(rows: Sequence[Row], column: str) -> dict[str, datetime.date]:
    """The date that each cell of the column stands for."""
    first_rows = {row.cells[column]: row for row in reversed(rows) if column in row.cells}
    typed = dict.fromkeys(row.cells[column] for row in rows if column in row.cells)
    readings = {text: _readings(text) for text in typed}
    orders = {"dmy", "mdy"}
    for text, fits in readings.items():
        if not fits:
            raise first_rows[text].fault(f"{quote(text)} is not a date. Write it like 2018-04-25.")
        if "any" not in fits and not (orders := orders & set(fits)):
            raise first_rows[text].fault(
                f"{quote(text)} has its day and month the other way round from a date above. Write it like 2018-04-25."
            )
    return {text: _settled(text, fits, orders, first_rows[text]) for text, fits in readings.items()}


def _settled(text: str, fits: Readings, orders: set[str], row: Row) -> datetime.date:
    first, *others = sorted({date for order, date in fits.items() if order == "any" or order in orders})
    if others:
        raise row.fault(f"{quote(text)} could be {first} or {others[0]}. Write the dates in that form, year first.")
    return first


def _readings(typed: str) -> Readings:
    if len(typed) > LONGEST_DATE:
        return {}
    text = FILLER.sub("", CLOCK.sub("", typed.lower()))
    if serial := EXCEL_DAY.fullmatch(text):
        return {"any": EXCEL_EPOCH + datetime.timedelta(int(serial[1]))}
    parts = [text[:4], text[4:6], text[6:]] if re.fullmatch("[0-9]{8}", text) else re.findall(r"\d+|[^\W\d]+", text)
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        return _real(any=(first, second, third))
    if first.isalpha():
        return _real(any=(third, first, second))
    if second.isalpha():
        return _real(any=(third, second, first))
    return _real(dmy=(third, second, first), mdy=(third, first, second))


def _real(**orders: tuple[str, str, str]) -> Readings:
    """Those years, months and days that the calendar has."""
    readings = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError, OverflowError):
            readings[order] = datetime.date(_year(year), month_named(month) or int(month), int(day))
    return readings


def _year(text: str) -> int:
    year = FIRST_YEAR + (int(text) - FIRST_YEAR) % 100 if len(text) == 2 else int(text)
    return year if year >= FIRST_YEAR else 0
