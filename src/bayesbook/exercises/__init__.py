"""The fourteen exercises, each defined once with parameters. See docs/exercises.md."""

from bayesbook.exercises.model import Choice, Field, Mistake, Option, Question
from bayesbook.exercises.registry import NUMBERS, PRACTISED, VARYING
from bayesbook.exercises.variants import practice, published, sheet, variant

__all__ = [
    "NUMBERS",
    "PRACTISED",
    "VARYING",
    "Choice",
    "Field",
    "Mistake",
    "Option",
    "Question",
    "practice",
    "published",
    "sheet",
    "variant",
]
