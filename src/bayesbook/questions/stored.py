"""A question as an assignment stores it: all that marking and reprinting need.

Every later release must read every earlier form, so the keys are spelt out here and do not follow
the dataclasses. The keys that are read with a default are those that an earlier format lacked.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bayesbook.questions.model import (
    ChoiceField,
    Field,
    Form,
    FormulaField,
    Mistake,
    NumberField,
    Question,
)

# What the book's exercises asked for in formats 1 and 2, which stored neither units nor forms.
_UNITS_NOT_STORED = {
    7: {"mean": "গ্রাম", "variance": "গ্রাম²"},
    14: {"kept": "টি"},
    15: {"new_rate": "মাস", "mean": "প্রতি মাসে", "sd": "প্রতি মাসে"},
    16: {"new_rate": "মিনিট", "mean": "প্রতি মিনিটে"},
    17: dict.fromkeys(("sd", "lower", "upper"), "গ্রাম"),
    18: dict.fromkeys(("s", "lower", "upper"), "g/dL"),
    20: dict.fromkeys(("mean", "sd"), "জন"),
    25: {"precision": "mmHg⁻²", "needed": "জন"},
    26: dict.fromkeys(("send", "sort"), "হাজার টাকা"),
    27: dict.fromkeys(("squared", "absolute", "weighted"), "মিনিট"),
}
_FORMS_NOT_STORED: dict[int, dict[str, Form]] = {
    20: {"gap": "above"},
    23: {"factor": "odds", "odds": "odds"},
    25: {"precision": "at_least", "needed": "at_least"},
    26: {"action": "option"},
    29: {"line": "option"},
}
_FIELD_KEYS = {
    "choice": ("follows", "answer", "options"),
    "formula": ("answer", "form", "symbols", "variable", "domains", "mistakes"),
    "number": (
        *("follows", "answer", "tolerance", "decimals", "probability", "window"),
        *("rounding_reach", "unit", "form"),
    ),
}


def _field_to_json(field: Field) -> dict[str, Any]:
    keys = ("kind", "name", "label", *_FIELD_KEYS[field.kind])
    stored = {key: getattr(field, key) for key in keys}
    if isinstance(field, NumberField):
        stored |= {key: float(stored[key]) for key in ("answer", "tolerance", "rounding_reach")}
    return stored


def to_json(question: Question) -> dict[str, Any]:
    """Hints, self-checks and the working belong to the book's pages, and are left out."""
    return {
        "number": question.number,
        "title": question.title,
        "level": question.level,
        "statement": question.statement,
        "solution": question.solution,
        "checklist": question.checklist,
        "starter": question.starter,
        "parameters": {name: float(value) for name, value in question.parameters.items()},
        "fields": list(map(_field_to_json, question.fields)),
        "mistakes": [
            {
                "key": mistake.key,
                "name": mistake.name,
                "feedback": mistake.feedback,
                "values": {name: float(value) for name, value in mistake.values.items()},
                "windows": mistake.windows,
            }
            for mistake in question.mistakes
        ],
    }


def _field(number: int, stored: Mapping[str, Any]) -> Field:
    name, label, follows = stored["name"], stored["label"], tuple(stored.get("follows", ()))
    if stored.get("kind") == "formula":
        return FormulaField(
            name=name,
            label=label,
            answer=stored["answer"],
            form=stored["form"],
            symbols=tuple(stored["symbols"]),
            variable=stored["variable"],
            domains=tuple(map(tuple, stored["domains"])),
            mistakes=tuple(map(tuple, stored["mistakes"])),
        )
    if stored.get("kind") == "choice":
        return ChoiceField(name, label, int(stored["answer"]), tuple(stored["options"]), follows)
    window = stored.get("window")
    return NumberField(
        name=name,
        label=label,
        answer=float(stored["answer"]),
        tolerance=float(stored["tolerance"]),
        decimals=stored["decimals"],
        probability=stored["probability"],
        window=(float(window[0]), float(window[1])) if window else None,
        rounding_reach=float(stored.get("rounding_reach", 0)),
        follows=follows,
        unit=stored.get("unit", _UNITS_NOT_STORED.get(number, {}).get(name, "")),
        form=stored.get("form", _FORMS_NOT_STORED.get(number, {}).get(name, "")),
    )


def _mistake(stored: Mapping[str, Any]) -> Mistake:
    return Mistake(
        key=stored["key"],
        name=stored["name"],
        feedback=stored["feedback"],
        values={name: float(value) for name, value in stored["values"].items()},
        windows={name: (low, high) for name, (low, high) in stored["windows"].items()},
    )


def from_json(stored: Mapping[str, Any]) -> Question:
    return Question(
        number=stored["number"],
        title=stored["title"],
        level=stored["level"],
        statement=stored["statement"],
        hints=(),
        solution=stored["solution"],
        checklist=tuple(stored["checklist"]),
        starter=stored.get("starter", ""),
        parameters=dict(stored["parameters"]),
        fields=tuple(_field(stored["number"], field) for field in stored["fields"]),
        mistakes=tuple(map(_mistake, stored["mistakes"])),
    )


def without_units(question: Question) -> Question:
    """For answers that were marked before units were, whose marks must stand."""
    fields = (replace(f, unit="") if isinstance(f, NumberField) else f for f in question.fields)
    return replace(question, fields=tuple(fields))
