"""What a column's heading means, in the ways that people write it."""

import re
from collections.abc import Iterable
from functools import cache

from bayesbook.classroom.text import folded
from bayesbook.strings import catalogue

_WORD = re.compile(r"[\w\u0980-\u09ff]+")
_REMARK = re.compile(r"\(.*?\)|\[.*?\]")
_ANSWER = re.compile(r"(?:[^\d.]{1,12}\.? ?)?0*(\d{1,3}) ?[._:\- ] ?([a-z].*)")
# A Google Forms quiz exports these beside each answer.
_QUIZ_EXTRAS = ("[score]", "[feedback]")


@cache
def _vocabulary(kind: str) -> frozenset[str]:
    return frozenset(map(folded, catalogue("classroom")["headings"][kind]))


def means(heading: str, kind: str) -> bool:
    """`Roll No.` means an id and `নাম (বাংলায়)` a name; `Email ID` and `Father's name` do not."""
    spaced = folded(re.sub(r"(?<=[a-z])(?=[A-Z][a-zD])|_", " ", heading))
    for text in (spaced, _REMARK.sub(" ", spaced), folded(heading)):
        words = set(_WORD.findall(text)) - _vocabulary("filler")
        if kind in {"given", "family"}:
            words -= _vocabulary("name")
        if words and words <= _vocabulary(kind):
            return True
    return False


def looks_like_answer(heading: str) -> bool:
    text = folded(heading)
    return bool(_ANSWER.fullmatch(text)) and not text.endswith(_QUIZ_EXTRAS)


def answer_column(heading: str, columns: Iterable[str]) -> str | None:
    """The one of `columns` that a heading such as `৫.Mean (গড়)` stands for."""
    text = folded(heading)
    parts = _ANSWER.fullmatch(text)
    if not parts or text.endswith(_QUIZ_EXTRAS):
        return None
    spelt = f"{parts[1]}.{parts[2]}"
    for column in sorted(columns, key=len, reverse=True):
        if re.match(re.escape(column).replace("_", "[_ -]") + r"(?![a-z0-9_])", spelt):
            return column
    return None
