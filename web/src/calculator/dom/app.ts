// Connects the tool's markup to the reader.
import { actions, form as words } from "../../../../src/bayesbook/locale/calculator_form.json";
import { patch } from "../../chart/patch";
import { reusing } from "../../chart/reuse";
import { type Child, h, type Tree } from "../../chart/tree";
import { CONTENT_RESTORED } from "../../page/visit";
import {
  answer,
  arePlain,
  isModel,
  isSummary,
  readForm,
  summaryOf,
  swapped,
  withText,
} from "../calculate";
import { textShown } from "../form";
import { readLink, valuesToShare, writeLink } from "../inputs/link";
import { models } from "../models/index";
import * as proportion from "../models/proportion";
import { giveWay, inSlices, nextTask } from "../../page/long-tasks";
import type { Choices, Reading } from "../paste/reading";
import type { Workbook } from "../paste/workbook";
import { dataInUse, listOf, MOST_CHARACTERS } from "../sheet";
import type { ModelName, Outcome, Report, Texts } from "../types";
import { drawings, listing, notLoaded, type Part, type Screen, viewOf } from "../view";
import { loaded, script } from "./scripts";
import { Session } from "./session";

/** Two groups, or a long list, take long enough on a phone to get in the way of typing. */
const PAUSE_MS = 200;
/** These hold the picture and the read-outs, which are there even when they are folded. */
const ALWAYS: Part[] = ["chart", "summary", "factor", "prediction"];
const WHEN_OPEN: Part[] = ["conclusion", "sensitivity", "working", "python"];
const OPEN_AT_FIRST = ["conclusion", "prior", "summary"];

/** While the pasted data are in doubt, no numbers may pass for their summary. */
function withoutAnswer(outcome: Outcome, refusal: string): Outcome {
  const others = Object.entries(outcome.shown).filter(([name]) => !isSummary(outcome.model, name));
  const shown = Object.fromEntries(others);
  return { ...outcome, shown, problems: {}, examples: [], report: undefined, refusal };
}

/** Opening a fold asks for every part again, of the same report. */
const drawn = reusing<Child[]>();

async function partOf(part: Part, report: Report): Promise<Child[]> {
  if (part !== "working" && part !== "python") {
    return drawn(part, [report], () => drawings[part](report));
  }
  const explain = await script("explain");
  if (!explain) return [notLoaded()];
  return [part === "working" ? explain.workingOf(report) : listing(explain.pythonOf(report))];
}

/** False if the boxes need a script that cannot be fetched. */
const canRead = async (model: ModelName, texts: Texts) =>
  arePlain(model, texts) || !!(await script("numbers"));

export async function start(root: HTMLElement): Promise<void> {
  const linked = readLink(location.search);
  await canRead(linked.model, linked.texts);
  const session = new Session();
  // The first drawing waits for its scripts, so that nothing shifts when they come.
  const { part } = models[session.model];
  await Promise.all([part && script(part), canRead(session.model, session.sheet.texts)]);
  const open = session.work.open ?? OPEN_AT_FIRST;
  const [readings, outcomes] = [reusing<Promise<Reading>>(), reusing<Outcome>()];
  let outcome: Outcome;
  /** The reading on show, and the text that it is of. */
  let read: { reading: Reading; data: string } | undefined;
  let grid: Tree | undefined;
  let isUnloaded = false;
  let pages = 0;
  let parts: Screen["parts"] = {};
  let notices: Pick<Screen, "done" | "link" | "problem"> = {};
  let workbook: Workbook | undefined;
  let tree = h("div");
  let timer: number | undefined;
  /** Work that was begun before the reader's latest change is dropped. */
  let turn = 0;

  const query = (values?: string) =>
    dataInUse(session.sheet) && !read?.reading.samples
      ? `model=${session.model}`
      : writeLink(outcome, values);
  const sharedValues = () => valuesToShare(session.model, read?.reading.samples);
  const foldOf = (part: string) =>
    root.querySelector<HTMLDetailsElement>(`details[data-part=${part}]`);

  function draw(): void {
    const { sheet, damage, previous, isKept } = session;
    // A lone column of differences has nothing to change places with.
    const groups = read?.reading.samples?.length ?? models[outcome.model].raw?.samples;
    const next = viewOf({
      problem: isKept ? undefined : words.unkept,
      ...notices,
      sheet,
      outcome,
      grid,
      workbook,
      parts,
      open,
      damage,
      isUnloaded,
      starters: outcome.model === "formula" ? loaded.formula?.starters : undefined,
      canSwap: !!outcome.report && groups === 2,
      canRestore: previous?.model === session.model,
      canClear: session.hasWork,
    });
    const focused = document.activeElement!;
    const { top } = focused.getBoundingClientRect();
    patch(root, tree, next);
    tree = next;
    loaded.formula?.echo(root);
    // What is above the box in use may grow or go, but the box must not move under the finger.
    const isBox = root.contains(focused) && focused.matches("input, textarea, [tabindex]");
    if (isBox && top > 0 && top < innerHeight) {
      scrollBy(0, focused.getBoundingClientRect().top - top);
    }
    for (const select of root.querySelectorAll("select")) select.value = select.dataset.chosen!;
    const area = root.querySelector("textarea");
    if (area && area.value !== textShown(sheet)) area.value = textShown(sheet);
  }

  function interrupt(): number {
    clearTimeout(timer);
    timer = undefined;
    root.setAttribute("aria-busy", "true");
    return ++turn;
  }

  /** Shows the answer first, and then each other part in a task of its own. */
  async function refresh(): Promise<void> {
    const mine = interrupt();
    const { model, sheet } = session;
    const { raw, part } = models[model];
    const fetching = part ? script(part) : proportion;
    const list = raw && dataInUse(sheet);
    const readable = canRead(model, sheet.texts);
    const lists = list && (await script("lists"));
    const reading =
      lists &&
      (await readings("", [model, list.data, list.choices], () =>
        lists.readPaste(list.data, raw, list.choices),
      ));
    const isRead = await readable;
    if (list) await nextTask();
    if (mine !== turn) return;

    if (list?.data !== read?.data) pages = 0;
    read = reading && { reading, data: list.data };
    grid = reading ? lists.gridOf(reading, pages) : list && notLoaded();
    const samples = reading?.samples;
    const known = outcomes("", [model, sheet.texts, samples, isRead], () =>
      readForm(model, sheet.texts, samples),
    );
    if (model !== outcome?.model) {
      // A new form is shown without waiting for its script.
      [outcome, parts] = [list ? withoutAnswer(known, words.reading) : known, {}];
      if (part) draw();
    }
    const reporters = (await fetching)?.reporters;
    if (list) await giveWay();
    if (mine !== turn) return;
    isUnloaded = !reporters || !isRead;
    const isInDoubt = list && !samples;
    outcome = isInDoubt ? withoutAnswer(known, reading ? words.blocked : words.unloaded) : known;
    if (!isInDoubt && reporters && !known.report) {
      // What was typed is kept, even if the page is left before a slow answer comes.
      if (model === "formula") session.save(query());
      const answered = await inSlices(answer(known, reporters), () => mine === turn);
      if (!answered) return;
      outcome = Object.assign(known, answered);
    }
    const { report } = outcome;
    const wanted = [
      ...ALWAYS,
      ...WHEN_OPEN.filter((part) => foldOf(part)?.open ?? open.includes(part)),
    ];
    // Until a part is redrawn its last drawing holds its place.
    parts = Object.fromEntries(report ? wanted.map((part) => [part, parts[part]]) : []);
    draw();
    // A box that needs mending must not lie hidden in a fold.
    for (const box of root.querySelectorAll("details:not([open]) [aria-invalid]")) {
      box.closest("details")!.open = true;
    }

    if (list) await nextTask();
    if (mine !== turn) return;
    const wasKept = session.isKept;
    session.save(query());
    if (session.isKept !== wasKept) draw();

    for (const part of report ? wanted : []) {
      for (const step of report!.slowSteps?.[part] ?? []) {
        await nextTask();
        if (mine !== turn) return;
        step();
      }
      await nextTask();
      const drawing = mine === turn && (await partOf(part, report!));
      if (!drawing || mine !== turn) return;
      parts[part] = drawing;
      draw();
    }
    root.removeAttribute("aria-busy");
  }

  function changed(pause = 0): void {
    notices = {};
    interrupt();
    timer = window.setTimeout(refresh, pause);
  }

  function setData(data: string, isTyped = false): void {
    if (!isTyped) workbook = undefined;
    const fits = data.length <= MOST_CHARACTERS;
    if (fits) session.setData(data.replace(/\r\n?/g, "\n"), isTyped);
    changed(isTyped ? PAUSE_MS : 0);
    if (!fits) notices.problem = words.too_long;
  }

  function showWorksheet({ sheets, chosen }: Workbook): void {
    setData(sheets[chosen]!.text);
    workbook = { sheets, chosen };
  }

  function setChoices(choices: Choices): void {
    const { sheet } = session;
    // A control of the last paste's grid says nothing of a new one.
    if (read?.data === sheet.list?.data)
      session.edit({ ...sheet, list: { ...sheet.list!, choices } });
    changed();
  }

  function setText(name: string, text: string, pause: number): void {
    const { model, sheet } = session;
    const replacesList = dataInUse(sheet) && isSummary(model, name);
    const samples = dataInUse(sheet) && read?.reading.samples;
    // What is on show may not yet hold the box that was typed in just before this one.
    const now = readForm(outcome.model, sheet.texts, samples);
    const blanks = now.form.data.filter((box) => isSummary(model, box.name));
    const summary = samples
      ? summaryOf(now)
      : Object.fromEntries(blanks.map((box) => [box.name, ""]));
    session.edit({
      texts: withText(now, { ...sheet.texts, ...(replacesList && summary) }, name, text),
      list: replacesList ? { ...sheet.list!, inUse: false } : sheet.list,
    });
    changed(pause);
  }

  function turnTo(model: string): void {
    if (!isModel(model)) return;
    session.turnTo(model);
    [workbook, notices, isUnloaded] = [undefined, {}, false];
    void refresh();
  }

  async function takeFile(file: File): Promise<void> {
    interrupt();
    const { model, sheet } = session;
    const opened = (await (await script("lists"))?.openFile(file)) ?? words.unloaded;
    // A slow file must not replace what the reader has turned to since.
    if (session.model !== model || session.sheet.list?.data !== sheet.list?.data) return;
    if (typeof opened !== "string") return showWorksheet({ sheets: opened, chosen: 0 });
    changed();
    notices.problem = opened;
  }

  function setControl({ name, type, checked, value }: HTMLInputElement): void {
    const chosen = type !== "checkbox" ? value : checked ? "in" : "out";
    const { choose } = loaded.lists!;
    setChoices(choose(read!.reading, session.sheet.list?.choices ?? {}, name, chosen));
  }

  root.addEventListener("input", (event) => {
    const control = event.target as HTMLInputElement;
    const { name, value } = control;
    if (control.closest("[data-grid]")) return setControl(control);
    if (name === "model") return turnTo(value);
    if (name === "worksheet") return showWorksheet({ ...workbook!, chosen: Number(value) });
    if (name === "file") return void (control.files![0] && takeFile(control.files![0]));
    if (name !== "data") return setText(name, value, control.localName === "select" ? 0 : PAUSE_MS);
    // A phone's keyboard pastes as if it typed, so a paste is told by its line breaks too.
    const { inputType = "", data } = event as InputEvent;
    const isTyped = !/Paste|Drop/.test(inputType) && !data?.trim().includes("\n");
    setData(value, isTyped);
  });

  // A whole table takes the place of the last one, and a long one never enters the textarea.
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTable = text.trim().split("\n", 3).length > 2 || text.length > 1000;
    if (!(event.target instanceof HTMLTextAreaElement) || !isTable) return;
    event.preventDefault();
    setData(text);
  });

  async function copy(
    action: string,
    textOf: () => Promise<string | undefined> | string | undefined,
  ): Promise<void> {
    if (timer !== undefined) await refresh();
    const text = (await textOf()) ?? "";
    const link = action === "share" ? text : undefined;
    let said = !link ? actions.copied : sharedValues() ? actions.shared_values : actions.shared;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      said = actions.by_hand;
    }
    notices = { link, done: { [action]: said } };
    if (root.hasAttribute("aria-busy")) await refresh();
    else draw();
  }

  const pressed: Record<string, (value: string) => unknown> = {
    model(value) {
      root.querySelector<HTMLDetailsElement>("[data-chooser]")!.open = false;
      root.querySelector("select")!.focus();
      turnTo(value);
    },
    starter(value) {
      const { texts, data } = loaded.formula!.starters.list[Number(value)]!;
      session.replace({ texts: { ...texts } as Texts, list: listOf(data) });
      workbook = undefined;
      changed();
    },
    answer(value) {
      const { choices } = read!.reading.question!.answers[Number(value)]!;
      // The button is about to go, or to mean something else.
      root.querySelector<HTMLElement>("#calculator-read")!.focus({ preventScroll: true });
      setChoices({ ...session.sheet.list?.choices, ...choices });
    },
    async swap() {
      if (root.hasAttribute("aria-busy")) await refresh();
      const { sheet } = session;
      const list = dataInUse(sheet);
      const choices = { ...list?.choices, swap: list?.choices?.swap ? "" : "yes" };
      session.edit({
        texts: swapped(outcome, sheet.texts),
        list: list ? { ...list, choices } : sheet.list,
      });
      changed();
    },
    relist() {
      session.edit({ ...session.sheet, list: { ...session.sheet.list!, inUse: true } });
      changed();
    },
    clear() {
      session.clear();
      workbook = undefined;
      changed();
    },
    restore() {
      session.restore();
      workbook = undefined;
      changed();
    },
    more() {
      pages++;
      changed();
    },
    retry: refresh,
    file: () => root.querySelector<HTMLElement>("[type=file]")!.click(),
    print: () => refresh().then(() => print()),
    share: () => copy("share", () => new URL(`?${query(sharedValues())}`, location.href).href),
    copy: () => copy("copy", () => outcome.report?.conclusion()),
    code: () =>
      copy(
        "code",
        async () => outcome.report && (await script("explain"))?.pythonOf(outcome.report),
      ),
  };

  root.addEventListener("click", ({ target, detail }) => {
    const button = (target as Element).closest("button");
    // The second tap of a double tap would land on the next question.
    if (button && detail < 2) pressed[button.dataset.action!]?.(button.value);
  });

  function toggled(): void {
    const folds = [...root.querySelectorAll<HTMLElement>("details[data-part][open]")];
    const [before, now] = [session.work.open ?? open, folds.map((fold) => fold.dataset.part!)];
    if (String(now) === String(before)) return;
    session.setOpen(now);
    if (WHEN_OPEN.some((part) => now.includes(part) && !before.includes(part))) void refresh();
    else session.save(query());
  }
  root.addEventListener("toggle", toggled, true);

  // What is about to be typed may need a script, which can come meanwhile.
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) void script("lists");
    if (target instanceof HTMLInputElement) void script("numbers");
  });
  // Leaving a box may be the start of leaving the page.
  root.addEventListener("focusout", () => timer !== undefined && session.save(query()));
  // Following a link within the page starts a history entry that holds nothing yet.
  for (const sign of ["pagehide", "hashchange"])
    addEventListener(sign, () => session.save(query()));
  addEventListener("beforeprint", () => timer !== undefined && refresh());

  root.textContent = "";
  if (dataInUse(session.sheet)) {
    outcome = withoutAnswer(readForm(session.model, session.sheet.texts), words.reading);
    draw();
  }
  void refresh().then(() => dispatchEvent(new Event(CONTENT_RESTORED)));
  root.setAttribute("data-ready", "");
}
