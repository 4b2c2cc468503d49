"""How an assignment's two JSON files are written and read. Their keys are dataclasses' fields."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from datetime import datetime
from typing import Any

from bayesbook.messages import RefusalError

FORMAT = 3
ASSIGNMENT, RECORD = "assignment.json", "record.json"
_KINDS = {ASSIGNMENT: "bayesbook-assignment", RECORD: "bayesbook-record"}


def as_json(value: Any) -> Any:
    """A time as text, and a dataclass as the fields that differ from their defaults."""
    if isinstance(value, datetime):
        return value.isoformat()
    return {f.name: own for f in fields(value) if (own := getattr(value, f.name)) != f.default}


def dumped(name: str, head: dict[str, Any], key: str, items: Iterable[Any]) -> Iterator[bytes]:
    """The `items` come last, under `key`, one to a line."""
    encode = json.JSONEncoder(ensure_ascii=False, default=as_json).encode
    yield encode({"kind": _KINDS[name], "format": FORMAT, **head, key: []})[:-2].encode()
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + encode(item).encode()
    yield b"\n]}\n"


@contextmanager
def loaded(name: str, content: bytes) -> Iterator[dict[str, Any]]:
    """Whatever goes wrong in taking it apart means that the file is damaged."""
    try:
        stored = json.loads(content)
        if stored["kind"] != _KINDS[name]:
            raise ValueError(stored["kind"])
        if stored["format"] > FORMAT:
            raise RefusalError("newer_format", file=name, found=stored["format"])
        yield stored
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise RefusalError("damaged_record", file=name) from error
