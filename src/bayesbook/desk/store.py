"""Where the desk keeps its assignments: a folder that the browser saves after each request."""

import json
import shutil
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from bayesbook.classroom.assigning import LoadBank
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.loading import open_homework
from bayesbook.classroom.outputs import record_files
from bayesbook.classroom.record import history
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.deciding import Entry
from bayesbook.classroom.record.json_file import ASSIGNMENT, RECORD
from bayesbook.desk.draft import Draft
from bayesbook.desk.messages import phrase
from bayesbook.messages import RefusalError

VERSION = 2
SOURCE = "desk"
"""What the record names as the origin of a decision made here."""
_LABEL, _DRAFT = "label.json", "draft.json"


@dataclass(frozen=True)
class Label:
    id: str
    title: str
    begun: str
    extent: str
    """How much work it holds, which tells two copies of one assignment apart."""


def _read(path: Path) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(path.read_bytes())
    if (version := stored.pop("version")) > VERSION:
        raise RefusalError("newer_format", file=path.name, found=version)
    return stored


def _write(path: Path, content: dict[str, Any]) -> None:
    path.write_text(json.dumps({"version": VERSION} | content), encoding="utf-8")


class Store:
    def __init__(self, root: Path, trash: Path, bank: LoadBank) -> None:
        """`trash` lasts only as long as the page, and until then deleting can be undone."""
        self._root, self._trash, self._bank = root, trash, bank
        self._parsed: dict[str, tuple[bytes, Assignment]] = {}
        """A large class's sheets take a second to parse, and seldom change."""

    @property
    def labels(self) -> list[Label]:
        found = (Label(path.parent.name, **_read(path)) for path in self._root.glob(f"*/{_LABEL}"))
        return sorted(found, key=lambda label: label.begun)

    def __contains__(self, id_: str) -> bool:
        return any(label.id == id_ for label in self.labels)

    def open(self, id_: str, now: datetime, zone: str) -> Homework:
        folder = self._root / id_
        files = {name: (folder / name).read_bytes() for name in (ASSIGNMENT, RECORD)}
        title = _read(folder / _LABEL)["title"]
        if id_ in self._parsed and self._parsed[id_][0] == files[ASSIGNMENT]:
            return Homework(self._parsed[id_][1], history.load(files[RECORD]), title, now)
        homework = open_homework(files, title, now, zone, self._bank)
        if homework.notes:  # An older format was brought forward.
            self.save(id_, homework)
        else:
            self._parsed[id_] = files[ASSIGNMENT], homework.assignment
        return homework

    def save(self, id_: str, homework: Homework) -> None:
        folder = self._root / id_
        is_new = not folder.exists()
        is_known = id_ in self._parsed and self._parsed[id_][1] is homework.assignment
        folder.mkdir(exist_ok=True)
        for name, content in record_files(homework):
            if name == RECORD or is_new or not is_known:
                (folder / name).write_bytes(b"".join(content))
        label, record = folder / _LABEL, homework.record
        begun = _read(label)["begun"] if label.exists() else homework.assignment.heading.begun
        extent = phrase("extent", files=len(record.files), decisions=len(record.decisions))
        _write(label, {"title": homework.title, "begun": begun or homework.at, "extent": extent})

    def copies_of(self, homework: Homework) -> list[str]:
        return [each.id for each in self.labels if each.id.startswith(homework.assignment.tag)]

    def add(self, homework: Homework) -> str:
        used = [int(id_.rpartition("-")[2]) for id_ in self.copies_of(homework)]
        id_ = f"{homework.assignment.tag}-{max(used, default=0) + 1}"
        self.save(id_, homework)
        return id_

    @property
    def draft(self) -> Draft:
        path = self._root / _DRAFT
        return Draft(**_read(path)) if path.exists() else Draft()

    @draft.setter
    def draft(self, draft: Draft) -> None:
        _write(self._root / _DRAFT, asdict(draft))

    def migrate(self, now: datetime, zone: str) -> None:
        """Version 1 kept the gradebook's weights in the draft, and so out of the saved files."""
        path = self._root / _DRAFT
        if not path.exists() or "term" not in (stored := _read(path)):
            return
        for id_, weight in stored.pop("term").items():
            if id_ in self:
                homework = self.open(id_, now, zone)
                homework.enter(SOURCE, Entry("term_weight", "", "", weight))
                self.save(id_, homework)
        _write(path, stored)

    def _new_trash(self) -> Path:
        folder = self._trash / str(len(list(self._trash.glob("*"))))
        folder.mkdir(parents=True)
        return folder

    def delete(self, id_: str | None) -> None:
        """One assignment, or everything."""
        trash = self._new_trash()
        for path in [self._root / id_] if id_ else sorted(self._root.iterdir()):
            shutil.move(path, trash)

    def replace(self, id_: str, homework: Homework) -> None:
        shutil.copytree(self._root / id_, self._new_trash() / id_)
        self.save(id_, homework)

    @property
    def can_undelete(self) -> bool:
        return any(self._trash.glob("*"))

    def undelete(self) -> None:
        """An assignment whose place has been taken comes back beside the other."""
        for path in sorted(self._trash.glob("*/*"), key=lambda path: int(path.parent.name)):
            target, number = self._root / path.name, 0
            while target.is_dir():
                number += 1
                target = self._root / f"{path.name.rpartition('-')[0]}-{number}"
            shutil.move(path, target)
        shutil.rmtree(self._trash, ignore_errors=True)
