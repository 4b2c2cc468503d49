// The whole tool as markup: the inputs, the answer, and then the parts that fold.
import { actions, form, parts as titles } from "../../../src/bayesbook/locale/calculator_form.json";
import { chartTree } from "../chart/draw";
import { type Child, h, type Tree } from "../chart/tree";
import { boxes, boxesUnder, dataEntry, type Entry, modelChoice } from "./form";
import { button, line, prose } from "./markup";
import type { Cell, Outcome, Report, Section, Table } from "./types";

export type Part = Exclude<keyof typeof titles, "answer" | "prior"> | "chart";

export interface Screen extends Entry {
  outcome: Outcome;
  /** The parts that have been worked out. */
  parts: Partial<Record<Part, Child[]>>;
  /** The folds that start open. */
  open: string[];
  /** What is wrong with the link that the reader came by. */
  damage?: string;
  /** The model's script could not be fetched. */
  isUnloaded?: boolean;
  /** What came of a button, by its action. */
  done?: Record<string, string>;
  link?: string;
}

function tableOf({ head, rows }: Table): Tree {
  const cell = (content: Cell, column: number) =>
    typeof content === "string"
      ? h(column ? "td" : "th", { scope: !column && "row" }, ...prose(content))
      : h("td", {}, h("output", { name: content.output, "aria-live": "off" }, content.text));
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...head.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map(cell)))),
  );
}

const sectionOf = (section: Section) =>
  section.map((each) => (typeof each === "string" ? line(each) : tableOf(each)));

/** How to draw each part that the report itself can give. */
export const drawings = {
  chart: (report) => {
    const chart = report.chart();
    return [chart && chartTree(chart), line(report.key, "guide key")];
  },
  summary: (report) => sectionOf(report.summary()),
  factor: (report) => sectionOf(report.factor()),
  prediction: (report) => sectionOf(report.prediction()),
  conclusion: (report) => [
    h("blockquote", { "data-conclusion": true }, ...prose(report.conclusion())),
    ...report.advice.map((each) => line(each, "guide")),
  ],
  sensitivity: (report) => sectionOf(report.sensitivity()),
} satisfies Partial<Record<Part, (report: Report) => Child[]>>;

export const listing = (code: string) =>
  h("div", { class: "listing" }, h("pre", { tabindex: 0, translate: "no" }, code));

export const notLoaded = () =>
  h("p", { class: "problem", role: "alert" }, `${form.unloaded} `, button("retry", form.retry));

export function viewOf(screen: Screen): Tree {
  const { outcome, parts, open, damage, done, link, sheet } = screen;
  const { report, refusal, form: fields } = outcome;
  // Names that the reader gave may hold conjuncts that the book's own font lacks.
  const isNamed =
    sheet.list || Object.values(sheet.texts).some((text) => /[\u0985-\u09b9]/.test(text));
  const result = (part: Part) => h("div", { class: "result" }, ...(parts[part] ?? []));
  const fold = (name: keyof typeof titles, ...children: Child[]) =>
    h(
      "details",
      {
        class: "fold",
        "data-part": name,
        open: open.includes(name),
        hidden: parts[name as Part]?.length === 0,
      },
      h("summary", {}, titles[name]),
      ...children,
    );
  const offer = (...buttons: ("copy" | "code" | "share" | "print")[]) =>
    h(
      "p",
      { class: "offer", hidden: !report },
      ...buttons.map((action) => button(action, actions[action])),
      h("span", { role: "status" }, ...buttons.map((action) => done?.[action])),
    );
  const interval = report?.interval;
  // A choice, such as of two categories to compare, changes the answer's own sentence.
  const choices = fields.asked.filter(({ options }) => options);
  const asked = fields.asked.filter(({ options }) => !options);

  return h(
    "div",
    {},
    h("p", { role: "alert", class: "damage", hidden: !damage }, damage),
    modelChoice(outcome.model),
    h(
      "div",
      { class: !!isNamed && "typed" },
      dataEntry(outcome, screen),
      h(
        "section",
        { "data-part": "answer" },
        h("h2", {}, titles.answer),
        h(
          "div",
          { role: "status", class: "result" },
          line(report?.sentence ?? refusal, report ? "headline" : "refusal"),
          screen.isUnloaded && notLoaded(),
          ...(report?.warnings ?? []).map((each) => line(each, "warning")),
          interval &&
            h("p", { class: "interval" }, `${interval.label}: `, h("b", {}, interval.ends)),
        ),
        result("chart"),
        boxes(choices, outcome),
      ),
      fold(
        "conclusion",
        result("conclusion"),
        offer("copy", "share", "print"),
        h("input", {
          name: "link",
          readonly: true,
          hidden: !link,
          value: link ?? "",
          "aria-label": actions.link,
        }),
        boxesUnder(form.names, fields.names, outcome),
      ),
      fold(
        "prior",
        h("div", { class: "result" }, line(report?.prior)),
        boxesUnder(form.plain, fields.plain, outcome),
        boxesUnder(fields.plain.length > 0 ? form.parameters : "", fields.prior, outcome),
        boxesUnder(form.group_priors, fields.groupPriors, outcome),
      ),
      fold("summary", boxes(asked, outcome), result("summary")),
      fold("sensitivity", result("sensitivity")),
      fold("prediction", boxes(fields.future, outcome), result("prediction")),
      fold("factor", result("factor")),
      fold("working", result("working")),
      fold("python", result("python"), offer("code")),
    ),
  );
}
