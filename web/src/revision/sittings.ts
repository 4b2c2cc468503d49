import { shuffle } from "d3-array";
import { practice } from "../../../src/bayesbook/locale/progress.json";
import { paper as strings } from "../../../src/bayesbook/locale/revision.json";
import { buttonOf, element, onPress, part, setChildren, setText } from "../answers/dom";
import { reported } from "../answers/variants";
import { CONTENT_RESTORED } from "../page/visit";
import type { Changes, Progress, Sitting } from "../progress/format";
import { inOrder } from "../progress/sittings";
import { exerciseOf } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { warnIfAtRisk } from "../progress/warning";
import { counted } from "../text/counted";
import { fetchSources, makePaper, type Paper } from "./paper";
import { chooseSources, type Plan } from "./plan";
import { leastMet } from "./status";

const CURRENT = "paper";
const CLOCK_MS = 10_000;

function current(progress: Progress): [string, Sitting] | undefined {
  const all = inOrder(progress);
  return all.find(([id]) => id === progress.practice.get(CURRENT)) ?? all.pop();
}

async function drawQuestions(plan: Plan, progress: Progress): Promise<string[]> {
  const sources = chooseSources(plan, progress);
  const keys = shuffle([...(await fetchSources(sources)).keys()]);
  const variantsOf = (source: string) => keys.filter((key) => exerciseOf(key) === source);
  return sources.map(({ key }) => leastMet(variantsOf(key), progress).key);
}

/** A button for each sitting, since none is ever thrown away. */
function connectHistory(root: HTMLElement, store: ProgressStore, open: (id: string) => void): void {
  const listing = () => ({ all: inOrder(store.progress), shown: current(store.progress)?.[0] });
  store.follow(listing, ({ all, shown }) => {
    const rows = all.map(([id, { started, ended }], place) => {
      const row = element(`<div><button type="button" data-action="open"></button></div>`);
      const button = onPress(row, "open", () => open(id));
      const date = new Date(started).toLocaleDateString("en-GB");
      const state = ended === undefined ? strings.running : strings.ended;
      setText(button, counted(strings.sitting, { number: place + 1, date, state }));
      button.setAttribute("aria-current", String(id === shown));
      return button;
    });
    setChildren(part(root, ".actions"), rows);
    root.hidden = all.length < 2;
  });
}

/** The page mirrors the sitting in hand, so a reload, an import or a clear needs nothing more. */
export function connectSittings(root: HTMLElement, plan: Plan, store: ProgressStore): void {
  const [holder, status] = [part(root, ".paper"), part(root, ".practice-status")];
  const button = (name: string) => buttonOf(root, name);
  let paper: Paper | undefined;
  let wanted: string | undefined;
  let wasAsked = false;
  let isDrawing = false;

  const refresh = () => {
    const outcome = paper?.update() ?? "";
    const isRunning = Boolean(paper) && !outcome;
    setText(part(root, ".score"), outcome);
    // While a paper is on its way, a tap here would begin another over it.
    button("start").hidden = isRunning || (!paper && Boolean(current(store.progress)));
    button("finish").hidden = !isRunning;
    button("print").hidden = !paper;
  };

  const mirror = async () => {
    const sitting = current(store.progress);
    // An import of earlier sittings changes the number of the one in hand.
    const number = inOrder(store.progress).findIndex(([id]) => id === sitting?.[0]) + 1;
    const state = JSON.stringify([sitting, number]);
    if (state === wanted) return refresh();
    wanted = state;
    paper = undefined;
    setChildren(holder, []);
    part(root, ".confirm").hidden = button("retry").hidden = true;
    setText(status, sitting ? practice.loading : "");
    refresh();
    if (!sitting) return;
    const made = await makePaper(plan, sitting, number, store).catch(() => undefined);
    if (state !== wanted) return;
    setText(status, made ? "" : strings.failed);
    button("retry").hidden = Boolean(made);
    if (!made) return;
    paper = made;
    setChildren(holder, [made.root]);
    // Version 2 stored no judged marks, so its finished papers get them when first opened.
    const results = sitting[1].ended === undefined ? {} : made.results();
    if (results.marks?.size) store.record(results);
    refresh();
    if (wasAsked) {
      part(holder, "h3").focus({ preventScroll: true });
      holder.scrollIntoView();
    } else dispatchEvent(new Event(CONTENT_RESTORED));
    wasAsked = false;
  };

  const retry = () => {
    wanted = undefined;
    void mirror();
  };

  const open = (id: string, sitting?: Sitting, results?: Changes) => {
    wasAsked = true;
    wanted = undefined;
    store.record({
      ...results,
      practice: new Map([[CURRENT, id]]),
      sittings: new Map(sitting ? [[id, sitting]] : []),
    });
  };

  const ask = (asking: boolean) => {
    part(root, ".confirm").hidden = !asking;
    button(asking ? "go-on" : "finish").focus();
  };

  onPress(root, "start", async () => {
    if (isDrawing) return;
    isDrawing = true;
    const questions = await reported(status, drawQuestions(plan, store.progress));
    isDrawing = false;
    if (!questions) return;
    const started = Date.now();
    open(`paper-${started.toString(36)}`, { started, questions });
  });
  onPress(root, "finish", () => ask(true));
  onPress(root, "go-on", () => ask(false));
  onPress(root, "end", () => {
    const [id, sitting] = current(store.progress) ?? [];
    if (!id || !sitting || !paper) return;
    open(id, { ...sitting, ended: Date.now() }, paper.results());
  });
  onPress(root, "retry", retry);
  addEventListener("online", () => button("retry").hidden || retry());
  onPress(root, "print", () => print());

  store.watch(mirror);
  connectHistory(part(root, ".history"), store, open);
  warnIfAtRisk(root, store);
  setInterval(refresh, CLOCK_MS);
}
