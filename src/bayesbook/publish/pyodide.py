"""The Pyodide release that the book runs, and the copy of it that a site may serve.

`pyodide.json` names the release and its files, for the web code and the workflow too.
`python -m bayesbook.publish.pyodide DIR` writes it from an unpacked release. Then run the tests
on that release, and check that `web/src/pyodide/support.ts` tests for what it needs.
"""

import gzip
import hashlib
import json
import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bayesbook.errors import UserError
from bayesbook.publish.files import PYODIDE

# `bayesbook serve` names the version, and should not wait for the build's imports.
if TYPE_CHECKING:
    from bayesbook.publish.site import Site

_MANIFEST = Path(__file__).with_suffix(".json")
RELEASE: dict[str, Any] = json.loads(_MANIFEST.read_bytes())
VERSION: str = RELEASE["version"]
_LOCK = "pyodide-lock.json"
CORE_FILES = (_LOCK, "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
_PACKAGES = ("numpy", "scipy", "matplotlib")


def _read_lock(release: Path) -> tuple[str, dict[str, Any]]:
    try:
        lock = json.loads((release / _LOCK).read_bytes())
        return lock["info"]["version"], lock["packages"]
    except (OSError, ValueError, KeyError) as error:
        raise UserError(f"{release} is not an unpacked Pyodide release: {error}") from error


def package_files(release: Path, *packages: str) -> set[str]:
    """The files of these packages and of all that they depend on."""
    _, locked = _read_lock(release)
    files, pending = set(), list(packages)
    while pending:
        package = locked[pending.pop()]
        files.add(package["file_name"])
        pending += package["depends"]
    return files


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _describe_file(path: Path) -> dict[str, object]:
    content = path.read_bytes()
    # The CDN compresses the core. The packages are archives already.
    sent = gzip.compress(content, 6) if path.name in CORE_FILES else content
    return {"name": path.name, "size": len(content), "sent": len(sent), "sha256": _checksum(path)}


def describe(release: Path) -> dict[str, Any]:
    """What `pyodide.json` holds: each file, under every part that needs it."""
    parts = {"core": list(CORE_FILES)}
    parts |= {package: sorted(package_files(release, package)) for package in _PACKAGES}
    names = dict.fromkeys(name for files in parts.values() for name in files)
    return {
        "version": _read_lock(release)[0],
        "files": [
            _describe_file(release / name) | {"parts": [p for p in parts if name in parts[p]]}
            for name in names
        ],
    }


def copy_runtime(release: Path, target: Path) -> None:
    version, _ = _read_lock(release)
    if version != VERSION:
        raise UserError(f"{release} holds Pyodide {version}, but the book needs {VERSION}")
    checksums = {file["name"]: file["sha256"] for file in RELEASE["files"]}
    if missing := [name for name in checksums if not (release / name).is_file()]:
        raise UserError(f"{release} lacks {', '.join(missing)}")
    # Every reader's browser would refuse these.
    if damaged := [name for name in checksums if _checksum(release / name) != checksums[name]]:
        raise UserError(f"{release} holds a damaged {', '.join(damaged)}: unpack it again")
    if release.resolve() != target.resolve():
        target.mkdir(exist_ok=True)
        for name in checksums:
            shutil.copyfile(release / name, target / name)


def own_runtime() -> str:
    """The release that the site is to serve itself, if any."""
    return os.environ.get("BAYESBOOK_PYODIDE", "")


def place_runtime(site: "Site") -> None:
    target = site.folder / PYODIDE
    try:
        if source := own_runtime():
            copy_runtime(Path(source), target)
        else:
            shutil.rmtree(target, ignore_errors=True)
    except UserError as problem:
        site.report.fault(f"BAYESBOOK_PYODIDE: {problem}")


if __name__ == "__main__":
    _MANIFEST.write_text(json.dumps(describe(Path(sys.argv[1])), indent=2) + "\n", encoding="utf-8")
