"""Builds the book's pages on Jupyter Book's stock theme, with MathJax served locally."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml
from jupyter_book.config import get_default_sphinx_config

from bayesbook.errors import UserError

# Our extension declares their settings. By default neither adds anything to a page.
_CLASHING = ("sphinx_comments", "jupyter_book")
_OUR_LOOK = ("html_theme", "html_theme_options")


def build_stock(root: Path) -> Path:
    out = root / "_build" / "stock"
    out.mkdir(parents=True, exist_ok=True)
    config = yaml.safe_load((root / "_config.yml").read_bytes())
    settings = config["sphinx"]["config"]
    for name in _OUR_LOOK:
        del settings[name]
    settings.update(html_math_renderer="mathjax", mathjax_path="mathjax/tex-mml-chtml.js")
    stock = [name for name in get_default_sphinx_config()["extensions"] if name not in _CLASHING]
    # The pages still need their numbers and directives.
    settings["extensions"] = [*stock, "bayesbook.sphinxext"]
    (out / "config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    log = out / "log.txt"
    with log.open("wb") as output:
        built = subprocess.run(
            [*jupyter_book, "build", root, "--config", out / "config.yml", "--path-output", out],
            env=os.environ | {"BAYESBOOK_PDF": "off"},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    if built.returncode:
        raise UserError(f"the stock theme's build failed: see {log}")
    site = out / "_build" / "html"
    mathjax = root / "web" / "node_modules" / "mathjax" / "es5"
    shutil.copytree(mathjax, site / "_static" / "mathjax", dirs_exist_ok=True)
    return site
