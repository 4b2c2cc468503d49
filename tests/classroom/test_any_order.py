"""However a term's files are shuffled, repeated, renamed and saved again, no mark changes."""

import random
from datetime import datetime, timedelta

import pytest

from bayesbook.classroom.record.deciding import Entry
from bayesbook.messages import ChoiceNeededError

ROLLS = ["001", "002", "003", "004"]
DUE = datetime(2026, 12, 1, 23, 59, 59)


def sent_by_class(rng):
    """Each submission in order of time, as its roll, moment, wrong answers and way of sending."""
    days = sorted(rng.sample(range(1, 30), 9))
    for day in days:
        roll = rng.choice(ROLLS)
        wrong = dict.fromkeys(rng.sample(["5.map", "7.variance"], rng.randint(0, 2)), "0.010")
        way = rng.choice(["form", "chat"]) if roll < "003" else rng.choice(["a", "b"])
        yield roll, datetime(2026, 11, 8, 9, 5, 41) + timedelta(day), wrong, way


def as_file(course, rng, way, sent):
    if way == "chat":
        lines = (
            f"{t:%d/%m/%Y, %H:%M} - x: hi\n{course.code(r, w, made=str(t))}\n"
            for r, t, w, _ in sent
        )
        return "".join(lines), ".txt"
    if way == "form":
        rows = [{"Timestamp": t, "Code": course.code(r, w, made=str(t))} for r, t, w, _ in sent]
    else:
        rows = [{"Timestamp": t} | course.row(r, w) for r, t, w, _ in sent]
    rng.shuffle(rows)
    if rng.random() < 0.5:  # A spreadsheet makes numbers of rolls and answers.
        rows = [
            {k: v if k in ("Timestamp", "Code") else float(v) for k, v in r.items()} for r in rows
        ]
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    if rng.random() < 0.3:
        return table, ".xlsx"
    form = rng.choice(["%d/%m/%Y %H:%M:%S", "%d/%m/%Y %H:%M", "%Y-%m-%dT%H:%M:%S+06:00"])
    lines = ([format(c, form) if isinstance(c, datetime) else str(c) for c in row] for row in table)
    return "\n".join(map(rng.choice(",;").join, lines)), ".csv"


@pytest.mark.parametrize("seed", range(25))
def test_the_marks_are_the_same_or_a_question_is_asked(course, upload, seed):
    rng, homework = random.Random(seed), course.open()
    sent = list(sent_by_class(rng))
    ways = {way: [each for each in sent if each[3] == way] for *_, way in sent}
    exports = [(way, rows[: rng.randint(1, len(rows))]) for way, rows in ways.items()]
    files = [*ways.items(), *rng.choices([*ways.items(), *exports], k=5)]
    rng.shuffle(files)
    for way, rows in files:
        content, suffix = as_file(course, rng, way, rows)
        file, answers = (
            upload(content, rng.choice([way, "responses", "responses (1)"]) + suffix),
            {},
        )
        for _ in range(3):
            size = len(homework.record.events)
            try:
                homework.add(file, **answers)
                break
            except ChoiceNeededError as question:
                assert len(homework.record.events) == size
                answers |= {"mode": "add"} if "add" in question.choices else {"dates": "day-first"}
        else:
            pytest.fail("a question was asked twice")
    for file in homework.results.undated:
        homework.enter("desk", Entry("dates", file, "", "day-first"))
    assert not homework.results.held
    for marks in homework.results.marks:
        own = [each for each in sent if each[0] == marks.id]
        assert marks.total == (6 - len(own[-1][2]) if own else None)
        assert (len(marks.counted), len(marks.late)) == (
            len(own),
            sum(e[1] > DUE for e in own),
        )
