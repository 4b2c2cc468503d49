"""What `grade` says in the terminal: the report's findings, in English."""

from collections.abc import Iterator

from bayesbook.classroom.summary import Summary
from bayesbook.classroom.text import SAVE_AS_UTF8, shortened

_RULES = {
    "latest": "the latest by timestamp",
    "last": "the last in the file",
    "unclear_time": "the last in the file, as the timestamps are missing or ambiguous",
    "only_answered": "the only one with answers",
}
_CAUSES = {
    "date": "a spreadsheet turned it into a date; format the column as text and retype it",
    "lost_letters": f"Bengali digits became question marks; {SAVE_AS_UTF8}",
    "percent_missing": "above 1, with no % sign",
    "percent_unwanted": "a percentage, but not a probability",
    "ambiguous_comma": "the comma may mark decimals or thousands",
    "ambiguous_point": "the point may mark decimals or thousands",
    "expression": "a calculation, not its result",
}


def findings(summary: Summary) -> Iterator[str]:
    responses = summary.responses
    yield (
        f"Marked {len(summary.totals)} of {len(summary.marks)} students: "
        f"mean {summary.mean:.1f} and median {summary.median:g}, out of {summary.out_of}."
    )
    if summary.suspect_students:
        yield (
            "Nearly nothing fits their own sheet, so check the id and the row: "
            + ", ".join(summary.suspect_students)
        )
    if summary.absent:
        yield f"Absent, left empty: {', '.join(summary.absent)}"
    for stray in responses.strays:
        if stray.fits:
            who = f"Ambiguous id {stray.id} (fits {' and '.join(stray.fits)})"
        else:
            who = f"Unknown id {shortened(stray.id, 64)}" if stray.id else "Missing id"
        yield f"{who} on row {stray.row}: not marked"
    for each in responses.duplicates:
        yield (
            f"Duplicate submissions from {each.id} on rows {', '.join(map(str, each.rows))}: "
            f"counted row {each.counted}, {_RULES[each.rule]}"
        )
    for student_id, name, typed, reason in summary.unreadable:
        cause = _CAUSES.get(reason, reason.replace("_", " "))
        yield f'Unreadable, left empty: {student_id} {name} "{shortened(typed)}" ({cause})'
    if summary.blank:
        blanks = (f"{who} ({' '.join(names)})" for who, names in summary.blank.items())
        yield f"Blank, scored 0: {', '.join(blanks)}"
    if responses.matched_as_numbers:
        pairs = (f"{typed} as {who}" for typed, who in responses.matched_as_numbers.items())
        yield f"Ids matched apart from zeros: {', '.join(pairs)}"
    if responses.missing_columns:
        yield f"Missing columns, left empty: {', '.join(responses.missing_columns)}"
    if responses.unknown_columns:
        headings = map(shortened, responses.unknown_columns)
        yield f"Unknown columns, ignored: {', '.join(headings)}"
    # Last, where a long list cannot scroll it away.
    if summary.suspect_columns:
        yield (
            f"CHECK BEFORE USING THESE MARKS: in {', '.join(summary.suspect_columns)}, nearly "
            "every answer is neither right nor a known mistake. Is this another assignment's "
            "file, or have rows or columns slipped?"
        )
