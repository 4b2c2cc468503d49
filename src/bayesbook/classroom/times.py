"""Timestamps and deadlines. Every time is converted to the clock of the assignment's zone."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from bayesbook.classroom.text import folded
from bayesbook.messages import RefusalError, shortened

DATE_ORDERS = ("day-first", "month-first")
_MIXED = "mixed"
"""A spreadsheet of another country leaves 25/1 as text, and turns 2/1 into the wrong date."""

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_DATE = re.compile(
    rf"(?:\d{{1,2}}[-/. ]{_MONTH}(?:[-/., ]+\d{{2,4}})?|{_MONTH}[-/. ]\d{{1,4}}(?:,? \d{{4}})?"
    r"|\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){1,2})(?:[ t]\d\d?:\d\d.*)?"
)
_DAY = rf"(\d{{1,4}}|{_MONTH})[-/. ](\d\d?|{_MONTH})[-/., ]+(\d{{1,4}})"
_CLOCK = r"[ t,]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]\.? ?m\.?|পূর্বাহ্[ণন]|অপরাহ্[ণন])?"
_OFFSET = re.compile(r"(?:gmt|utc|z)|(?:gmt|utc)?([-+])(\d\d?)(?::?(\d\d))?")
# An abbreviation such as BST names several zones, so it is taken for the class's own.
_ZONE = r" ?(?:((?:gmt|utc)?[-+]\d\d?(?::?\d\d)?|gmt|utc|z)|[a-z]{1,3}t)\b"
# Anything else after the clock may say which half of the day is meant, so it is not understood.
_TIMESTAMP = re.compile(rf"{_DAY}(?:{_CLOCK}(?:{_ZONE})?)?")
_BEGINS_WITH_TIME = re.compile(rf"\[?({_DAY}{_CLOCK}(?:{_ZONE})?)")
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(folded(text)))


def is_day_count(text: str) -> bool:
    """What a fraction leaves behind when it is taken for a date, then formatted as text.

    2/3 becomes a day of this year, and 12/35 the first of December 1935.
    """
    if len(text) != 5 or not text.isdecimal():
        return False
    day = _SERIAL_ZERO + timedelta(int(text))
    return 2024 <= day.year <= 2050 or (day.day == 1 and 1930 <= day.year <= 2050)


def leading_time(text: str) -> str:
    """The date and clock with which a cell, or a message of an exported chat, begins."""
    found = _BEGINS_WITH_TIME.match(folded(text[:80]))
    return found[1].strip() if found else ""


def after_time(text: str) -> str:
    found = _BEGINS_WITH_TIME.match(folded(text))
    return text[found.end() :].lstrip("] -") if found else text


def zone_named(name: str) -> tzinfo:
    """`Asia/Dhaka`, or an offset such as `+06:00` or `GMT+6`."""
    try:
        if not (offset := _OFFSET.fullmatch(folded(name))):
            return ZoneInfo(name)
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-ahead if offset[1] == "-" else ahead)
    except (ValueError, KeyError, OSError):
        raise RefusalError("bad_zone", typed=shortened(name)) from None


def _parse(text: str, order: str) -> datetime:
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    with suppress(ValueError):
        return datetime.fromisoformat(text.upper())
    if not (parts := _TIMESTAMP.fullmatch(text)):
        raise ValueError(text)
    first, second, third, hours, minutes, seconds, half, zone = parts.groups()
    if len(first) == 4 and first.isdecimal():
        year, month, day = first, second, third
    else:
        year, (day, month) = third, (first, second) if order == "day-first" else (second, first)
    hour = int(hours or 0)
    return datetime(
        int(year) + 2000 * (len(year) < 3),
        int(month) if month.isdecimal() else _MONTHS.index(month[:3]) + 1,
        int(day),
        hour % 12 + 12 * (half[0] in "pঅ") if half else hour,
        int(minutes or 0),
        int(seconds or 0),
        tzinfo=zone_named(zone) if zone else None,
    )


@lru_cache(maxsize=2**15)
def _readings(text: str) -> dict[str, datetime]:
    """By each order of day and month under which the text is a time."""
    found = {}
    for order in DATE_ORDERS:
        with suppress(ValueError, RefusalError):
            if 1900 < (moment := _parse(folded(text), order)).year < 3000:
                found[order] = moment
    return found


def only_order(stamps: Iterable[str]) -> str:
    """The order of day and month that the stamps prove, as 25/1/2027 does; or nothing."""
    read = list(filter(None, map(_readings, stamps)))
    proved = {order for found in read if len(found) == 1 for order in found}
    converted = [found for found in read if len(found) > 1]
    if len(proved) == 1 and converted and all(map(_may_be_swapped, converted)):
        return _MIXED
    return proved.pop() if len(proved) == 1 else ""


def _may_be_swapped(found: dict[str, datetime]) -> bool:
    return len(set(found.values())) == 1 < len(found) and found["day-first"].day <= 12


def read_time(text: str, zone: str, order: str = "") -> tuple[datetime, ...]:
    """No reading if it is not understood; two, the day first, if that is still a question."""
    found = _readings(text)
    if order == _MIXED and _may_be_swapped(found) and text[:4].isdecimal():
        return ()
    moments = [found[order]] if order in found else dict.fromkeys(found.values())
    return tuple(
        each.astimezone(zone_named(zone)).replace(tzinfo=None) if each.tzinfo else each
        for each in moments
    )


def stamp_key(text: str) -> str:
    """Stays the same when a spreadsheet rewrites a stamp, drops its seconds or swaps its day."""
    for moment in _readings(text).values():
        return f"{sorted((moment.day, moment.month))} {moment.year} {moment.hour}:{moment.minute}"
    return folded(text)


def read_deadline(text: str, zone: str) -> datetime:
    """A day alone lasts to its end."""
    if len(found := read_time(text, zone)) != 1:
        no_day = re.fullmatch(_CLOCK, f" {folded(text)}")
        raise RefusalError("no_day" if no_day else "not_a_deadline", typed=shortened(text))
    moment = found[0].replace(second=59, microsecond=0)
    whole_day = ":" not in text and moment.hour == moment.minute == 0
    return moment.replace(hour=23, minute=59) if whole_day else moment


def shown(moment: datetime | str) -> str:
    """To the minute. Text is a time as the record stores it."""
    return str(moment)[:16].replace("T", " ")
