import { cellAbove, thisCell } from "../../../src/bayesbook/locale/live.json";
import { part, parts } from "../answers/dom";
import { Cell, type Listeners } from "../live/cell";
import { controlsHtml } from "../live/controls";
import { CELL_ADDED } from "../live/added-cells";
import { markStale, showRun } from "../live/output";
import { type Plan, planRun, planWhole } from "../live/plan";
import { Session } from "../live/session";
import { WORKER_MISSING } from "../page/site";
import { fill } from "../text/html";

const session = new Session(!document.querySelector("[data-own-runtime]"));
let running: Cell[] = [];
const listeners: Listeners = {
  run,
  stop: () => session.stop(),
  change: refresh,
  replace(cell) {
    if (running.includes(cell)) session.stop();
    refresh();
  },
};
const page = parts(document, ".cell-bar").map((bar) => new Cell(bar, listeners));
const lateCells: Cell[] = [];

function planFor(cell: Cell): Plan<Cell> {
  if (page.includes(cell)) return planRun(page, cell);
  const known = [...page, ...lateCells];
  const above = cell.needs.flatMap((name) => known.filter((other) => other.name === name));
  return planWhole([...above, cell]);
}

const programOf = ({ cells }: Plan) => JSON.stringify(cells.map((cell) => cell.code));
/** The code that gave each cell's result. */
const lastRun = new Map<Cell, string>();

function refresh(): void {
  for (const cell of [...page, ...lateCells]) {
    const plan = planFor(cell);
    cell.showRunButtons(session.bytesToFetch(plan.packages), session.isBusy);
    markStale(cell.output, lastRun.get(cell) !== programOf(plan));
  }
}

function run(target: Cell): void {
  if (session.isBusy) return;
  const plan = planFor(target);
  running = plan.cells;
  lastRun.set(target, programOf(plan));
  const order = page.includes(target) ? page : running;
  const cells = running.map((cell) => {
    const count = order.indexOf(target) - order.indexOf(cell);
    return { name: cell === target ? thisCell : fill(cellAbove, { count }), code: cell.code };
  });
  const isEdited = running.some((cell) => cell.isEdited);
  const show = showRun(target.output, plan);
  void session.run({ packages: plan.packages, cells, isEdited }, (report) => {
    show(report);
    if (report.kind === "noWorker") dispatchEvent(new Event(WORKER_MISSING));
    if (!session.isBusy || report.kind === "starting") refresh();
  });
  refresh();
}

function connectLateCells(): void {
  for (const root of parts(document, "[data-late-cell]")) {
    if (root.querySelector(".cell-bar")) continue;
    part(root, ".cell_input").insertAdjacentHTML(
      "afterend",
      controlsHtml(root.dataset.lateCell ?? ""),
    );
    lateCells.push(new Cell(part(root, ".cell-bar"), listeners));
  }
  refresh();
}

document.addEventListener(CELL_ADDED, connectLateCells);
connectLateCells();
void session.findKeptFiles().then(refresh);
