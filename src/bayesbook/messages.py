"""All that the instructor is told: in English by the commands, and in Bengali by the pages."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from bayesbook.errors import UserError
from bayesbook.locale import catalogue

Language = Literal["en", "bn"]


@cache
def wordings() -> dict[str, Any]:
    """By key, and then by language."""
    return catalogue("messages") | catalogue("questions")


@dataclass(frozen=True)
class Message:
    key: str
    values: tuple[tuple[str, object], ...]

    def text(self, language: Language) -> str:
        filled = {name: in_words(value, language) for name, value in self.values}
        return str(wordings()[self.key][language]).format(**filled)


def in_words(value: object, language: Language) -> Any:
    """A message or a tuple as text. Anything else is left for its blank to format."""
    if isinstance(value, tuple):
        return ", ".join(str(in_words(each, language)) for each in value)
    return value.text(language) if isinstance(value, Message) else value


def say(key: str, /, **values: object) -> Message:
    """A value may itself be a message."""
    return Message(key, tuple(values.items()))


def shortened(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def few(items: Iterable[Message | str], count: int = 8) -> Message | str:
    listed = tuple(shortened(item, 64) if isinstance(item, str) else item for item in items)
    if len(listed) > count:
        return say("and_more", first=listed[:count], more=len(listed) - count)
    return say("plain", what=listed) if listed else ""


def place(file: str, sheet: str | None, row: int | None = None) -> Message | str:
    where = say("on_sheet", file=file, sheet=sheet) if sheet else file
    return say("on_row", where=where, row=row) if row else where


class RefusalError(UserError):
    def __init__(self, key: str, /, **values: object) -> None:
        self.message = say(key, **values)
        super().__init__(self.message.text("en"))

    def at(self, where: Message | str) -> "RefusalError":
        return RefusalError("at", where=where, what=self.message)


class ChoiceNeededError(RefusalError):
    """Nothing has changed. The same call goes through with one of the `choices`."""

    def __init__(self, key: str, choices: tuple[str, ...], /, **values: object) -> None:
        self.choices = choices
        super().__init__(key, **values)
