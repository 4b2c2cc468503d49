import { h, type Tree } from "../chart/tree";
import type { Reading, View } from "./model";

type Readings = View["readings"];

export function readoutsTree(readings: Readings, blank: boolean): Tree {
  // An output is a live region by default, and would talk all through a drag.
  const cell = ({ name, value, remark }: Reading) => [
    !blank && !!remark && h("small", {}, `${remark} `),
    h("output", { name, "aria-live": "off" }, (!blank && value) || "—"),
  ];
  if (Array.isArray(readings)) {
    const entry = (reading: (typeof readings)[number]) =>
      h("div", {}, h("dt", {}, reading.label), h("dd", {}, ...cell(reading)));
    return h("dl", { class: "explorer-readings" }, ...readings.map(entry));
  }
  const heads = readings.columns.map((column) => h("th", { scope: "col" }, column));
  const rows = readings.rows.map(({ label, tone, cells }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: tone && `tone-${tone}` }, label),
      ...cells.map((reading) => h("td", {}, ...cell(reading))),
    ),
  );
  const table = h(
    "table",
    { class: "explorer-table" },
    h("thead", {}, h("tr", {}, h("td"), ...heads)),
    h("tbody", {}, ...rows),
  );
  return h("div", { class: "table-scroll" }, table);
}

/** The read-outs as a screen reader should say them. */
export function spoken(readings: Readings): string {
  const say = (label: string, { value, remark }: Reading) =>
    [label, remark, value].filter(Boolean).join(" ");
  if (Array.isArray(readings)) return readings.map((each) => say(each.label, each)).join(", ");
  const { columns, rows } = readings;
  return rows
    .map(
      ({ label, cells }) =>
        `${label}: ${cells.map((each, i) => say(columns[i]!, each)).join(", ")}`,
    )
    .join("; ");
}
