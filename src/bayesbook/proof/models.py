"""A model: the symbols that formulas may use, with their domains and definitions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bayesbook.proof.evaluation import UnreadableError
from bayesbook.proof.notation import (
    COMPARISONS,
    GIVEN,
    UNSEEN,
    Group,
    Row,
    read,
    replaced,
    split,
    written,
)

MODELS = "chapters/models.yml"
_SEPARATORS = (",", ";", GIVEN, "=", *COMPARISONS)
_KEYS = {"extends", "parameters", "real", "whole", "support", "define"}


class Domain(NamedTuple):
    low: Row
    high: Row
    whole: bool = False


class Call(NamedTuple):
    """`P(x̃ = j ∣ x)` is `P`, with three arguments and the two separators between them."""

    name: str
    separators: tuple[str, ...]
    arguments: tuple[Row, ...]

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(name: str, inside: Row) -> "Call":
        separators = tuple(item for item in inside if isinstance(item, str) and item in _SEPARATORS)
        return Call(name, separators, tuple(split(inside, *_SEPARATORS)))


def name_length(row: Row) -> int:
    """How many items make the name that starts a row: a letter, its subscript, its primes."""
    length = 3 if row[1:2] == ("_",) else 1
    while row[length : length + 1] in (("′",), ("⋆",)):
        length += 1
    return length


def is_name(row: Row) -> bool:
    first = row[0] if row else None
    is_letter = isinstance(first, str) and (first[0].isalpha() or first[0] in '"\\')
    return is_letter and name_length(row) == len(row)


def defined_by(left: Row) -> str | Call | None:
    """What a definition with this left side defines, if it can be one."""
    if is_name(left):
        return written(left)
    if is_name(left[:-1]) and isinstance(left[-1], Group) and left[-1].bracket != UNSEEN:
        return Call.of(written(left[:-1]), left[-1].row)
    return None


@dataclass(frozen=True, eq=False)
class Model:
    parameters: tuple[str, ...] = ()
    """All that varies when two sides are tested for ∝."""
    drawn: Mapping[str, Domain] = field(default_factory=dict)
    supports: Mapping[str, Domain] = field(default_factory=dict)
    """What a sum, an integral or a maximum runs over when it names no limits."""
    definitions: Mapping[str | Call, Row] = field(default_factory=dict)
    is_example: bool = False
    """Its symbols have been given values, so that a second point would repeat the first."""
    valued: frozenset[str] = frozenset()
    """The symbols that would be drawn, had an example not given them numbers."""

    @cached_property
    def functions(self) -> dict[str, list[Call]]:
        """The latest definition of a name comes first."""
        found: dict[str, list[Call]] = {}
        for key in reversed(list(self.definitions)):
            if isinstance(key, Call):
                found.setdefault(key.name, []).append(key)
        return found

    def knows(self, key: str | Call) -> bool:
        return key in self.definitions or key in self.drawn

    def defining(self, equations: Iterable[Row]) -> "Model":
        """A definition takes the place of an earlier one, or of a drawn value."""
        added = {}
        for equation in equations:
            left, *right = split(equation, "=")
            if len(right) != 1 or (key := defined_by(left)) is None:
                raise UnreadableError(f"{written(equation)} is not of the form name = value")
            added[key] = right[0]
        valued = self.valued - added.keys()
        return replace(self, definitions={**self.definitions, **added}, valued=valued)

    def freeing(self, names: frozenset[str]) -> "Model":
        definitions = {key: row for key, row in self.definitions.items() if key not in names}
        return replace(self, definitions=definitions, is_example=False)


def _domains(entries: Mapping[str, list[object]], *, whole: bool = False) -> dict[str, Domain]:
    return {
        written(read(name)): Domain(read(str(low)), read(str(high)), whole)
        for name, (low, high) in entries.items()
    }


def _equations(text: str) -> list[Row]:
    return [read(line) for line in text.splitlines() if line.strip() and not line.startswith("#")]


class Models:
    """Those of a YAML file, each read when it is first named."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._entries = entries
        self._read: dict[str, Model] = {}

    @staticmethod
    def from_book(root: Path) -> "Models":
        path = root / MODELS
        return _models_in(path.read_bytes() if path.exists() else b"{}")

    def __getitem__(self, name: str) -> Model:
        if name not in self._entries:
            raise UnreadableError(f"{MODELS} has no model '{name}'")
        if name not in self._read:
            self._read[name] = self._model(name, self._entries[name])
        return self._read[name]

    def _model(self, name: str, entry: Mapping[str, Any]) -> Model:
        if unknown := entry.keys() - _KEYS:
            raise UnreadableError(f"{MODELS}: model '{name}' has an unknown key '{min(unknown)}'")
        parameters = tuple(written(read(each)) for each in entry.get("parameters", []))
        bases = [self[each] for each in entry.get("extends", [])]
        parameters = parameters or (bases[0].parameters if bases else ())
        if len(parameters) == 1:
            bases = [_renamed(base, parameters[0]) for base in bases]
        own = _domains(entry.get("real", {})) | _domains(entry.get("whole", {}), whole=True)
        counts = {symbol: domain for symbol, domain in own.items() if domain.whole}
        drawn: dict[str, Domain] = {}
        supports: dict[str, Domain] = {}
        definitions: dict[str | Call, Row] = {}
        for base in bases:
            drawn |= base.drawn
            supports |= base.supports
            definitions |= {key: row for key, row in base.definitions.items() if key not in own}
        supports |= counts | _domains(entry.get("support", {}))
        model = Model(parameters, drawn | own, supports, definitions)
        return model.defining(_equations(entry.get("define", "")))


@lru_cache(maxsize=1)
def _models_in(source: bytes) -> Models:
    """The same ones until the file changes, so that a draft checks only the steps that are new."""
    return Models(yaml.safe_load(source))


def _renamed(model: Model, new: str) -> Model:
    """The same model, for a parameter that goes by another letter."""
    if len(model.parameters) != 1:
        return model
    (old,) = model.parameters

    def key(each: str | Call) -> str | Call:
        if isinstance(each, str):
            return each.replace(old, new)
        return each._replace(arguments=tuple(replaced(row, old, new) for row in each.arguments))

    return Model(
        (new,),
        {name.replace(old, new): domain for name, domain in model.drawn.items()},
        {name.replace(old, new): domain for name, domain in model.supports.items()},
        {key(each): replaced(row, old, new) for each, row in model.definitions.items()},
    )
