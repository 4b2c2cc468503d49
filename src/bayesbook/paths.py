"""Where the book's sources and the bundled web code are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
BUILT = PACKAGE / "built"
EXERCISES = "exercises"


def book_root() -> Path:
    """The folder that holds `_config.yml`: inside an installed wheel, else the checkout."""
    packaged = PACKAGE / "book"
    return packaged if packaged.is_dir() else PACKAGE.parents[1]


def sources(folder: Path, pattern: str) -> list[Path]:
    """The files that match, without the locks and backups that an editor leaves beside them."""
    own = (p for p in folder.glob(pattern) if p.name[0] not in ".#" and p.name[-1] != "~")
    return sorted(filter(Path.is_file, own))
