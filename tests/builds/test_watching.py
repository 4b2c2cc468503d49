"""`serve --watch`, on a miniature book with a copy of the real package."""

import json
import re

import miniature
import pytest
from playwright.sync_api import expect

from bayesbook.content.lab import LAB_PAGE
from bayesbook.locale import catalogue
from benchmarks.writing import watching

PATIENCE = {"timeout": 120_000}
FRONT = "(front)=\n# বই\n\n[ল্যাব](#lab) << lab.n >> END\n\n<< bank.published(5).title >>\n"
PUBLISHED = '\n<< "7"|published("examples.seven") >>\n'
QUICK_CHECK = ":::{quickcheck} late\nক?\n\n- [ ] খ\n\n  না।\n- [x] গ\n\n  হ্যাঁ।\n:::\n"
LAB = """---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
(lab)=
# ল্যাব

```{code-cell}
n = 41
with open(RUNS, "a") as runs:
    runs.write("run ")
```
"""


@pytest.fixture
def book(tmp_path, root, builds):
    folder = miniature.make(tmp_path / "আমার বই")
    groups = json.loads((root / "published.json").read_bytes())
    for name, text in {
        "index.md": FRONT + PUBLISHED,
        f"{LAB_PAGE}.md": LAB.replace("RUNS", ascii(str(tmp_path / "runs"))),
        "published.json": json.dumps(
            {group: {} for group in groups} | {"examples": {"seven": "7"}}
        ),
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_a_draft_follows_each_save_and_shows_each_fault(book, page, tmp_path):
    text, banner = page.locator("main"), page.locator("#draft")

    def save(pattern, old, new):
        (path,) = book.glob(pattern)
        source = path.read_text(encoding="utf-8")
        assert old in source
        path.write_text(source.replace(old, new, 1), encoding="utf-8")

    def expect_text(words):
        expect(text).to_contain_text(words, **PATIENCE)
        expect(banner).to_have_attribute("data-state", "passed", **PATIENCE)

    with watching(book) as address:
        page.goto(address)
        expect_text("41 END")
        expect(banner).to_contain_text(catalogue("draft")["banner"])

        save("index.md", "END", "$2 + 2 = 5$ END")
        expect(banner).to_contain_text("false arithmetic", **PATIENCE)
        save("index.md", "= 5$", "= 4$ mended")
        expect_text("mended")

        # A page that cannot be read has that one fault, which stays when another is saved.
        save("index.md", "lab.n >>", "lab.n > $3 = 4$ [x](#nowhere)")
        expect(banner).to_contain_text("index.md:4: cannot fill in the page", **PATIENCE)
        save(f"{LAB_PAGE}.md", "# ল্যাব\n", "# ল্যাব\n\n$1 = 2$\n")
        expect(banner).to_contain_text("false arithmetic", **PATIENCE)
        assert banner.text_content().count("cannot fill in the page") == 1
        assert banner.text_content().count("index.") == 1
        assert "never printed" not in banner.text_content()
        save(f"{LAB_PAGE}.md", "$1 = 2$", "")
        save("index.md", "lab.n > $3 = 4$ [x](#nowhere)", "lab.n >>")
        expect_text("41")

        # The fault is on a page that was not saved.
        save(f"{LAB_PAGE}.md", "(lab)=", "(moved)=")
        expect(banner).to_contain_text("not found", **PATIENCE)
        save(f"{LAB_PAGE}.md", "(moved)=", "(lab)=")
        save("index.md", "mended", "linked")
        expect_text("linked")
        assert (tmp_path / "runs").read_text(encoding="utf-8") == "run "

        save(f"{LAB_PAGE}.md", "n = 41", "n = 42")
        expect_text("42")

        assert page.goto(f"{address}new.html").status == 404
        (book / "new.md").write_text("(new)=\n# নতুন পাতা\n", encoding="utf-8")
        save("_toc.yml", "chapters:\n", "chapters:\n- file: new\n")
        expect_text("নতুন পাতা")

        # A tally counts a quick check on a page that was saved later.
        labels = "".join(f"(ex-{number})=\n" for number in miniature.EXERCISES)
        save("new.md", "পাতা\n", f"পাতা\n\n{labels}tiles\n\n```{{progress}}\n```\n")
        expect_text("tiles")
        save(f"{LAB_PAGE}.md", "# ল্যাব\n", f"# ল্যাব\n\n{QUICK_CHECK}")
        tally = page.locator("#progress")
        expect(tally).to_have_attribute("data-quick-checks", '["late"]', **PATIENCE)

        page.goto(address)
        read = {path.stem: path.stat().st_mtime_ns for path in book.rglob("*.doctree")}
        # As Emacs leaves it while a file is being edited.
        (next(book.glob("exercises/05-*")) / ".#exercise.md").symlink_to("me@host.123")
        save("exercises/05-*/exercise.md", "@ title\n", "@ title\nRenamed ")
        expect_text("Renamed")
        again = {p.stem for p in book.rglob("*.doctree") if p.stat().st_mtime_ns > read[p.stem]}
        assert again == {"index", "new"}

        (code,) = book.glob("exercises/07-*/*.py")
        for old, new in (("posterior.mean", "posterior.maen"), ("import ", "import: ")):
            line = code.read_text(encoding="utf-8").partition(old)[0].count("\n") + 1
            save("exercises/07-*/*.py", old, new)
            expect(banner).to_contain_text(f"{code}, line {line}: ", **PATIENCE)
            save("exercises/07-*/*.py", new, old)

        save("exercises/05-*/exercise.md", "@ hint\n", "@ hint\n[x](#nowhere) ")
        save("new.md", "tiles", "tiles\n\n```{answers} 5\n```")
        expect(banner).to_contain_text(re.compile(r"#nowhere, .*05-.*exercise\.md"), **PATIENCE)

        save("exercises/05-*/exercise.md", "group: ", "group: no-")
        expect(banner).to_contain_text("groups.yml has no group", **PATIENCE)
        assert "Error" not in banner.text_content()

    draft = book / "_build" / "draft" / "html"
    assert 'id="draft"' in (draft / "index.html").read_text(encoding="utf-8")
    assert not (draft / "downloads").exists()
    assert not (book / "_build" / "html").exists()
