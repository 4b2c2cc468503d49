"""Working a code cell as a reader does."""

import re
import subprocess
import sys
from pathlib import Path

LAB = "chapters/05-code-lab.html"
EXERCISES = "chapters/07-exercises.html"
PATIENCE = 240_000
RUNNER = Path(__file__).parents[2] / "web/src/live"


def named(page, name):
    return page.locator(f'.cell:has([data-cell="{name}"])')


def output(cell):
    return cell.locator("[data-live-output]")


def press(cell, action):
    # The script, which comes when the cell is in view, sets this attribute once the buttons work.
    connected = cell.locator("[data-run][aria-disabled]")
    if not connected.count():
        cell.scroll_into_view_if_needed()
        connected.wait_for()
    cell.locator(f"button[data-{action}]").click()


def run(cell):
    press(cell, "run")
    # Unlike `expect`, this does not look less and less often.
    stop = cell.locator("button[data-stop]").element_handle()
    cell.page.wait_for_function("stop => stop.disabled", arg=stop, polling=25, timeout=PATIENCE)
    return output(cell)


def edit(cell, code):
    if not cell.locator("textarea").count():
        press(cell, "edit")
    cell.locator("textarea").fill(code)


def stated_megabytes(where):
    return float(re.search(r"([\d.]+) MB", where.text_content())[1])


def replace_worker(page, script):
    page.route("**/python.js*", lambda r: r.fulfill(body=script, content_type="text/javascript"))


def spare_pyodide(page):
    """From now on the page's worker has this Python run its cells, by the same runner.

    Each start of Pyodide takes seconds, which a test of the page's own part need not spend.
    """
    program = """import sys, cell_runner
cell_runner.run_job(sys.stdin.read(), lambda report: print(report, file=sys.__stdout__))"""

    def run_job(route):
        command, job = (
            [sys.executable, "-BX", "utf8", "-c", program],
            route.request.post_data_buffer,
        )
        route.fulfill(body=subprocess.check_output(command, input=job, cwd=RUNNER))

    page.route("**/run-job", run_job)
    replace_worker(
        page,
        """onmessage = async ({ data: { cells } }) => {
          if (!cells.length) return;
          const body = JSON.stringify({ packages: [], cells });
          const reports = await (await fetch("run-job", { method: "POST", body })).text();
          reports.trim().split("\\n").forEach((report) => postMessage(JSON.parse(report)));
        }""",
    )
