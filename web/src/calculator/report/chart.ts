import { max } from "d3-array";
import { textWidth } from "../../chart/ticks";
import type { Chart, Mark, Tone } from "../../chart/types";
import type { Curve } from "../../maths/distribution";
import { evenly, type Interval } from "../../maths/numeric";
import { fill } from "../../text/html";
import { intervalName } from "../format";
import type { Values } from "../types";
import { words } from "../words";
import type { Estimate } from "./summary";

/** Where nearly all of a posterior lies. Heavy tails are cut at some widths of its middle half. */
function bulkOf(posterior: Curve): Interval {
  const [lower, upper] = [posterior.quantile(0.25), posterior.quantile(0.25, "above")];
  const reach = 8 * (upper - lower);
  return [
    Math.max(posterior.quantile(0.001), lower - reach),
    Math.min(posterior.quantile(0.001, "above"), upper + reach),
  ];
}

interface Curves {
  posterior: Curve;
  prior?: Curve;
  likelihood?: Curve;
  groups?: Curve[];
}

/** Undefined if the posterior is narrower than a float can show. `detail` adds points to draw. */
export function densityChart(
  fit: Curves,
  { level, threshold }: Values,
  { lower, upper }: Estimate,
  { axis, alt }: Record<"axis" | "alt", string>,
  detail: number[] = [],
): Chart | undefined {
  const { posterior } = fit;
  // The prior of two groups is not of their difference. A flat prior hides the likelihood.
  const prior = fit.groups ? undefined : fit.prior;
  const isHidden =
    posterior.mean !== undefined &&
    fit.likelihood?.mean === posterior.mean &&
    fit.likelihood?.sd === posterior.sd;
  const likelihood = isHidden ? undefined : fit.likelihood;
  const [bottom, top] = posterior.support;
  const bulk = bulkOf(posterior);
  const width = bulk[1] - bulk[0];
  if (!(width > 1e-11 * Math.abs(bulk[1]) + 1e-200)) return undefined;
  // The window takes in what lies near, but never shrinks the posterior to a spike.
  const isNear = (x: number) => x > bulk[0] - width && x < bulk[1] + width;
  const landmarks = [threshold, prior?.mode, likelihood?.mode, bottom, top] as number[];
  const places = [...bulk, ...landmarks.filter(isNear)];
  const from = Math.max(bottom, Math.min(...places) - width / 8);
  const to = Math.min(top, Math.max(...places) + width / 8);

  const hair = 1e-3 * (to - from);
  // Each point of a difference costs an integral, so they lie close only where the mass is.
  const beyond = evenly(from + hair, to - hair, fit.groups ? 21 : 61).filter(
    (each) => each < bulk[0] || each > bulk[1],
  );
  const x = [
    ...beyond,
    ...evenly(Math.max(bulk[0], from + hair), Math.min(bulk[1], to - hair), 55),
    lower,
    upper,
    ...detail,
  ]
    .filter((each) => each >= from + hair && each <= to - hair)
    .sort((a, b) => a - b);
  const curve = (density: Curve, tone: Tone, label: string): Mark => {
    return { kind: "line", x, y: x.map((each) => Math.exp(density.logPdf(each))), tone, label };
  };
  const main = curve(posterior, "posterior", "posterior");
  const others = [
    ...(prior ? [curve(prior, "prior", "prior")] : []),
    ...(likelihood ? [curve(likelihood, "likelihood", words.picture.likelihood)] : []),
  ];
  const isInside = (_: unknown, i: number) => x[i]! >= lower && x[i]! <= upper;
  const shade = { x: x.filter(isInside), y: main.y.filter(isInside) };
  const peakOf = ({ y }: Mark) => max(y.filter(Number.isFinite) as number[]) ?? 0;
  // A density that runs to infinity is cut off, so that the rest of it can be seen.
  const peak = Math.min(peakOf(main), 12 / width);
  const height = Math.max(peak, ...others.map((other) => Math.min(peakOf(other), 2 * peak)));
  const marks: Mark[] = [
    { ...shade, kind: "area", tone: "posterior", label: intervalName(level) },
    ...others,
    main,
  ];
  if (threshold > from && threshold < to) {
    const label = words.picture.threshold;
    marks.push({ kind: "rule", x: [threshold], y: [], tone: "ink", dash: true, label });
  }
  return {
    alt,
    x: { label: axis, min: from, max: to },
    y: { label: words.picture.density, min: 0, max: 1.08 * height },
    marks,
    height: 180,
  };
}

export const AXIS_ROOM = 280;

type GroupNames = Record<"first" | "second", string>;

/** The axis names the groups. If their names are too long it numbers them, and has a key. */
export function axisOf(template: string, names: GroupNames, unnamed: GroupNames) {
  const axis = fill(template, names);
  if (textWidth(axis) <= AXIS_ROOM || axis === fill(template, unnamed)) return { axis };
  const key = `${unnamed.first} = ${names.first}; ${unnamed.second} = ${names.second}`;
  return { axis: fill(template, unnamed), key: fill(words.picture.key, { names: key }) };
}
