"""A book that builds in seconds: the real package, settings and lab, with very little text."""

import re
import shutil

from bayesbook.content.lab import LAB_PAGE
from bayesbook.paths import PACKAGE, book_root
from bayesbook.proof.models import MODELS
from bayesbook.proof.published import published_values

EXERCISES = (5, 6, 7, 8, 13)
"""Those whose answers were published."""
LAB = f"{LAB_PAGE}.md"
HEADER = """---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
"""
MEAN = '<< e1_flat.posterior.mean|d(3)|published("examples.e1_flat.mean") >>'
FRONT = f"""(front)=
# বই

গড় {MEAN}, sd $<< e2.posterior.sd|d(3)|published("examples.e2.sd") >>$ END

![চিত্র](_assets/4-10-prior-posterior.png)

<< bank.marked_solution(5) >>

<< bank.marked_solution(7) >>

```{{downloads}}
```

"""
PRINTED_ABOVE = (
    "lab.",
    "examples.e1_flat.mean",
    "examples.e2.sd",
    "figures.prior_posterior.m",
    "exercises.5.",
    "exercises.7.",
)


def change(folder, pattern, old, new):
    (path,) = folder.glob(pattern)
    original = path.read_bytes()
    assert old.encode() in original
    path.write_bytes(original.replace(old.encode(), new.encode()))


def shrink(folder):
    """Turns a copy of the book's sources into the miniature."""
    for exercise in (folder / "exercises").glob("*-*"):
        if int(exercise.name[:2]) not in EXERCISES:
            shutil.rmtree(exercise)
    # Its front page is a template, so that it can print examples and solutions.
    change(folder, "src/bayesbook/content/book.py", "_TEMPLATES = (", '_TEMPLATES = ("index",')
    change(folder, "src/bayesbook/publish/proving.py", "SHEETS = 8", "SHEETS = 1")
    lab = (book_root() / LAB).read_text(encoding="utf-8")
    cells = re.findall(r"(?s)```\{code-cell\}.*?\n```\n", lab)
    printing = [cell for cell in cells if not re.search("tags: .*(plot|hide-cell)", cell)]
    the_rest = [
        f'<< "{text}"|published("{name}") >>'
        for name, text in published_values(folder).items()
        if not name.startswith(PRINTED_ABOVE)
    ]
    pages = {
        "_toc.yml": f"format: jb-book\nroot: index\nchapters:\n- file: {LAB_PAGE}\n",
        "index.md": HEADER + FRONT + ", ".join(the_rest),
        LAB: HEADER + "(sec-5)=\n# ৫ ল্যাব\n\n" + "\n".join(printing),
        "answer-key.md": "# Not in the contents\n",
    }
    for name, text in pages.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\r\n")


def make(folder):
    root = book_root()
    shutil.copytree(PACKAGE, folder / "src" / "bayesbook")
    for name in ("_assets", "exercises"):
        shutil.copytree(root / name, folder / name)
    (folder / "chapters").mkdir()
    for name in ("_config.yml", "published.json", "chapters/glossary.yml", MODELS):
        shutil.copy(root / name, folder / name)
    shrink(folder)
    return folder
