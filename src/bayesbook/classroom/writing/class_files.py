"""The two files that go to the whole class. `web/src/class-files` is what runs in them."""

import base64
import hashlib
import json
import re
import secrets
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import id_key
from bayesbook.classroom.times import shown
from bayesbook.classroom.writing.renderer import TITLES, Renderer, varied
from bayesbook.classroom.writing.spreadsheets import as_csv
from bayesbook.locale import catalogue
from bayesbook.paths import BUILT
from bayesbook.render import javascript

HOMEWORK, FEEDBACK = "homework.html", "feedback.html"
_VERSIONS = {"homework": 1, "feedback": 2}
_KEY_BYTES, _NONCE_BYTES = 16, 24
_SCRIPTS = {"bengali": re.compile("[\u0985-\u09b9]"), "latin": re.compile("[A-Za-z]")}
_DIGITS = re.compile(r"([0-9]+)")
_SEAMS = re.compile("(<bdi>.*?</bdi>|(?=<section))", re.DOTALL)


def _shared(texts: Sequence[str]) -> tuple[list[list[str]], list[list[int | str]]]:
    """What texts have in common, once; and for each, its layout and the numbers for the gaps."""
    alike: dict[tuple[str, ...], dict[str, list[str]]] = defaultdict(dict)
    for text in dict.fromkeys(texts):
        parts = _DIGITS.split(text)
        alike[tuple(parts[::2])][text] = parts[1::2]
    layouts: list[list[str]] = []
    fillings: dict[str, list[int | str]] = {}
    for pieces, numbers in alike.items():
        layout, gaps = [pieces[0]], []
        for at, values in enumerate(zip(*numbers.values(), strict=True)):
            if len(set(values)) == 1:
                layout[-1] += values[0] + pieces[at + 1]
            else:
                layout.append(pieces[at + 1])
                gaps.append(at)
        fillings |= {t: [len(layouts), *(own[at] for at in gaps)] for t, own in numbers.items()}
        layouts.append(layout)
    return layouts, [fillings[text] for text in texts]


def _public_id(student_id: str, tag: str) -> str:
    """An address would name its owner."""
    hashed = hashlib.sha256(f"{tag}{id_key(student_id)}".encode()).hexdigest()[:16]
    return f"#{hashed}" if "@" in student_id else student_id


def _script_of(names: Iterable[str]) -> str:
    """The one script that every name on the roster is in, if there is one."""
    found = {key for name in names for key, letters in _SCRIPTS.items() if letters.search(name)}
    return found.pop() if len(found) == 1 else ""


def _page(
    purpose: str,
    data: dict[str, Any],
    texts: Iterable[str],
    assignment: Assignment,
    renderer: Renderer,
) -> Iterator[bytes]:
    """`texts` are all that its script may show."""
    heading = assignment.heading
    title = f"{heading.title or TITLES['book']}: {TITLES[purpose]}"
    about = {
        "kind": f"bayesbook-{purpose}",
        "version": _VERSIONS[purpose],
        "tag": assignment.tag,
        "title": title,
    }
    notice = renderer.render("no_script.html", title=title, site=heading.site)
    words = [*catalogue("class_files").values(), *catalogue("answers")["reasons"].values()]
    scripts = ["inline/class-file.js"]
    if purpose == "homework" and any(q.fields != q.value_fields for q in assignment.questions):
        strings = catalogue("formulas")
        words += [w for key in ("refusals", "parameters", "field") for w in strings[key].values()]
        scripts.insert(0, "site/formulas.js")
    spoken = Markup("<h2>{}</h2><input>").format(" ".join(words))
    page = renderer.pages_like([notice, spoken, *varied(texts, str)], extra_css="class_file.css")
    script = "".join((BUILT / each).read_text(encoding="utf-8") for each in scripts)
    packed = htmlsafe_json_dumps(about | data, ensure_ascii=False, separators=(",", ":"))
    as_data = f'<script id="class-data" type="application/json">{packed}</script>'
    # The byte-order mark names the encoding, since the comment pushes the charset's tag down.
    yield f"\ufeff{renderer.render('source_preview.html', site=heading.site)}\n".encode()
    yield from page(title, [notice, as_data, f"\n<script>{script}</script>"])


def homework_file(assignment: Assignment, renderer: Renderer) -> Iterator[bytes]:
    """Holds each roll's questions, and no name, answer or seed."""
    sheets, each = assignment.sheets, len(assignment.questions)
    questions = (question for sheet in sheets for question in sheet.questions)
    texts = [renderer.render("question.html", question=question) for question in questions]
    layouts, fillings = _shared(texts)
    heading = assignment.heading
    data = {
        "due": shown(heading.due) if heading.due else "",
        "form": heading.form,
        "script": _script_of([student.name for student in assignment.students]),
        "columns": assignment.columns,
        "layouts": layouts,
        "sheets": [
            [_public_id(sheet.student.id, assignment.tag), fillings[at * each : (at + 1) * each]]
            for at, sheet in enumerate(sheets)
        ],
    }
    return _page("homework", data, texts, assignment, renderer)


def _entries(pages: dict[str, str]) -> dict[str, Sequence[object]]:
    """Typeset text is stored once, under keys that only the pages which show it hold."""
    pieces = {key: list(filter(None, _SEAMS.split(page))) for key, page in pages.items()}
    typeset = list({each for page in pieces.values() for each in page if 'class="katex' in each})
    layouts, fillings = _shared(typeset)
    keys = [secrets.token_hex(_KEY_BYTES) for _ in layouts]
    shared = {t: [keys[int(at)], *own] for t, (at, *own) in zip(typeset, fillings, strict=True)}
    entries = {key: [shared.get(each, each) for each in page] for key, page in pieces.items()}
    return {**entries, **dict(zip(keys, layouts, strict=True))}


def feedback_file(results: Results, renderer: Renderer) -> Iterator[bytes]:
    """A key whose row is held, or shares its roll with another's, opens a note that says so."""
    assignment, record = results.assignment, results.record
    keys = (row.key for file in record.counted_files for row in file.rows if row.key)
    pages = dict.fromkeys(keys, renderer.render("ask_teacher.html"))
    for marks in (each for each in results.marks if each.keys):
        page = renderer.render("feedback.html", results=results, marks=marks)
        if record.decided("release"):
            page += renderer.render("solutions.html", assignment=assignment, sheet=marks.sheet)
        pages |= dict.fromkeys(marks.keys, page)
    sealed, tag = {}, assignment.tag
    for key, parts in renderer.progress(list(_entries(pages).items()), "task_sealing"):
        text = json.dumps(parts, ensure_ascii=False, separators=(",", ":"))
        plain = base64.b64encode(zlib.compress(text.encode())).decode()
        entry = javascript.call("sealing", "seal", tag, key, secrets.token_hex(_NONCE_BYTES), plain)
        sealed[javascript.call("sealing", "lookup", tag, key)] = entry
    # Sorted, so that an entry's place does not tell whose it is.
    data = {"entries": dict(sorted(sealed.items()))}
    return _page("feedback", data, pages.values(), assignment, renderer)


def receipt(key: str) -> str:
    return str(javascript.call("sealing", "receiptOf", key))


def receipts(results: Results) -> bytes:
    rows = ([m.id, m.student.name, receipt(key)] for m in results.marks for key in m.keys)
    return as_csv([["id", "name", "receipt"], *rows])
