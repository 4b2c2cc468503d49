"""Finds and starts the Chromium that prints the PDF and runs the browser tests and benchmarks."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from bayesbook.errors import UserError

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ON_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")
_ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
HEADLESS_SHELL = "chromium-headless-shell"
"""Debian's name for the engine alone, which starts and opens a page much sooner."""
_NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class NoChromiumError(UserError):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"{reason}. Install Chrome, Edge or Chromium (Debian: apt install chromium), run "
            "`python -m playwright install chromium`, or set BAYESBOOK_CHROMIUM to its executable"
        )


def installed_browsers() -> Iterator[str]:
    """Those on PATH, then those where macOS and Windows install them."""
    applications = (Path("/Applications"), Path.home() / "Applications")
    programs = [Path(os.environ[name]) for name in _WINDOWS_FOLDERS if name in os.environ]
    places = [
        *(top / f"{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS for top in applications),
        *(top / name for name in _ON_WINDOWS for top in programs),
    ]
    yield from filter(None, map(shutil.which, (*_COMMANDS, "microsoft-edge")))
    yield from (str(place) for place in places if place.is_file())


def find_chromium(playwright: Playwright, *preferred: str) -> str | None:
    """The one that the user chose, or else a `preferred` command, or else any that is installed."""
    if chosen := os.environ.get("BAYESBOOK_CHROMIUM"):
        return shutil.which(chosen)
    downloaded = playwright.chromium.executable_path
    found = chain(filter(None, map(shutil.which, preferred)), installed_browsers())
    return next(found, downloaded if Path(downloaded).exists() else None)


def launch(playwright: Playwright, *preferred: str) -> Browser:
    """A browser that can reach no host but this computer."""
    executable = find_chromium(playwright, *preferred)
    if executable is None:
        raise NoChromiumError("no Chromium was found")
    try:
        return playwright.chromium.launch(executable_path=executable, args=[_NO_OTHER_HOST])
    except Error as error:
        # Ubuntu, for one, has a `chromium-browser` that only asks to be installed.
        raise NoChromiumError(f"{executable} does not start") from error


@contextmanager
def chromium(*preferred: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, *preferred) as browser:
        yield browser
