"""The desk's own screens with a sample class on them, as pictures for the instructors' page."""

from datetime import datetime

from markupsafe import Markup

from bayesbook.classroom.assigning import Order, new_homework, set_homework
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.roster import read_roster
from bayesbook.classroom.writing.renderer import quietly
from bayesbook.classroom.writing.spreadsheets import as_csv
from bayesbook.desk import views
from bayesbook.questions.bank import Bank

_NOW = datetime(2027, 1, 15)
_NAMES = {f"00{roll}": f"নমুনা {letter}" for roll, letter in enumerate("কখগঘ", 1)}


def _sample(bank: Bank) -> Homework:
    """One is right, one makes a known mistake, one mistypes the roll, one spells otherwise."""
    roster = read_roster(Upload("roster.csv", as_csv([["রোল", "নাম"], *_NAMES.items()])))
    order = Order(
        roster, exercises=[3, 5], title="নমুনা", seed="sample", full_marks={3: "5"}, zone="+06:00"
    )
    homework = set_homework(new_homework(order, "", _NOW), order, bank, quietly)
    rows = [["রোল", "নাম", *homework.assignment.columns]]
    typed = zip("1214", [*list(_NAMES.values())[:3], "Namuna Gha"], strict=True)
    for sheet, (roll, name) in zip(homework.assignment.sheets, typed, strict=True):
        question = sheet.questions[1]
        wrong = question.mistakes[0].values if roll == "2" else {}
        answers = (f"{wrong.get(f.name, f.answer):.{f.decimals}f}" for f in question.value_fields)
        rows.append([roll.zfill(3), name, *answers])
    homework.add(Upload("form.csv", as_csv(rows)))
    return homework


def desk_picture(bank: Bank, part: str, alt: str) -> str:
    screen = views.homework(_sample(bank), part=part)
    picture = Markup(
        '<div class="desk desk-picture" role="img" aria-label="{}"><style>{}</style>'
        "<fieldset disabled inert>{}</fieldset></div>"
    )
    return " ".join(picture.format(alt, views.STYLES, screen).split())
