"""Changes an assignment's folder all at once or not at all, and never loses a user's edits."""

import hashlib
import itertools
import json
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bayesbook.classroom.record.json_file import ASSIGNMENT, RECORD
from bayesbook.errors import UserError

_DIGESTS = ".written.json"
_IGNORE = ".gitignore"
_READ_WHOLE = (RECORD, ASSIGNMENT)
"""Their new versions hold all that the old ones did, edited or not."""
_STAGING = ".bayesbook-partial-"
_LITTER = {_DIGESTS, ".DS_Store", "Thumbs.db", "desktop.ini"}


def refuse_built_site(folder: Path) -> None:
    for path in (folder.absolute(), folder.resolve()):
        for ancestor in (path, *path.parents):
            by_name = [part.casefold() for part in ancestor.parts[-2:]] == ["_build", "html"]
            by_content = all(
                (ancestor / n).exists() for n in (".nojekyll", "index.html", "_static")
            )
            if (by_name or by_content) and folder.resolve().is_relative_to(ancestor.resolve()):
                raise UserError(
                    f"{folder} lies inside the built site {ancestor}, where names and answers "
                    "would be published: choose another folder"
                )


def is_unused(folder: Path) -> bool:
    if not folder.exists():
        return True
    if not folder.is_dir():
        raise UserError(f"{folder} is a file, not a folder")
    return all(
        entry.name in _LITTER or entry.name.startswith(_STAGING) for entry in folder.iterdir()
    )


def title_of(folder: Path) -> str:
    """The folder's name as text, whatever the locale took its bytes for."""
    return os.fsencode(folder.resolve().name).decode(errors="replace")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digests(folder: Path) -> dict[str, list[str]]:
    """Of the files as we wrote them. Without these, every file counts as edited and is kept."""
    try:
        return dict(json.loads((folder / _DIGESTS).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def was_edited(folder: Path, name: str) -> bool:
    path = folder / name
    return path.is_file() and _digest(path) not in _digests(folder).get(name, ())


def _earlier_name(path: Path) -> Path:
    copies = (path.with_stem(f"{path.stem}.earlier-{n}") for n in itertools.count(1))
    return next(copy for copy in copies if not copy.exists())


def write_whole(path: Path, content: Iterable[bytes]) -> None:
    """Replaces the file only once the new one is complete."""
    refuse_built_site(path.parent)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        unfinished.write_bytes(b"".join(content))
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def keep_earlier(path: Path, content: bytes) -> list[str]:
    """Copies a file that is about to be replaced, since it may hold the instructor's own work."""
    if not path.is_file() or path.read_bytes() == content:
        return []
    copy = _earlier_name(path)
    shutil.copy2(path, copy)
    return [f"The {path.name} that was there is kept as {copy.name}."]


class Update:
    """Files wait in a hidden folder until all of them are complete."""

    def __init__(self, folder: Path, staging: Path) -> None:
        self._folder, self._staging, self._new = folder, staging, staging / "new"
        self._names: list[str] = []
        self.notes: list[str] = []
        (staging / _IGNORE).write_bytes(b"*\n")
        self._new.mkdir()

    def write(self, name: str, content: Iterable[bytes]) -> None:
        path = self._new / name
        if not path.parent.exists():
            refuse_built_site((self._folder / name).parent)
            path.parent.mkdir()
        self._names.append(name)
        with path.open("wb") as file:
            file.writelines(content)

    def commit(self) -> None:
        if not (self._folder / _IGNORE).exists():
            self.write(_IGNORE, [b"*\n"])
        digests, edited, unchanged = _digests(self._folder), [], []
        for name in self._names:
            target, digest = self._folder / name, _digest(self._new / name)
            before = _digest(target) if target.exists() else digest
            if target.exists() and before == digest:
                unchanged.append(name)
            if before in (digest, *digests.get(name, ())) or name in _READ_WHOLE:
                # Either version is ours, should the run be killed between two moves.
                digests[name] = sorted({digest, before})
            else:
                digests[name] = [digest]
                edited.append(name)
        self._names = sorted(set(self._names) - set(unchanged))
        (self._new / _DIGESTS).write_text(json.dumps(digests, indent=0), encoding="utf-8")
        if self._folder.exists():
            self._move_in(edited)
        else:
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            self._new.rename(self._folder)

    def _move_in(self, edited: list[str]) -> None:
        # With the record in place first, running again mends whatever a power cut leaves undone.
        first = (*_READ_WHOLE, _IGNORE)
        record = sorted(self._names, key=lambda name: [name != each for each in first])
        names = [*map(self._set_aside, edited), _DIGESTS, *record]
        backups = {}
        for index, name in enumerate(names):
            if (self._folder / name).exists():
                backups[name] = Path(shutil.copy2(self._folder / name, self._staging / str(index)))
        subfolders = {(self._folder / name).parent for name in names}
        made = [subfolder for subfolder in subfolders if not subfolder.exists()]
        try:
            for subfolder in made:
                subfolder.mkdir()
            for name in names:
                (self._new / name).replace(self._folder / name)
        except BaseException:
            for name in reversed([name for name in names if not (self._new / name).exists()]):
                if name in backups:
                    backups[name].replace(self._folder / name)
                else:
                    (self._folder / name).unlink(missing_ok=True)
            for subfolder in made:
                with suppress(OSError):
                    subfolder.rmdir()
            raise

    def _set_aside(self, name: str) -> str:
        copy = _earlier_name(self._folder / name).relative_to(self._folder)
        shutil.copy2(self._folder / name, self._new / copy)
        self.notes.append(f"{name} had been edited, so a copy of it is kept as {copy}")
        return copy.as_posix()


@contextmanager
def updating(folder: Path) -> Iterator[Update]:
    folder = folder.resolve()
    # On the folder's own disk, so that moving in is a rename.
    home = next(path for path in (folder, *folder.parents) if path.exists())
    prefix = f"{_STAGING}{hashlib.sha256(bytes(folder)).hexdigest()[:12]}-"
    for left_by_killed_run in home.glob(f"{prefix}*"):
        shutil.rmtree(left_by_killed_run, ignore_errors=True)
    # Not a temporary folder, whose private permissions the files could inherit.
    staging = home / f"{prefix}{secrets.token_hex(4)}"
    staging.mkdir()
    try:
        update = Update(folder, staging)
        yield update
        update.commit()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
