// The bar chart of categories or hypotheses.
import { range } from "d3-array";
import { textWidth } from "../../chart/ticks";
import type { Mark } from "../../chart/types";
import { bengaliDigits } from "../../text/digits";
import { fill } from "../../text/html";
import type { Report } from "../types";
import { words } from "../words";
import { AXIS_ROOM } from "./chart";

/** The names, cut to the whole words that fit under their bars, if that still tells them apart. */
function shortened(names: string[]): string[] | undefined {
  const fits = (label: string) => textWidth(label) <= AXIS_ROOM / names.length;
  const labels = names.map((name) => {
    const parts = name.split(" ", 20);
    const cuts = range(parts.length - 1, 0, -1).map((kept) => `${parts.slice(0, kept).join(" ")}…`);
    return [name, ...cuts].find(fits) ?? "";
  });
  return labels.every(Boolean) && new Set(labels).size === names.length ? labels : undefined;
}

/** It has a place for each row. Where names do not fit it has numbers, and a key to them. */
export function barChart(
  rows: number[],
  names: string[],
  { alt, axis, marks }: { alt: string; axis: string; marks: Mark[] },
): Pick<Report, "chart" | "key"> {
  const labels = shortened(names);
  const numbers = rows.map(bengaliDigits);
  const key = names.map((name, i) => `${numbers[i]} = ${name}`).join("; ");
  const x = {
    label: labels ? words.picture.names : words.picture.numbers,
    min: -0.6,
    max: rows.length - 0.4,
    ticks: range(rows.length),
    names: labels ?? numbers,
  };
  return {
    chart: () => ({ alt, x, y: { label: axis, min: 0 }, marks, height: 180 }),
    key: labels ? undefined : fill(words.picture.key, { names: key }),
  };
}
