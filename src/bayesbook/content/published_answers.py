"""The answers that the site accepts, under the names that `published.json` has for them."""

from bayesbook.questions.bank import Bank

# The exercise of each misprinted interval, and how the names of its two fields begin.
_CORRECTED = {"6": (6, ""), "13_credible": (13, ""), "13_wald": (13, "wald_")}


def published_answers(bank: Bank) -> dict[str, float]:
    answers = {
        f"exercises.{number}.{field.name}": field.answer
        for number in bank.numbers
        for field in bank.published(number).value_fields
    }
    return answers | {
        f"misprinted.{key}[{index}]": answers[f"exercises.{number}.{prefix}{end}"]
        for key, (number, prefix) in _CORRECTED.items()
        for index, end in enumerate(("lower", "upper"))
    }
