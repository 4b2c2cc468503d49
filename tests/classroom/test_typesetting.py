import pytest

from bayesbook.classroom.writing.renderer import templates
from bayesbook.content.exercises import BANK
from bayesbook.render.standalone import with_suffixes_joined

FILTERS = templates(with_suffixes_joined).filters


@pytest.mark.parametrize("number", [n for n in BANK.numbers if BANK.about(n).varies])
def test_a_drawn_exercise_is_typeset_with_no_tex_left(number):
    (question,) = BANK.sheet([number], "seed")
    for text in (question.statement, question.solution):
        html = FILTERS["block"](text)
        assert "$" not in html
        assert ("katex" in html) == ("$" in text)


def test_links_to_the_book_become_plain_text():
    assert FILTERS["inline"]("[চিত্র ১](#fig-1)-এ [0.1, 0.2]") == "চিত্র ১-এ [0.1, 0.2]"
