"""Times each explorer from a slider's move to its redrawn plot, on the built book."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Locator, sync_playwright

from bayesbook.chromium import HOW_TO_GET, find_chromium
from bayesbook.errors import UserError
from bayesbook.explorers import SETUPS
from bayesbook.paths import book_root

SLOWDOWN = 4
TARGET_MS = 16
MOVES = 25

# What is pressed before each round of timing: every mode, with as much drawn as a reader gets.
_ROUNDS = {
    "coverage": [[], ["[value=drawn]"]],
    "metropolis": [["[data-action=run]"], ["[value=rippled]"]],
    "interval": [[], ["[value=estimate]"], ["[value=absolute]"], ["[value=zeroOne]"]],
    "sequential": [["[data-action=all]", "[data-action=shuffle]"]],
}

# A browser delivers input just before a frame's callbacks, and a message posted from one of
# them arrives once that frame's style, layout and paint are done.
_SWEEP = """async (slider, moves) => {
  const move = (value) => new Promise((resolve) => requestAnimationFrame(() => {
    const began = performance.now();
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - began);
    port2.postMessage(null);
  }));
  const start = slider.value;
  const times = [];
  for (let i = 0; i < moves; i++) times.push(await move(Math.round(slider.max * i / (moves - 1))));
  await move(start);
  return times;
}"""


def _page_of(site: Path, name: str) -> Path:
    for page in sorted(site.glob("chapters/*.html")):
        if f'data-explorer="{name}"' in page.read_text(encoding="utf-8"):
            return page
    raise UserError(f"no page in {site} has the explorer {name}: run `make book` first")


def _time_round(explorer: Locator, presses: list[str]) -> list[float]:
    for selector in presses:
        explorer.locator(selector).tap()
    explorer.locator(".explorer-pictures").evaluate("pictures => pictures.scrollIntoView()")
    sliders = explorer.locator("[data-slider]:visible").all()
    return [time for slider in sliders for time in slider.evaluate(_SWEEP, MOVES)]


def measure() -> dict[str, Any]:
    """For each explorer, the 95th percentile in milliseconds, in its slowest mode."""
    site = book_root() / "_build" / "html"
    slowest = {}
    with sync_playwright() as playwright:
        executable = find_chromium(playwright)
        if executable is None:
            raise UserError(f"the benchmark needs Chromium: {HOW_TO_GET}")
        browser = playwright.chromium.launch(executable_path=executable)
        for name in SETUPS:
            page = browser.new_page(
                viewport={"width": 360, "height": 740},
                device_scale_factor=2,
                has_touch=True,
                reduced_motion="reduce",
            )
            page.goto(f"{_page_of(site, name).as_uri()}#explorer-{name}")
            explorer = page.locator(f"html:not(.settling) [data-explorer={name}][data-ready]")
            explorer.wait_for()
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            rounds = [_time_round(explorer, presses) for presses in _ROUNDS.get(name, [[]])]
            slowest[name] = round(max(float(np.percentile(times, 95)) for times in rounds), 1)
            page.close()
    return {"cpu_slowdown": SLOWDOWN, "target_ms": TARGET_MS, "p95_ms": slowest}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
