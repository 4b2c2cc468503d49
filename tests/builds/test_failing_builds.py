"""Four real builds of one miniature book, each behind the cache that the last one left."""

import json
import os
import subprocess
import sys
from pathlib import Path

import miniature
import pytest
from miniature import LAB, MEAN

REDRAW_FIRST = (
    "import pathlib; from bayesbook.content.figures import png, prior_posterior;"
    "png.write(prior_posterior, pathlib.Path('_assets/4-10-prior-posterior.png'))"
)
BUILD = "from jupyter_book.cli.main import main; main(['build', '.'])"
SETTINGS = {"BAYESBOOK_PDF": "off", "BAYESBOOK_PYODIDE": ""}
# The C locale, without Python's own switch to UTF-8.
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0"}


class Book:
    def __init__(self, folder, process):
        self.folder, self._process = folder, process

    def python(self, code, **settings):
        print(json.dumps([code, settings]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def build(self, **settings):
        return self.python(BUILD, **settings)

    def change(self, pattern, old, new):
        miniature.change(self.folder, pattern, old, new)


@pytest.fixture
def book(tmp_path, builds):
    folder = miniature.make(tmp_path / "my book (2)")
    # Each edit would have the fonts cut again. test_installs cuts a miniature's.
    miniature.change(folder, "src/bayesbook/publish/assets.py", "if site.is_draft", "if True")
    with subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("forking.py")],
        cwd=folder,
        env=os.environ | SETTINGS | ASCII | {"PYTHONPATH": str(folder / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Book(folder, process)


def assert_fails(result, *messages):
    status, log = result
    assert status != 0
    assert [message for message in messages if message not in log] == [], log
    assert "values match" not in log


def a_good_build_is_proved(book):
    book.change("index.md", "(front)=", "(moved)=\r\n(front)=")
    status, log = book.build()
    assert status == 0, log
    assert "lab: all 61 published values match" in log
    assert "all 116 published values match" in log
    site = book.folder / "_build" / "html"
    assert (site / ".nojekyll").exists()
    assert not list(site.rglob("answer-key*"))


def edits_outside_its_pages_fail_it(book):
    content = "src/bayesbook/content"
    book.change(f"{content}/examples.py", "n=16, data_variance=4", "n=12, data_variance=4")
    book.change("exercises/05-*/exercise.md", "post.mode|d(3)|pub", "post.mean|d(3)|pub")
    book.change("exercises/07-*/exercise.md", '|published("exercises.7.precision")', "")
    book.change(f"{content}/figures/prior_posterior.py", '"MAP", data.mode', '"MAP", data.mle')
    assert book.python(REDRAW_FIRST)[0] == 0
    book.change("exercises/07-*/exercise.md", "+ (1-w)", "- (1-w)")
    assert_fails(
        book.build(),
        "index.html#front: examples.e2.sd: published 0.447, printed 0.500",
        "index.html#front: exercises.5.map: published 0.688, printed 0.667",
        "index.html#front: false arithmetic: 11/16 ",
        "0.667 (the sides come to 0.6875 and 0.667)",
        "index.html#front: false step: ",
        "exercise 7, practice variant 1: false step: ",
        "exercise 5, practice variant 1: false arithmetic",
        "exercise 5, homework with seed proof-0: false arithmetic",
        "figures.prior_posterior.map: published 0.68, printed 0.70",
        "exercises.7.precision: published 0.665, never printed",
    )


def faults_in_the_pages_are_each_reported_and_a_plain_rerun_fails_again(book):
    faults = "$\\frac{1$ [x](#nowhere) {term}`unknown`\n\n## শিরোনাম\n\n```{code-cell}\n1 / 0\n```\n"
    book.change("index.md", "END", faults)
    book.change("index.md", MEAN, "0.767")
    book.change("index.md", "(moved)=", "")
    book.change(LAB, "(sec-5)=", "(moved)=\r\n(sec-5)=")
    book.change(LAB, "20260619", "20260620")
    book.change("published.json", '"107.5"', '"107.6"')
    (book.folder / "_assets" / "4-10-bayes-mcmc.png").unlink()
    for _ in range(2):
        status, log = book.build(BAYESBOOK_PYODIDE=str(book.folder))
        assert_fails(
            (status, log),
            "index.md:9: typed decimal 0.767",
            "examples.e1_flat.mean: published 0.667, never printed",
            "exercises.7.mean: published 107.6, printed 107.5",
            "lab.part4.xbar: published 3.4893, printed ",
            "4-10-bayes-mcmc.png: missing or out of date",
            "formula does not parse",
            "the code of front failed at `1 / 0`: ZeroDivisionError",
            *("nowhere", "unknown", "ASCII label", "not an unpacked"),
        )
        assert sum("05-code-lab" in line and ", printed" in line for line in log.split("\n")) > 20
        assert "lab.part1." not in log
        assert "duplicate label" not in log


def test_a_build_passes_only_while_the_book_is_right(book):
    a_good_build_is_proved(book)
    edits_outside_its_pages_fail_it(book)
    faults_in_the_pages_are_each_reported_and_a_plain_rerun_fails_again(book)
