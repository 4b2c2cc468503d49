import csv
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from bayesbook.cli import main

ROSTER = "id,name\n007,নমুনা এক\n012,নমুনা দুই\nB-3,Sample Three\n"


@pytest.fixture(scope="session")
def run():
    """Runs the command and gives its output. With `fails`, that must be one line of error."""

    def invoke(*arguments, fails=False):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        if fails:
            assert len(result.output.strip().splitlines()) == 1, result.output
        return result.output

    return invoke


@pytest.fixture
def write(tmp_path):
    """Saves text or bytes as they are, or a list of rows as a workbook."""

    def save(content, name=None):
        path = tmp_path / (name or ("input.xlsx" if isinstance(content, list) else "input.csv"))
        if isinstance(content, list):
            workbook = Workbook()
            for row in content:
                workbook.active.append(row)
            workbook.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="session")
def read_csv():
    def read(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture(scope="session")
def snapshot():
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


@pytest.fixture
def roster():
    return ROSTER


@pytest.fixture(scope="session")
def assigned(tmp_path_factory, run):
    """Exercises 2, 5, 7 and 13, set for `ROSTER`. Not to be changed."""
    home = tmp_path_factory.mktemp("assigned")
    (home / "roster.csv").write_text(ROSTER, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_hex", lambda _: "fixed")
        run("assign", home / "roster.csv", "--exercises", "2,5,7,13", "--out", home / "hw")
    return home / "hw"


@pytest.fixture
def folder(assigned, tmp_path):
    return shutil.copytree(assigned, tmp_path / "hw")


@pytest.fixture
def stored(tmp_path):
    """A folder of format 1, whose numbers never change. Never regenerate it."""
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "stored")
