import { max, ticks } from "d3-array";
import { escapeHtml } from "../text/html";
import type { Axis, Chart, Mark } from "./types";

export const WIDTH = 340;
export const MARGIN = { left: 38, right: 14, top: 24, bottom: 40 };

interface Scales {
  x(value: number): number;
  y(value: number | null | undefined): number;
  top: number;
  bottom: number;
}

const tenth = (value: number) => Math.round(value * 10) / 10;
const tickText = (value: number) => String(Number(value.toPrecision(10))).replace("-", "−");

function text(x: number, y: number, words: string, classes: string): string {
  return `<text x="${x}" y="${y}" class="${classes}">${escapeHtml(words)}</text>`;
}

function style(mark: Mark): string {
  const flags = (["dash", "thin", "hollow"] as const).filter((flag) => mark[flag]);
  return [`mark-${mark.kind}`, `tone-${mark.tone}`, ...flags].join(" ");
}

function outline(mark: Mark, scale: Scales): string {
  const points = mark.x.map((x, i) => [scale.x(x), scale.y(mark.y[i])] as const);
  const each = (draw: (x: number, y: number) => string) =>
    points.map(([x, y]) => draw(x, y)).join("");
  const first = points[0];
  const last = points[points.length - 1];
  if (!first || !last) return "";
  switch (mark.kind) {
    case "area":
      return `M${first[0]},${scale.bottom} ${points.join(" ")}V${scale.bottom}Z`;
    case "bars": {
      const half = (mark.width ?? 0.8) / 2;
      return mark.x
        .map(
          (x, i) =>
            `M${scale.x(x - half)},${scale.bottom}V${scale.y(mark.y[i])}` +
            `H${scale.x(x + half)}V${scale.bottom}Z`,
        )
        .join("");
    }
    case "points":
      return each((x, y) => `M${x},${y}m-3.5,0a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0-7,0`);
    case "rule":
      return each((x) => `M${x},${scale.top}V${scale.bottom}`);
    case "span":
      return `M${first}m0,-4v8m0,-4H${last[0]}m0,-4v8`;
    default:
      return `M${points.join(" ")}`;
  }
}

function drawMark(mark: Mark, scale: Scales): string {
  if (mark.kind === "note") {
    return text(scale.x(mark.x[0] ?? 0), scale.y(mark.y[0]), mark.text ?? "", style(mark));
  }
  return `<path class="${style(mark)}" d="${outline(mark, scale)}"/>`;
}

function drawAxes(x: Axis, y: Axis, scale: Scales): string {
  const right = WIDTH - MARGIN.right;
  const xTicks = x.ticks ?? ticks(x.min, x.max, 5);
  const yTicks = y.ticks ?? ticks(y.min, y.max, 4);
  const grid = yTicks.map((tick) => `M${MARGIN.left},${scale.y(tick)}H${right}`).join("");
  const notches = xTicks.map((tick) => `M${scale.x(tick)},${scale.bottom}v4`).join("");
  return [
    `<path class="grid" d="${grid}"/>`,
    `<path class="axis" d="M${MARGIN.left},${scale.bottom}H${right}${notches}"/>`,
    ...xTicks.map((tick) => text(scale.x(tick), scale.bottom + 17, tickText(tick), "tick")),
    ...yTicks.map((tick) => text(MARGIN.left - 5, scale.y(tick) + 4, tickText(tick), "tick end")),
    text((MARGIN.left + right) / 2, scale.bottom + 35, x.label, "axis-label"),
    text(2, 13, y.label, "axis-label start"),
  ].join("");
}

const SWATCHES: Partial<Record<Mark["kind"], string>> = {
  area: "M2,1H22V11H2Z",
  bars: "M6,1H18V11H6Z",
  points: "M8.5,6a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0-7,0",
  rule: "M12,-2V14",
  span: "M2,2v8m0,-4H22m0,-4v8",
};

function drawLegend(marks: Mark[]): string {
  const entries = marks.flatMap((mark) => {
    if (!mark.label) return [];
    const swatch = `<path class="${style(mark)}" d="${SWATCHES[mark.kind] ?? "M0,6H24"}"/>`;
    const picture = `<svg viewBox="0 0 24 12" aria-hidden="true">${swatch}</svg>`;
    return `<li>${picture}${escapeHtml(mark.label)}</li>`;
  });
  return entries.length ? `<ul class="legend">${entries.join("")}</ul>` : "";
}

/** A pure function from a chart to its SVG and legend, so the build can run it too. */
export function drawChart(chart: Chart): string {
  const height = chart.height ?? 200;
  const heights = chart.marks.flatMap((mark) => mark.y.filter(Number.isFinite) as number[]);
  const reach = (max(heights) ?? 0) - chart.y.min;
  const x = chart.x;
  const y = { ...chart.y, max: chart.y.max ?? chart.y.min + (reach > 0 ? reach * 1.06 : 1) };
  const share = (axis: Axis, value: number) =>
    Math.min(1, Math.max(0, (value - axis.min) / (axis.max - axis.min)));
  const bottom = height - MARGIN.bottom;
  const scale: Scales = {
    x: (value) => tenth(MARGIN.left + share(x, value) * (WIDTH - MARGIN.left - MARGIN.right)),
    y: (value) => tenth(bottom - share(y, value ?? Infinity) * (bottom - MARGIN.top)),
    top: MARGIN.top,
    bottom,
  };
  const marks = chart.marks.map((mark) => drawMark(mark, scale)).join("");
  return (
    `<div class="chart"><svg viewBox="0 0 ${WIDTH} ${height}" role="img" ` +
    `aria-label="${escapeHtml(chart.alt)}">${drawAxes(x, y, scale)}${marks}</svg>` +
    `${drawLegend(chart.marks)}</div>`
  );
}
