"""The book's exercises: each folder in `exercises/`, beside the chapters, is one."""

from functools import lru_cache

from bayesbook.content import examples
from bayesbook.content.exercises import tosses
from bayesbook.paths import EXERCISES, book_root, sources
from bayesbook.questions.bank import Bank

NAMES = {name: getattr(module, name) for module in (examples, tosses) for name in module.__all__}
"""What an exercise's text and formulas may use, beside what any question may."""


@lru_cache(maxsize=1)
def _bank(_contents: frozenset[object]) -> Bank:
    return Bank.from_folders(book_root() / EXERCISES, NAMES)


def read_bank() -> Bank:
    """The same bank, with all that it has drawn, until one of its files changes."""
    files = (path for path in sources(book_root() / EXERCISES, "**/*") if path.suffix != ".pyc")
    return _bank(frozenset((path, path.read_bytes()) for path in files))


BANK = read_bank()
