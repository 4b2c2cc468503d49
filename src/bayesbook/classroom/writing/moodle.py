"""A Moodle XML question bank: a category for each exercise, a cloze question for each variant."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from bayesbook.classroom.record.assignment import Assignment, column, written
from bayesbook.classroom.text import plain_number, tidy
from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits
from bayesbook.messages import Message, say
from bayesbook.questions.model import ChoiceField, Question, ValueField
from bayesbook.render import markdown
from bayesbook.render.markdown import without_links

MAX_VARIANTS = 120
"""Moodle deals them at random, so more would only make a file too large for many sites' uploads."""
_WORDS = catalogue("classroom")["moodle"]
_HTML = ' format="html"'


def _tex(tex: str, display: bool) -> str:
    safe = escape(" ".join(tex.split()), quote=False)
    return rf"\[{safe}\]" if display else rf"\({safe}\)"


_block = lru_cache(512)(lambda text: markdown.to_html(without_links(text), _tex))
_inline = lru_cache(2048)(lambda text: markdown.to_inline_html(without_links(text), _tex))


def _inside_gap(html: str) -> str:
    """Moodle decodes entities once and unescapes `}` and `#`; only an entity can carry `~`."""
    escaped = " ".join(html.split()).replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    return escaped.replace("~", "&#126;")


def _range(centre: float, tolerance: float) -> str:
    return f"{plain_number(centre)}:{plain_number(tolerance)}"


def _gap(question: Question, field: ValueField) -> str:
    """Moodle takes the first alternative that fits, so the right one leads."""
    if isinstance(field, ChoiceField):
        options = (
            "=" * (number == field.answer)
            + _inside_gap(f"{bengali_digits(number)}. {_inline(text)}")
            for number, text in enumerate(field.options, 1)
        )
        return f"{{1:MULTICHOICE_V:{'~'.join(options)}}}"
    alternatives = [f"={_range(field.answer, field.tolerance)}"]
    for mistake in question.mistakes:
        if field.name in mistake.values:
            low, high = mistake.bounds(field)
            accepted = _range((low + high) / 2, round((high - low) / 2, 9))
            alternatives.append(f"%0%{accepted}#{_inside_gap(_inline(mistake.feedback))}")
    return f"{{1:NUMERICAL:{'~'.join(alternatives)}}}"


def _text(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}><text>{escape(text, quote=False)}</text></{tag}>"


def _cloze(question: Question, name: str) -> str:
    # Moodle looks for its gaps in the whole text, so a brace in the code must not look like one.
    code = escape(question.starter).replace("{", "&#123;")
    asked = _block(question.statement) + (f"<pre><code>{code}</code></pre>" if code else "")
    for field in question.value_fields:
        asked += f"<p>{_inline(field.label)}: {_gap(question, field)}</p>\n"
    body = _text("questiontext", f"{asked}<p>{_WORDS['how_to_type']}</p>", _HTML)
    solution = _text("generalfeedback", _block(question.solution), _HTML)
    return f'<question type="cloze">{_text("name", name)}{body}{solution}</question>\n'


def left_out(assignment: Assignment) -> list[Message]:
    """What a Moodle quiz made from the bank would not ask."""
    items = [
        assignment.label(item)
        for each in assignment.questions
        for item in [column(each, f) for f in each.fields if f not in each.value_fields]
        + [written(each)] * each.is_written
    ]
    notes = [say("moodle_leaves_out", items=tuple(items))] if items else []
    is_cut = len(assignment.sheets) > MAX_VARIANTS
    return [*notes, say("moodle_variants", count=MAX_VARIANTS)] if is_cut else notes


def question_bank(assignment: Assignment, name: str) -> Iterator[bytes]:
    """`name` keeps this assignment's categories apart from another's in the same course."""
    yield b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'
    top = f"$course$/top/{_WORDS['book']} ({tidy(name).replace('<', '').replace('/', '//')})"
    for at, first in enumerate(assignment.questions):
        if first.value_fields:
            exercise = _WORDS["exercise"].format(number=bengali_digits(first.number))
            category = _text("category", f"{top}/{exercise}")
            yield f'<question type="category">{category}</question>\n'.encode()
            for serial, sheet in enumerate(assignment.sheets[:MAX_VARIANTS], 1):
                title = f"{exercise}, {_WORDS['variant']} {serial:04}"
                yield _cloze(sheet.questions[at], title).encode()
    yield b"</quiz>\n"
