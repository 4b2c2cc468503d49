import { ticks } from "d3-array";
import { type Frame, frameOf, hasLabelBelow, RIGHT, WIDTH } from "./frame";
import { outline } from "./outlines";
import { textWidth, tickFormat } from "./ticks";
import { type Child, h, toHtml, type Tree } from "./tree";
import type { Chart, Mark } from "./types";

/** As many round values as have room for their digits, between each other and in the picture. */
function roomyTicks(values: number[], { left, x }: Frame): number[] {
  const tickText = tickFormat(values);
  const widest = Math.max(...values.map((value) => textWidth(tickText(value))));
  const stride = Math.ceil((widest * (values.length - 1)) / (RIGHT - left)) || 1;
  const fits = (value: number) => x(value) + textWidth(tickText(value)) / 2 <= WIDTH + 6;
  return values.filter((value, i) => i % stride === stride >> 1 && fits(value));
}

const text = (x: number, y: number, words: string, classes?: string) =>
  h("text", { x, y, class: classes }, words);

function style(mark: Mark): string {
  const { kind, tone, dash, thin, hollow } = mark;
  return `mark-${kind} tone-${tone}${dash ? " dash" : ""}${thin ? " thin" : ""}${hollow ? " hollow" : ""}`;
}

function drawMark(mark: Mark, frame: Frame): Tree {
  return mark.kind === "note"
    ? text(frame.x(mark.x[0] ?? 0), frame.y(mark.y[0]), mark.text ?? "", style(mark))
    : h("path", { class: style(mark), d: outline(mark, frame) });
}

function drawXAxis(frame: Frame): Tree {
  const { xAxis, left, bottom } = frame;
  const round = xAxis.ticks ?? ticks(xAxis.min, xAxis.max, 5);
  const values = xAxis.ticks ?? roomyTicks(round, frame);
  const labels = xAxis.names ?? values.map(tickFormat(round));
  const notches = values.map((tick) => `M${frame.x(tick)},${bottom}v4`).join("");
  return h(
    "g",
    {},
    h("path", { class: "axis", d: `M${left},${bottom}H${RIGHT}${notches}` }),
    ...values.map((tick, i) => text(frame.x(tick), bottom + 17, labels[i]!)),
    hasLabelBelow(xAxis)
      ? text((left + RIGHT) / 2, bottom + 35, xAxis.label)
      : text(RIGHT + 11, bottom + 3, xAxis.label),
  );
}

function drawAxes(frame: Frame): Child[] {
  const { yAxis, yTicks, yLabels, left } = frame;
  const grid = yTicks.map((tick) => `M${left},${frame.y(tick)}H${RIGHT}`).join("");
  return [
    h("path", { class: "grid", d: grid }),
    drawXAxis(frame),
    h(
      "g",
      { class: "end" },
      ...yTicks.map((tick, i) => text(left - 5, frame.y(tick) + 4, yLabels[i]!)),
    ),
    text(2, 14, yAxis.label, "start"),
  ];
}

const SWATCHES: Partial<Record<Mark["kind"], string>> = {
  area: "M2,1H22V11H2Z",
  bars: "M6,1H18V11H6Z",
  points: "M8.5,6a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0-7,0",
  rule: "M12,-2V14",
  segments: "M12,0V12",
  span: "M2,2v8m0,-4H22m0,-4v8",
};

function drawLegend(marks: Mark[]): Tree | false {
  const entries = marks
    .filter((mark) => mark.label)
    .map((mark) => {
      const swatch = h("path", { class: style(mark), d: SWATCHES[mark.kind] ?? "M0,6H24" });
      const picture = h("svg", { viewBox: "0 0 24 12", "aria-hidden": "true" }, swatch);
      return h("li", {}, picture, mark.label);
    });
  return entries.length > 0 && h("ul", { class: "legend" }, ...entries);
}

/** A pure function from a chart to its SVG and legend, so the build can run it too. */
export function chartTree(chart: Chart): Tree {
  const frame = frameOf(chart);
  const picture = h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${frame.height}`, role: "img", "aria-label": chart.alt },
    ...drawAxes(frame),
    h("g", {}, ...chart.marks.map((mark) => drawMark(mark, frame))),
    chart.remark && text(WIDTH - 2, 14, chart.remark, "end tone-ink"),
  );
  return h("div", { class: "chart" }, picture, drawLegend(chart.marks));
}

export function drawChart(chart: Chart): string {
  return toHtml(chartTree(chart));
}
