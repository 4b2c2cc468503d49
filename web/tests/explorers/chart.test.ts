import { expect, test } from "vitest";
import { drawChart } from "../../src/chart/draw";
import { frameOf, valuesAt, WIDTH } from "../../src/chart/frame";
import { outline } from "../../src/chart/outlines";
import type { Chart } from "../../src/chart/types";

const chart: Chart = {
  alt: 'a "plot"',
  x: { label: "θ", min: 0, max: 4 },
  y: { label: "<y>", min: 0, max: 2 },
  marks: [],
};
const frame = frameOf(chart);
const at = (x: number, y: number) => `${frame.x(x)},${frame.y(y)}`;

test("a line breaks off where it crosses the top, and infinity starts from the top", () => {
  const path = outline({ kind: "line", tone: "ink", x: [0, 1, 2, 3], y: [null, 1, 3, 1] }, frame);
  expect(path).toBe(`M${at(0, 2)} ${at(1, 1)} ${at(1.5, 2)}M${at(2.5, 2)} ${at(3, 1)}`);
});

test("a place in the picture gives back the values drawn there", () => {
  const { x, y } = valuesAt(chart, frame.x(3) / WIDTH, frame.y(0.5) / frame.height);
  expect(x).toBeCloseTo(3);
  expect(y).toBeCloseTo(0.5);
});

test("labels stay text", () => {
  expect(drawChart(chart)).not.toMatch(/<y>|"plot"/);
});
