"""What the page asks of the desk, and what it gets back. `web/src/desk/messages.ts` mirrors it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bayesbook.classroom.reading.grids import Upload
from bayesbook.errors import UserError
from bayesbook.locale import catalogue

NEW, TERM = "new", "term"
"""The screens that are no assignment's."""


def phrase(key: str, **values: object) -> str:
    return str(catalogue("desk")[key]).format(**values)


@dataclass
class Request:
    op: str
    at: str = NEW
    """The screen: one of the two above, or an assignment's id in the store."""
    open: str = ""
    """The student, or the exercise, whose details are showing."""
    fields: dict[str, str] = field(default_factory=dict)
    files: Sequence[Upload] = ()
    site: str = ""
    zone: str = "UTC"
    now: datetime = field(default_factory=datetime.now)


class UnansweredError(Exception):
    """A question. The request changes nothing until it is sent again with one of the choices."""

    def __init__(self, text: str, choices: Sequence[str], about: str = "") -> None:
        self.text = text
        self.choices = [(phrase(f"choice_{each}"), {f"{each}{about}": "yes"}) for each in choices]
        """Each button's label, and the field that it adds: the choice, and what it is `about`."""


@dataclass
class Reply:
    at: str
    open: str
    html: str = ""
    notes: list[str] = field(default_factory=list)
    refused: bool = False
    question: UnansweredError | None = None
    download: tuple[str, bytes] | None = None
    preview: str = ""


class DeskError(UserError):
    """A refusal in the desk's own words."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(phrase(key, **values))
