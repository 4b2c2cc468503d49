// The choice of model, the boxes and the place to paste, as markup.
import { chooser, form as words } from "../../../src/bayesbook/locale/calculator_form.json";
import { h, type Tree } from "../chart/tree";
import { fill } from "../text/html";
import { MODEL_NAMES } from "./calculate";
import { aside, button, buttons, labelled, line, optionsOf, select } from "./markup";
import { models } from "./models/index";
import type { Workbook } from "./paste/workbook";
import { dataInUse, type Sheet } from "./sheet";
import type { Box, ModelName, Outcome } from "./types";
import { wordsOf } from "./words";

/** A textarea that holds more than this makes a phone stutter, so the grid alone shows it. */
const MOST_SHOWN = 30_000;

export const textShown = ({ list }: Sheet) =>
  list && list.data.length <= MOST_SHOWN ? list.data : "";

/** What the form shows besides the boxes. */
export interface Entry {
  sheet: Sheet;
  grid?: Tree;
  /** Why a file or a paste was not taken, or is not kept. */
  problem?: string;
  workbook?: Workbook;
  /** Problems to start from. */
  starters?: { title: string; list: { label: string }[] };
  canSwap: boolean;
  canClear: boolean;
  canRestore: boolean;
}

function entryOf(box: Box, { shown, problems }: Outcome): Tree {
  const { name, label, limits, options, isFormula, placeholder } = box;
  const problem = problems[name];
  const id = `calculator-${name}-problem`;
  const control = options
    ? select(name, options, shown[name] || Object.keys(options)[0])
    : h("input", {
        name,
        value: shown[name] ?? "",
        placeholder,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        // A phone's decimal keypad has no minus sign, slash or percent sign.
        inputmode: limits?.whole && "numeric",
        "aria-invalid": !!problem && "true",
        "aria-describedby": id,
      });
  const field = labelled(label, control);
  return h(
    "div",
    {
      class: shown[name] ? "entry" : "entry vacant",
      "data-type": isFormula ? "formula" : options && "choice",
      "data-group": /[12]$/.exec(name)?.[0],
    },
    // A formula's echo and keys go after its label, where a redraw leaves them alone.
    isFormula ? h("div", { class: problem ? "formula-box refused" : "formula-box" }, field) : field,
    h("p", { id, class: "problem", hidden: !problem }, problem),
  );
}

export const boxes = (list: Box[], outcome: Outcome) =>
  h("div", { class: "entries" }, ...list.map((box) => entryOf(box, outcome)));

export const boxesUnder = (guide: string, list: Box[], outcome: Outcome) =>
  h("div", { hidden: list.length === 0 }, line(guide, "guide"), boxes(list, outcome));

/** A model of the reader's own takes any kind of value. */
const kindOf = (model: ModelName) => (model !== "formula" && models[model].raw?.kind) || "other";

/** The models' titles, by what was recorded. */
const FAMILIES = Object.entries(chooser.recorded).map(([kind, family]) => {
  const members = MODEL_NAMES.filter((model) => kindOf(model) === kind);
  return {
    ...family,
    titles: Object.fromEntries(members.map((model) => [model, wordsOf(model).title])),
  };
});

export function modelChoice(model: ModelName): Tree {
  const groups = FAMILIES.map(({ title, titles }) =>
    h("optgroup", { label: title }, ...optionsOf(titles)),
  );
  const guides = FAMILIES.map(({ title, example, titles }) =>
    h(
      "div",
      { role: "group", "aria-label": title },
      h("b", {}, title),
      line(example, "guide"),
      h("p", { class: "offer" }, ...buttons("model", titles)),
    ),
  );
  return h(
    "div",
    {},
    labelled(chooser.label, h("select", { name: "model", "data-chosen": model }, ...groups)),
    aside(chooser.help, { "data-chooser": true }, ...guides),
  );
}

function starting({ title, list }: NonNullable<Entry["starters"]>): Tree {
  const labels = list.map(({ label }) => label);
  const offer = h("p", { class: "offer" }, ...buttons("starter", labels));
  return aside(title, { "data-starters": true }, offer);
}

function pasting({ sheet, workbook }: Entry, label: string, hint?: string): Tree {
  const text = textShown(sheet);
  const area = h("textarea", {
    name: "data",
    rows: text.includes("\n") ? 3 : 2,
    placeholder: sheet.list && !text ? words.long : hint,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": dataInUse(sheet) && "calculator-read",
  });
  const names = workbook?.sheets.map(({ name }) => name) ?? [];
  const sheets = select("worksheet", names, String(workbook?.chosen));
  return h(
    "div",
    { class: "raw" },
    labelled(label, area),
    labelled(words.sheet, sheets, { hidden: names.length < 2, class: "typed" }),
    h(
      "p",
      { class: "guide", hidden: !sheet.list || sheet.list.inUse },
      `${words.set_aside} `,
      button("relist", words.relist),
    ),
  );
}

export function dataEntry(outcome: Outcome, entry: Entry): Tree {
  const { model, form, examples } = outcome;
  const { about, paste } = wordsOf(model);
  const { raw } = models[model];
  const labels = form.data
    .filter(({ name }) => examples.includes(name))
    .map(({ label }) => `“${label}”`);
  const numbers = form.data.filter(
    ({ name, options }) => !options && (model !== "formula" || outcome.shown[name]),
  );
  const note =
    labels.length > 0 && labels.length < numbers.length
      ? fill(words.some_example, { names: labels.join(", ") })
      : examples.length > 0 && words.all_example;
  const rows = form.rows.map(({ legend, boxes: list }) =>
    h("fieldset", { "data-boxes": list.length }, h("legend", {}, legend), boxes(list, outcome)),
  );
  return h(
    "div",
    { "data-inputs": true, class: raw?.samples === 2 && !raw.paired && "groups" },
    line(about, "guide"),
    h("div", {}, entry.starters && starting(entry.starters)),
    boxes(form.data, outcome),
    h("div", {}, ...rows),
    line(note, "guide borrowed"),
    h("div", {}, raw && pasting(entry, model === "formula" ? words.values : words.paste, paste)),
    h(
      "p",
      { class: "offer" },
      button("file", words.file, !!raw),
      button("swap", words.swap, entry.canSwap),
      button("clear", words.clear, entry.canClear),
      button("restore", words.restore, entry.canRestore),
      h("input", { type: "file", name: "file", hidden: true }),
    ),
    h("div", { role: "alert" }, line(entry.problem, "problem typed")),
    h(
      "div",
      { class: "progress-note" },
      h("span", {}, model === "formula" ? words.computing : words.reading),
    ),
    h("div", {}, entry.grid),
  );
}
