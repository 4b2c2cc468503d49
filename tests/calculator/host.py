"""Runs the calculator without a browser."""

from decimal import Decimal
from urllib.parse import urlencode

from under_node import call_each


def calculate(cases):
    """The outcome for each mapping of a link's fields."""
    return call_each("calculator", "calculate", ([urlencode(case)] for case in cases))


def span(text, zero=1e-290):
    """The least and the greatest number that a read-out can stand for."""
    value = float(text)
    half = 0.5001 * 10.0 ** Decimal(text).as_tuple().exponent if value else zero
    return value - half, value + half
