"""Opens the book's content, which `_config.yml` names, for the other modules."""

import pkgutil
import traceback
from functools import lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from bayesbook.errors import UserError
from bayesbook.paths import EXERCISES
from bayesbook.publish.book import Book


@lru_cache(maxsize=1)
def book_of(app: Sphinx) -> Book:
    """In a directive, `app` is `self.env.app`."""
    try:
        book: Book = pkgutil.resolve_name(app.config.bayesbook_content)(app.srcdir)
        # Now, or each page that shows a broken exercise would be blamed for it.
        for number in book.exercises.numbers:
            book.exercises.published(number)
            book.exercises.practice(number)
    except UserError as error:
        # Sphinx would bury any other exception's message under a traceback.
        raise SystemExit(f"\n{error}") from error
    except Exception as error:
        places = [(at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((str(error.filename), error.lineno))
        for file, line in reversed(places):
            if Path(file).is_relative_to(app.srcdir / EXERCISES):
                raise SystemExit(
                    f"\n{file}, line {line}: {type(error).__name__}: {error}"
                ) from error
        raise
    return book


def setup(app: Sphinx) -> None:
    app.add_config_value("bayesbook_content", "", "env")
