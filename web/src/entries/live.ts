import { Cell } from "../live/cell";
import { showRun } from "../live/output";
import { planRun } from "../live/plan";
import { CDN, megabytes, type Part, runLabel } from "../live/runtime";
import { Session } from "../live/session";
import { siteUrl } from "../page/site";

const bars = [...document.querySelectorAll<HTMLElement>("[data-module=live]")];
const ownRuntime = bars.some((bar) => bar.hasAttribute("data-own-runtime"));
const session = new Session(ownRuntime ? siteUrl("pyodide/") : CDN);
const cells = bars.map(
  (bar, at) => new Cell(bar, { run: () => run(at), stop: () => session.stop(), change: refresh }),
);

const planFor = (at: number) =>
  planRun(
    cells.map((cell) => cell.code),
    at,
  );
const without = (parts: Part[], held: Set<Part>) => parts.filter((part) => !held.has(part));

function refresh(): void {
  cells.forEach((cell, at) => {
    const button = cell.button("run");
    button.textContent = runLabel(without(planFor(at).parts, session.kept), ownRuntime);
    button.setAttribute("aria-disabled", String(session.busy));
    cell.button("stop").hidden = !session.busy;
  });
}

function run(at: number): void {
  const area = cells[at]?.output;
  if (session.busy || !area) return;
  const { parts, cells: needed } = planFor(at);
  const unpacked = 1e6 * megabytes(without(parts, session.loaded), true);
  const show = showRun(area, unpacked, without(parts, session.kept).length > 0);
  const sources = needed.map((n) => ({ name: `cell ${n + 1}`, code: cells[n]?.code ?? "" }));
  session.run({ parts, cells: sources }, (report) => {
    show(report);
    if (!session.busy) refresh();
  });
  refresh();
}

void session.findKeptParts().then(refresh);
