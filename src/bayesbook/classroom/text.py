"""Users' text, made fit to compare and to show."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from bayesbook.locale.numerals import latin_digits

# XML forbids these, terminals obey them, or they reorder the text around them. The two joiners
# are not among them: Bengali spelling needs those.
_UNPRINTABLE = re.compile(
    r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_JOINERS = re.compile(r"[\u200c\u200d]")
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
# A closing visarga is how many people type a colon: রোলঃ.
_WORD = re.compile(r"(?:[^\W_]|[\u0980-\u0982\u0984-\u09ff]|\u0983(?=[\u0985-\u09b9]))+")
_NUMBER = re.compile(r"'?([-+]?(?:\d{1,15}(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d\d?)?) ?(%?)")


def tidy(text: str) -> str:
    """One printable line, with single spaces."""
    visible = _UNPRINTABLE.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


@lru_cache(maxsize=2**14)
def folded(text: str) -> str:
    """The form in which two spellings of one id or heading are equal."""
    plain = _DASHES.sub("-", _JOINERS.sub("", unicodedata.normalize("NFKC", text)))
    return latin_digits(plain).casefold().strip()


def words(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def lost_its_letters(text: str) -> bool:
    """Excel's plain "CSV" writes a question mark for each Bengali letter or digit."""
    return "??" in text or "?.?" in text or "\ufffd" in text


def as_value(text: str) -> str:
    """A number in one form, however a spreadsheet has rewritten it. Other text stays."""
    number = _NUMBER.fullmatch(folded(text))
    if not number:
        return text
    return plain_number(float(number[1].replace(",", ".")) / (100 if number[2] else 1))


def plain_number(value: float) -> str:
    """Without trailing zeros, an exponent or binary noise."""
    return f"{Decimal(f'{value:.10g}'):f}"
