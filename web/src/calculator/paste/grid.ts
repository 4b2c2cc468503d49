// A reading as markup: the open question, the table as it was split, and the choices made.
import { bisectLeft, range } from "d3-array";
import { h, type Tree } from "../../chart/tree";
import { fill } from "../../text/html";
import { aside, button, buttons, labelled, line, select } from "../markup";
import { nameIn } from "./cells";
import { columnName } from "./columns";
import { type Reading, type Setting, words } from "./reading";
import { usesOffered } from "./column-roles";

const [FIRST_ROWS, LAST_ROWS, MARKED_ROWS, MORE_ROWS] = [5, 3, 8, 50];

/** The first and last rows, and a few that are asked about or ticked out. */
function rowsToShow({ rows, question, choices, headingRow = 0 }: Reading, pages: number): number[] {
  const ticked = Object.keys(choices).flatMap((name) => /^row(\d+)$/.exec(name)?.[1] ?? []);
  const shown = new Set([
    ...range(headingRow + 1 + FIRST_ROWS + pages * MORE_ROWS),
    ...range(rows.length - LAST_ROWS, rows.length),
    ...(question?.rows ?? []).slice(0, MARKED_ROWS),
    ...ticked.slice(-MARKED_ROWS).map(Number),
  ]);
  return [...shown].filter((row) => rows[row]).sort((a, b) => a - b);
}

function tableOf(reading: Reading, shown: number[]): Tree {
  const { headings, headingRow, uses, question, skipped } = reading;
  const options = Object.fromEntries(usesOffered(reading).map((use) => [use, words.uses[use]]));
  const head = headings.map((_, column) => {
    const name = columnName(reading, column);
    const label = fill(words.use_of, { name });
    const use = select(`use${column}`, options, uses[column], { "aria-label": label }, "?");
    return h("th", { scope: "col", "data-use": uses[column] }, h("span", {}, name), use);
  });
  const rowOf = (row: number) => {
    const number = reading.numberOf(row);
    const isKept = reading.kept[bisectLeft(reading.kept, row)] === row;
    const tick = h("input", {
      type: "checkbox",
      name: `row${row}`,
      checked: isKept,
      "aria-label": fill(words.row, { number }),
    });
    const cells = headings.map((_, column) => {
      const text = nameIn(reading.cell(row, column));
      return h(
        "td",
        { "data-use": uses[column] },
        !isKept || skipped[column]?.has(row) ? h("s", {}, text) : text,
      );
    });
    const isAsked = question?.rows?.includes(row);
    return h(
      "tr",
      { class: isAsked && "asked" },
      h("th", { scope: "row" }, h("label", {}, tick, number)),
      ...cells,
    );
  };
  const gap = h("tr", { class: "gap" }, h("td", { colspan: headings.length + 1 }, "⋮"));
  const body = shown.flatMap((row, i) => [
    ...(i > 0 && row > shown[i - 1]! + 1 ? [gap] : []),
    ...(row === headingRow ? [] : [rowOf(row)]),
  ]);
  return h(
    "table",
    { "aria-label": words.caption },
    h("thead", {}, h("tr", {}, h("td"), ...head)),
    h("tbody", {}, ...body),
  );
}

function settingOf({ name, label, options, chosen }: Setting): Tree {
  // A lone option can only be taken back.
  const isLone = Object.keys(options).length === 1 && chosen;
  const offered = isLone ? { "": words.choose, ...options } : options;
  return labelled(label, select(name, offered, chosen, {}, words.choose));
}

/** `pages` is how often the reader has asked for more rows. */
export function gridOf(reading: Reading, pages: number): Tree {
  const { question, settings, rows, account } = reading;
  const shown = rowsToShow(reading, pages);
  const isSplitting = ({ name }: Setting) => name === "separator" || name === "layout";
  const entries = (list: Setting[]) => h("div", { class: "entries" }, ...list.map(settingOf));
  const answers = question?.answers.map(({ label }) => label) ?? [];
  return h(
    "div",
    { "data-grid": true, class: "typed" },
    h(
      "div",
      { id: "calculator-read", role: "status", tabindex: -1, class: question && "question" },
      line(question?.text),
      h("div", {}, ...buttons("answer", answers)),
      ...account.map((text) => line(text, "account")),
    ),
    h(
      "div",
      { class: "cells", hidden: rows.length === 0 },
      rows.length > 0 && tableOf(reading, shown),
    ),
    line(rows.length > 0 && words.hint, "guide"),
    h(
      "p",
      { class: "offer", hidden: shown.length === rows.length },
      button("more", fill(words.more, { count: rows.length })),
    ),
    entries(settings.filter((each) => !isSplitting(each))),
    aside(words.splitting, {}, entries(settings.filter(isSplitting))),
  );
}
