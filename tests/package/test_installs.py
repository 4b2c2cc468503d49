"""The package, installed outside the checkout from a wheel that pip made of a git URL."""

import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import miniature
import pytest
from live import cells
from playwright.sync_api import expect

from bayesbook.publish import pyodide


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(root, tmp_path_factory):
    """The working tree's sources, in a repository of their own, with the miniature as its book."""
    folder = tmp_path_factory.mktemp("repository")
    ignored = shutil.ignore_patterns(".git", ".venv", "_build", "node_modules", "built", ".*_cache")
    shutil.copytree(root, folder, ignore=ignored, dirs_exist_ok=True)
    miniature.shrink(folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Sources"]):
        run(*git, *step, cwd=folder)
    return folder


def contents(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


@pytest.fixture(scope="module")
def installed(repository, tmp_path_factory, pyodide_release, builds):
    """Installed once in a Bengali folder, and built once with neither Node nor Chromium."""
    top = tmp_path_factory.mktemp("installed")
    pip = (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-deps", "-w", top, f"git+{repository.as_uri()}")
    (wheel,) = top.glob("*.whl")
    folder, work = top / "আমার বই", top / "work"
    venv.create(folder)
    only_this = ("--no-deps", "--no-warn-conflicts", "--no-compile")
    run(*pip, "--python", folder / "bin" / "python", "install", *only_this, wheel)
    # The pinned dependencies are borrowed; a path entry does not bring in the editable install.
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")

    (work / "site").mkdir(parents=True)
    (work / "site" / "notes.txt").write_text("mine", encoding="utf-8")
    env = {"PATH": str(folder / "bin"), "HOME": str(work), "PYTHONUTF8": "1"}
    env |= {"BAYESBOOK_PYODIDE": str(pyodide_release or "")}
    before = contents(folder)
    in_ascii = env | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    log = run("bayesbook", "build", "--out", "site", cwd=work, env=in_ascii)
    yield SimpleNamespace(work=work, site=work / "site", env=env, log=log, packages=packages)
    assert contents(folder) == before, "a command wrote into the installation"


@contextmanager
def serving(installed):
    command = ["bayesbook", "serve", "--port", "0"]
    options = {"cwd": installed.work, "env": installed.env, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_the_wheel_carries_all_the_books_sources(installed, repository):
    def names(folder, pattern):
        paths = (path for path in folder.glob(pattern) if "__pycache__" not in path.parts)
        return {path.relative_to(folder) for path in paths}

    carried = installed.packages / "bayesbook" / "book"
    for pattern in (
        "chapters/*",
        "_solutions/*",
        "_assets/*",
        "exercises/**/*",
        "web/src/*/topics/*/*",
    ):
        assert names(carried, pattern) == names(repository, pattern) != set()


def test_it_builds_and_serves_the_book(installed):
    assert "all 61 published values match" in installed.log
    assert "The PDF was left out: no Chromium was found" in installed.log
    front = (installed.site / "index.html").read_text(encoding="utf-8")
    assert ".zip" in front
    assert ".pdf" not in front
    assert (installed.site / "notes.txt").read_text(encoding="utf-8") == "mine"
    with serving(installed) as address:
        assert build_opener(ProxyHandler({})).open(address).read().decode() == front


def serves_python(site):
    lab = (site / "chapters" / "05-code-lab.html").read_text(encoding="utf-8")
    assert (site / "pyodide").exists() == ("data-own-runtime" in lab)
    return all((site / "pyodide" / name).exists() for name in pyodide.CORE_FILES)


def test_a_site_serves_python_only_if_asked_to(site):
    assert serves_python(site) == bool(os.environ.get("BAYESBOOK_PYODIDE"))


def test_python_runs_from_the_site_itself(runtime, installed, new_page):
    assert serves_python(installed.site)
    page = new_page(service_workers="allow")
    with serving(installed) as address:
        page.goto(address + cells.LAB)
        cell = page.locator(".cell").first
        cells.edit(cell, "import numpy\nprint(numpy.arange(100).sum())")
        expect(cells.run(cell)).to_contain_text("4950")


def test_it_will_not_watch_its_own_copy_of_the_sources(installed):
    command = ["bayesbook", "serve", "--watch", "--port", "0"]
    done = subprocess.run(command, env=installed.env, capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    assert "from a checkout" in done.stderr


def test_it_sets_and_marks_homework(installed):
    work, env = installed.work, installed.env
    (work / "roster.csv").write_text("id,name\n007,ক\n", encoding="utf-8")
    run("bayesbook", "assign", "roster.csv", "--exercises", "8", "--out", "hw", cwd=work, env=env)
    (key,) = csv.DictReader((work / "hw" / "key.csv").read_text(encoding="utf-8-sig").splitlines())
    (work / "answers.csv").write_text(f"id,8.probability\n007,{key['answer']}\n", encoding="utf-8")
    run("bayesbook", "grade", "hw", "answers.csv", cwd=work, env=env)
    (row,) = csv.DictReader(
        (work / "hw" / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    )
    assert row["total"] == "1"
