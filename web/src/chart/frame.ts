import { max, ticks } from "d3-array";
import { clamp } from "../maths/numeric";
import { textWidth, tickFormat } from "./ticks";
import type { Axis, Chart } from "./types";

export const WIDTH = 340;
const LEAST_LEFT = 38;
export const RIGHT = WIDTH - 18;

/** Where a chart's values fall in its picture, whose y runs downwards. */
export interface Frame {
  xAxis: Axis;
  yAxis: Axis;
  /** The values marked on the y axis, and their labels. */
  yTicks: number[];
  yLabels: string[];
  height: number;
  left: number;
  top: number;
  bottom: number;
  x(value: number): number;
  y(value: number | null | undefined): number;
}

const tenth = (value: number) => Math.round(value * 10) / 10;
const share = (axis: Axis, value: number) =>
  clamp((value - axis.min) / (axis.max - axis.min), 0, 1);

/** A one-letter label stands at the end of its axis, which saves a line. */
export const hasLabelBelow = (axis: Axis) => axis.label.length > 1;

function topValue({ marks, y }: Chart): number {
  const highest = max(marks, (mark) => max(mark.y.filter(Number.isFinite) as number[]));
  const reach = (highest ?? 0) - y.min;
  return y.min + (reach > 0 ? reach * 1.06 : 1);
}

export const heightOf = (chart: Chart) => chart.height ?? 200;

export function frameOf(chart: Chart): Frame {
  const height = heightOf(chart);
  const xAxis = chart.x;
  const yAxis = { ...chart.y, max: chart.y.max ?? topValue(chart) };
  const top = yAxis.label || chart.remark ? 24 : 8;
  const bottom = height - (hasLabelBelow(xAxis) ? 40 : 23);
  const yTicks = yAxis.ticks ?? ticks(yAxis.min, yAxis.max, bottom - top > 120 ? 4 : 3);
  const yLabels = yAxis.names ?? yTicks.map(tickFormat(yTicks));
  const left = Math.max(LEAST_LEFT, ...yLabels.map(textWidth));
  return {
    xAxis,
    yAxis,
    yTicks,
    yLabels,
    height,
    left,
    top,
    bottom,
    x: (value) => tenth(left + share(xAxis, value) * (RIGHT - left)),
    y: (value) => tenth(bottom - share(yAxis, value ?? Infinity) * (bottom - top)),
  };
}

/** The values at a place in the picture, given as shares of its width and height. */
export function valuesAt(chart: Chart, across: number, down: number): { x: number; y: number } {
  const { xAxis, yAxis, height, left, top, bottom } = frameOf(chart);
  const along = (axis: Axis, part: number) => axis.min + clamp(part, 0, 1) * (axis.max - axis.min);
  return {
    x: along(xAxis, (across * WIDTH - left) / (RIGHT - left)),
    y: along(yAxis, (bottom - down * height) / (bottom - top)),
  };
}
