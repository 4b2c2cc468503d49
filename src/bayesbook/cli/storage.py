"""An assignment on disk, as a folder or as one file, handed to the classroom's core as bytes."""

import hashlib
import signal
import tempfile
import warnings
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from tzlocal import get_localzone_name

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.loading import Files, open_homework, read_edits
from bayesbook.classroom.marks_files import MARKS_CSV, MARKS_XLSX
from bayesbook.classroom.outputs import folder_files, pack, unpack
from bayesbook.classroom.reading.grids import MAX_BYTES, Upload
from bayesbook.classroom.record.history import ADJUSTMENTS
from bayesbook.classroom.record.json_file import ASSIGNMENT, RECORD
from bayesbook.classroom.writing.renderer import Renderer
from bayesbook.classroom.writing.spreadsheets import KEY
from bayesbook.cli.folder import (
    is_unused,
    refuse_built_site,
    title_of,
    updating,
    was_edited,
    write_whole,
)
from bayesbook.cli.progress_bar import progress
from bayesbook.errors import UserError
from bayesbook.render.standalone import styles_for, with_suffixes_joined

if TYPE_CHECKING:
    from bayesbook.questions.bank import Bank


def bank() -> "Bank":
    from bayesbook.content.exercises import BANK  # It brings SciPy, which marking does not need.

    return BANK


def renderer() -> Renderer:
    return Renderer(styles_for, progress, with_suffixes_joined)


def local_zone() -> str:
    """By name; or as an offset, where the computer's setting has no name."""
    with (
        suppress(LookupError, ValueError),
        warnings.catch_warnings(action="error"),
        suppress(UserWarning),
    ):
        if name := get_localzone_name():
            return name
    return f"{datetime.now().astimezone():%z}"


def upload(path: Path, sheet: str | None = None, id_column: str | None = None) -> Upload:
    with path.open("rb") as file:
        return Upload(title_of(path), file.read(MAX_BYTES + 1), sheet, id_column)


class _Folder(Mapping[str, bytes]):
    def __init__(self, path: Path) -> None:
        self._path = path

    def __contains__(self, name: object) -> bool:
        return (self._path / str(name)).is_file()

    def __getitem__(self, name: str) -> bytes:
        if name not in self:
            raise KeyError(name)
        return (self._path / name).read_bytes()

    def __iter__(self) -> Iterator[str]:
        paths = filter(Path.is_file, self._path.rglob("*"))
        return (path.relative_to(self._path).as_posix() for path in paths)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Storage:
    """For `hw1.zip`, the record is kept in that file and all else in `hw1-files/` beside it."""

    def __init__(self, path: Path) -> None:
        self._archive = path if path.is_file() or path.suffix.lower() == ".zip" else None
        self.folder = path.with_name(f"{path.stem}-files") if self._archive else path
        self.name = title_of(path.with_suffix("") if self._archive else path)
        refuse_built_site(self.folder)
        self._packed = unpack(Upload(path.name, path.read_bytes())) if path.is_file() else {}
        record = {name: self._packed[name] for name in (ASSIGNMENT, RECORD) if name in self._packed}
        self.files: Files = ChainMap(record, _Folder(self.folder), self._packed)  # type: ignore[arg-type]

    def is_empty(self) -> bool:
        if ASSIGNMENT in self.files:
            return False
        if not is_unused(self.folder):
            raise UserError(f"{self.folder} is not empty and holds no assignment: choose a new one")
        return True

    def open(self, *, discard_edits: bool = False) -> Homework:
        homework = open_homework(self.files, self.name, datetime.now(), local_zone(), bank)
        there = (n for n in (MARKS_CSV, MARKS_XLSX, ADJUSTMENTS) if (self.folder / n).is_file())
        untouched = [name for name in there if not was_edited(self.folder, name)]
        read_edits(homework, self.files, discard=discard_edits, untouched=untouched)
        return homework

    def save(self, homework: Homework, *, setting: bool, pages: bool) -> list[str]:
        """Returns what to tell the instructor about the files."""
        with updating(self.folder) as update:
            for name, content in folder_files(
                homework, self.files, renderer(), setting=setting, own_pages=pages
            ):
                if self._archive and name in (ASSIGNMENT, RECORD):
                    self._packed[name] = b"".join(content)
                else:
                    update.write(name, content)
            if self._archive:
                write_whole(self._archive, [pack((n, [c]) for n, c in self._packed.items())])
        if was_edited(self.folder, KEY):
            update.notes.append(
                f"{KEY} was edited, but marks follow the key as set: use adjustments.xlsx."
            )
        return update.notes


@contextmanager
def working_on(path: Path) -> Iterator[None]:
    """One command at a time, ending tidily when told to stop, and naming a file that is in use."""
    digest = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with FileLock(Path(tempfile.gettempdir(), f"bayesbook-{digest}.lock"), blocking=False):
            yield
    except Timeout:
        raise UserError(f"another command is working on {path}: let it finish first") from None
    except PermissionError as error:
        name = Path(error.filename2 or error.filename or path).name
        raise UserError(
            f"cannot use {name}: if Excel or another program has it open, close it and run this "
            "again; otherwise check that you may write there. Nothing was lost."
        ) from error
    finally:
        signal.signal(signal.SIGTERM, before)
