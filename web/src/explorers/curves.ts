import { max, nice } from "d3-array";
import type { Chart, Mark, Tone } from "../chart/types";
import type { Beta } from "../maths/beta";
import { evenly, type Interval, tidy } from "../maths/numeric";
import { decimal } from "./format";
import type { Reading } from "./model";
import { words } from "./words";

export interface Spread {
  mean: number;
  sd: number;
}

/** All that drawing needs of a distribution. */
export interface Drawable extends Spread {
  pdf(x: number): number;
}

export const UNIT: Interval = [0, 1];

/** `whole`, or the part of it around a distribution that would otherwise be a bare spike. */
export function windowOn({ mean, sd }: Spread, whole: Interval = UNIT): Interval {
  if (sd > (whole[1] - whole[0]) / 250) return whole;
  const [lower, upper] = nice(mean - 6 * sd, mean + 6 * sd, 5);
  return [Math.max(whole[0], lower), Math.min(whole[1], upper)];
}

/** Places to evaluate a curve at: across the window, and closely where its mass is. */
export function samplePoints({ mean, sd }: Spread, [lower, upper]: Interval): number[] {
  const [from, to] = [mean - 4.5 * sd, mean + 4.5 * sd];
  const close = evenly(Math.max(lower, from), Math.min(upper, to), 61);
  const far = evenly(lower, upper, 41).filter((x) => x < from || x > to);
  // A density may climb steeply just inside an edge.
  const edges = [0.001, 0.005, 0.01, 0.99, 0.995, 0.999].map(
    (part) => lower + part * (upper - lower),
  );
  return [...close, ...far, ...edges].filter((x) => lower <= x && x <= upper).sort((x, y) => x - y);
}

export function curve(of: Drawable, window: Interval, tone: Tone, label?: string): Mark {
  const x = samplePoints(of, window);
  return { kind: "line", x, y: x.map((each) => of.pdf(each)), tone, label };
}

export const shaded = (of: Drawable, ends: Interval, tone: Tone, label?: string): Mark => ({
  ...curve(of, ends, tone, label),
  kind: "area",
});

export const rule = (x: number, tone: Tone, label?: string): Mark => ({
  kind: "rule",
  x: [x],
  y: [],
  tone,
  label,
  dash: true,
});

/** An interval, drawn as a bar at the height `y`. */
export const span = (ends: number[], y: number, tone: Tone, label?: string): Mark => ({
  kind: "span",
  x: ends,
  y: [y],
  tone,
  label,
});

/** The height of a curve. One that runs to infinity is measured a little way in from the edges. */
export function peakOf({ x, y }: Mark): number {
  const heights = y as number[];
  const highest = max(heights) ?? 0;
  if (highest < Infinity) return highest;
  const margin = 0.004 * (x[x.length - 1]! - x[0]!);
  return max(
    heights.filter((_, i) => x[i]! > x[0]! + margin && x[i]! < x[x.length - 1]! - margin),
  )!;
}

/** A top for the axis at which `main` stays large, however tall the other curves are. */
export function topFor(main: Mark, ...others: Mark[]): number {
  const peak = peakOf(main);
  return 1.08 * Math.max(peak, ...others.map((other) => Math.min(peakOf(other), 2.5 * peak)));
}

interface Layout {
  /** The name of the x axis. */
  axis?: string;
  height?: number;
  /** The range that the window is a part of. */
  whole?: Interval;
}

export function densityChart(
  alt: string,
  [min, max]: Interval,
  top: number,
  marks: Mark[],
  { axis = "θ", height = 170, whole = UNIT }: Layout = {},
): Chart {
  return {
    alt,
    x: { label: axis, min, max },
    y: { label: words.density, min: 0, max: top },
    marks,
    height,
    remark: min > whole[0] || max < whole[1] ? words.zoomed : undefined,
  };
}

interface Update {
  prior: Drawable;
  /** Without one, only its entry in the legend is drawn. */
  likelihood?: Drawable;
  posterior: Drawable;
  /** The part of the posterior to shade. */
  ends?: Interval;
}

/** A posterior, with the prior and the likelihood that made it. */
export function updateChart(alt: string, update: Update, layout: Layout = {}): Chart {
  const window = windowOn(update.posterior, layout.whole);
  const line = (part: "prior" | "likelihood" | "posterior"): Mark =>
    update[part]
      ? curve(update[part], window, part, part)
      : { kind: "line", x: [], y: [], tone: part, label: part };
  // Under a flat prior the likelihood lies on the posterior, and shows only if drawn after it.
  const lines = [line("posterior"), line("prior"), line("likelihood")] as const;
  const shade = update.ends ? [shaded(update.posterior, update.ends, "posterior")] : [];
  return densityChart(alt, window, topFor(...lines), [...shade, ...lines], layout);
}

export const betaName = ({ a, b }: Beta) => `Beta(${tidy(a)}, ${tidy(b)})`;

export function modeReading(name: string, { a, b, mode }: Beta): Reading {
  if (a > 1 && b > 1) return { name, value: decimal(mode!) };
  if (mode === undefined) return { name, value: undefined, remark: words.mode.none };
  return { name, value: String(mode), remark: words.mode.edge };
}

/** Why a mode is missing or on the edge, if it is. */
export function modeNote({ a, b, mode }: Beta): string | undefined {
  if (a > 1 && b > 1) return undefined;
  if (mode === undefined) return a === 1 ? words.mode.flat : words.mode.twoEnds;
  return Math.min(a, b) < 1 ? words.mode.infinite : words.mode.finite;
}
