"""Any warning fails the build."""

import copy
import os
from functools import lru_cache
from logging import WARNING, Handler, LogRecord, getLogger

from sphinx.application import Sphinx
from sphinx.util import logging

logger = logging.getLogger(__name__)


class Faults(Handler):
    """Hears every warning of a build. It is also the `Report` of the whole-site steps."""

    def __init__(self, app: Sphinx) -> None:
        super().__init__(WARNING)
        self._app = app
        self.messages: list[str] = []
        self._causes: dict[str, str] = {}

    def emit(self, record: LogRecord) -> None:
        kind, subkind = getattr(record, "type", ""), getattr(record, "subtype", "")
        if logging.is_suppressed_warning(kind, subkind, self._app.config.suppress_warnings):
            return
        # A warning that Sphinx holds back while it reads is heard again when it is let go.
        if (message := self._with_place(record)) not in self.messages:
            self.messages.append(message)

    def _with_place(self, record: LogRecord) -> str:
        """Sphinx adds the file and line only as it prints, which may be before or after this."""
        placed = copy.copy(record)
        if not isinstance(placed, logging.SphinxLogRecord):
            logging.WarningLogRecordTranslator(self._app).filter(placed)  # type: ignore[arg-type]
        place = str(getattr(placed, "location", None) or "")
        place = place.removeprefix(f"{self._app.srcdir}{os.sep}")
        message = LogRecord.getMessage(record)
        return f"{place}: {message}" if place else message

    def note(self, message: str) -> None:
        logger.info("%s", message)

    def fault(self, message: str, page: str | None = None, line: int | None = None) -> None:
        logger.warning("%s", message, location=page and (page, line))

    def give_up(self, message: str, page: str, line: int) -> None:
        """The page could not be filled in, so only this fault of it is reported."""
        self._causes[page] = message
        self.fault(message, page, line)

    def is_worth_reporting(self, record: LogRecord) -> bool:
        if record.levelno < WARNING:
            return True
        text = self._with_place(record)
        place = text.partition(".")[0].replace(os.sep, "/")
        # The values on a page that was given up cannot have been printed.
        if self._causes and text.endswith("never printed"):
            return False
        return self._causes.get(place, "") in text

    @property
    def failed(self) -> bool:
        return bool(self.messages)


@lru_cache(maxsize=1)
def report_of(app: Sphinx) -> Faults:
    return Faults(app)


def setup(app: Sphinx) -> None:
    sphinx, report = getLogger(logging.NAMESPACE), report_of(app)
    sphinx.addHandler(report)
    for handler in sphinx.handlers:
        handler.addFilter(report.is_worth_reporting)
