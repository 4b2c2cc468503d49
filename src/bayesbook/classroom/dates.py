"""Dates in cells: the ones a spreadsheet made of an answer, and a form's timestamps."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta

from bayesbook.classroom.text import folded

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_DATE = re.compile(
    rf"(?:\d{{1,2}}[-/. ]{_MONTH}(?:[-/., ]+\d{{2,4}})?|{_MONTH}[-/. ]\d{{1,4}}(?:,? \d{{4}})?"
    r"|\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){1,2})(?:[ t]\d\d?:\d\d.*)?"
)
_TIMESTAMP = re.compile(
    rf"(\d{{1,4}}|{_MONTH})[-/. ](\d\d?|{_MONTH})[-/., ]+(\d{{1,4}})"
    r"(?:[ t,]+(\d\d?):(\d\d)(?::(\d\d))?[.\d]* ?([ap]m)?.*)?"
)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(folded(text)))


def is_day_count(text: str) -> bool:
    """What a date of these years leaves behind when its cell is then formatted as text."""
    return len(text) == 5 and text.isdecimal() and 2024 <= _moment(text, "ymd").year <= 2050


def _moment(text: str, order: str) -> datetime:
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(float(text.replace(",", ".")))
    parts = _TIMESTAMP.fullmatch(folded(text))
    if not parts or (order == "ymd") != (len(parts[1]) == 4 and parts[1].isdecimal()):
        raise ValueError(text)
    date = dict(zip(order, parts.groups()[:3], strict=True))
    year, day = int(date["y"]), int(date["d"])
    month = int(date["m"]) if date["m"].isdecimal() else _MONTHS.index(date["m"][:3]) + 1
    hour, minute, second = (int(part or 0) for part in parts.groups()[3:6])
    if parts[7]:
        hour = hour % 12 + (12 if parts[7] == "pm" else 0)
    return datetime(year + (2000 if year < 100 else 0), month, day, hour, minute, second)


def readings(stamps: Mapping[int, str]) -> list[dict[int, datetime]]:
    """Each way of reading all the stamps: several if nothing tells day from month, or none."""
    found = []
    for order in ("ymd", "dmy", "mdy"):
        try:
            found.append({row: _moment(text, order) for row, text in stamps.items()})
        except ValueError:
            continue
    return found
