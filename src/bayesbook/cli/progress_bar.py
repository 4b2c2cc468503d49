"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from bayesbook.messages import say

Item = TypeVar("Item")

_WORTH_LOGGING = 200


def progress(items: Sequence[Item], task: str) -> Iterable[Item]:
    """Always on a terminal; in a log only for a long job, and seldom redrawn."""
    watched = sys.stderr.isatty()
    return tqdm(
        items,
        desc=say(task).text("en"),
        unit=" students",
        leave=not watched,
        mininterval=0.1 if watched else 5,
        disable=not watched and len(items) < _WORTH_LOGGING,
    )
