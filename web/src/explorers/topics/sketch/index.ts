import {
  Beta,
  type Chart,
  curve,
  decimal,
  densityChart,
  evenly,
  type Explorer,
  fill,
  HUNDREDTHS,
  LARGEST_N,
  type Mark,
  max,
  nextSeed,
  Random,
  range,
  seedField,
  stepped,
  type Stroke,
  topFor,
  tosses,
  type Tosses,
  UNIT,
  words,
} from "../../kit";
import { type Density, polylineMean, polylinePosterior } from "./polyline";
import text from "./words.json";

/** `prior` is the drawing: its heights at evenly spaced knots, joined by hyphens. */
type Values = Tosses & { prior: string; theta: number; seed: number; pen: number; height: number };

const GAPS = 50;
const KNOTS = evenly(0, 1, GAPS + 1);
const TALLEST = 100;
/** A stroke this close to the floor means zero, as does one in the band below it. */
const FLOOR = 6;
/** About as deep as a fingertip can aim. */
const ZERO_BAND = -36;
/** The keyboard's pen is as wide as the steps of its slider, so that its strokes tile. */
const PEN_STOPS = stepped(0, 0.1, 1);
const PEN_REACH = 2;
const HEIGHT_STOPS = stepped(0, 5, TALLEST);
const BY_KEYBOARD = { min: 0, tone: "prior", folded: true } as const;
const DRAWING = new RegExp(`^((100|\\d\\d?)-){${GAPS}}(100|\\d\\d?)$`);

const bump = (theta: number, at: number, sd: number) => Math.exp(-(((theta - at) / sd) ** 2) / 2);
const PRESETS = {
  hill: (theta: number) => 15 + 70 * bump(theta, 0.5, 0.2),
  flat: () => 50,
  twoPeaks: (theta: number) => 4 + 85 * (bump(theta, 0.25, 0.07) + bump(theta, 0.75, 0.07)),
  halfZero: (theta: number) => (theta < 0.5 ? 70 : 0),
};

const heightsOf = (prior: string) => prior.split("-").map(Number);
const knotAt = (theta: number) => Math.round(theta * GAPS);

/** A drawing, with the keyboard's height slider set to match it. */
function drawn(heights: number[], pen: number) {
  const whole = heights.map(Math.round);
  return { prior: whole.join("-"), pen, height: whole[knotAt(pen)]! };
}

function stroked({ prior, pen }: Values, { from, to }: Stroke) {
  const heights = heightsOf(prior);
  const [first, last] = [knotAt(from.x), knotAt(to.x)];
  for (const knot of range(Math.min(first, last), Math.max(first, last) + 1)) {
    const part = first === last ? 1 : (knot - first) / (last - first);
    const height = from.y + part * (to.y - from.y);
    heights[knot] = height < FLOOR ? 0 : height;
  }
  return drawn(heights, pen);
}

function tossed({ n, k, theta, seed }: Values, count: number) {
  const heads = new Random(seed).binomial(count, theta);
  return { n: n + count, k: k + heads, seed: nextSeed(seed) };
}

/** The two ends of each gap that the prior rules out. */
const zerosOf = (heights: number[]) =>
  range(GAPS).flatMap((i) => (heights[i] || heights[i + 1] ? [] : [KNOTS[i]!, KNOTS[i + 1]!]));

function ruledOut(x: number[], top: number): Mark {
  return {
    kind: "area",
    x: x.flatMap((edge) => [edge, edge]),
    y: x.flatMap((_, i) => (i % 2 ? [top, 0] : [0, top])),
    tone: "muted",
  };
}

function pad({ pen, height }: Values, heights: number[], zeros: number[]): Chart {
  const prior = { x: KNOTS, y: heights, tone: "prior" } as const;
  return {
    alt: text.padAlt,
    x: { label: "θ", min: 0, max: 1 },
    y: { label: text.pad, min: ZERO_BAND, max: TALLEST, ticks: [0, TALLEST / 2] },
    height: 155,
    marks: [
      { kind: "area", x: UNIT, y: [ZERO_BAND, ZERO_BAND], tone: "truth" },
      { kind: "note", x: [0.5], y: [0.66 * ZERO_BAND], tone: "ink", text: text.zero },
      ruledOut(zeros, TALLEST),
      { ...prior, kind: "area" },
      { ...prior, kind: "line" },
      { kind: "points", x: [pen], y: [height], tone: "prior", hollow: true },
    ],
  };
}

function result({ n, k }: Values, zeros: number[], posterior: Density | undefined): Chart {
  const likelihood = curve(new Beta(1, 1).update(k, n), UNIT, "likelihood", "likelihood");
  const { x = [], y = [] } = posterior ?? {};
  // Beyond its first and last points the posterior is too small to see.
  const main: Mark = {
    kind: "line",
    x: posterior ? [0, x[0]!, ...x, x[x.length - 1]!, 1] : [],
    y: posterior ? [x[0] ? 0 : y[0]!, x[0] ? 0 : y[0]!, ...y, 0, 0] : [],
    tone: "posterior",
    label: text.posterior,
  };
  const top = topFor(max(y) ? main : likelihood, likelihood);
  const marks = [
    ruledOut(zeros, top),
    { ...main, kind: "area", label: "" } as Mark,
    main,
    likelihood,
  ];
  return densityChart(text.alt, UNIT, top, marks, { height: 140 });
}

export default (): Explorer<Values> => ({
  defaults: drawn(KNOTS.map(PRESETS.hill), 0.5),
  fold: text.fold,
  fields: (values) => [
    ...tosses.fields(values),
    { name: "theta", label: text.theta, tone: "truth", min: 0, max: 1, stops: HUNDREDTHS },
    { name: "pen", label: text.pen, max: 1, stops: PEN_STOPS, ...BY_KEYBOARD },
    {
      name: "height",
      label: text.height,
      max: TALLEST,
      whole: true,
      stops: HEIGHT_STOPS,
      ...BY_KEYBOARD,
    },
    { name: "prior", pattern: DRAWING },
    seedField,
  ],
  check: tosses.check,

  follow(name, values, bySlider) {
    const { pen, height } = values;
    const heights = heightsOf(values.prior);
    if (name === "pen") return drawn(heights, pen);
    if (name !== "height") return tosses.follow(name, values, bySlider);
    const isUnderPen = (knot: number) => Math.abs(knot - knotAt(pen)) <= PEN_REACH;
    return drawn(
      heights.map((old, knot) => (isUnderPen(knot) ? height : old)),
      pen,
    );
  },

  actions: (values) => [
    ...(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => ({
      name,
      label: text.presets[name],
      preset: true,
      changes: () => drawn(KNOTS.map(PRESETS[name]), values.pen),
    })),
    ...(["head", "tail"] as const).map((name) => ({
      name,
      label: text[name],
      disabled: values.n === LARGEST_N,
      changes: () => ({ n: values.n + 1, k: values.k + Number(name === "head") }),
    })),
    ...[10, 100].map((count) => ({
      name: `toss-${count}`,
      label: fill(words.tosses.add, { count }),
      primary: count === 10,
      disabled: values.n + count > LARGEST_N,
      changes: () => tossed(values, count),
    })),
    { name: "clear", label: text.clear, changes: () => ({ n: 0, k: 0 }) },
  ],

  drag: { pictures: 1, pad: true, changes: stroked },

  view(values) {
    const { n, k } = values;
    const heights = heightsOf(values.prior);
    const zeros = zerosOf(heights);
    const posterior = polylinePosterior(heights, k, n);
    return {
      hint: text.hint,
      pictures: [pad(values, heights, zeros), result(values, zeros, posterior)],
      readings: [
        {
          name: "prior_mean",
          label: text.priorMean,
          value: posterior && decimal(polylineMean(heights)),
        },
        { name: "mle", label: "k/n", value: n ? decimal(k / n) : undefined },
        { name: "mean", label: text.mean, value: posterior && decimal(posterior.mean) },
        { name: "sd", label: text.sd, value: posterior && decimal(posterior.sd) },
      ],
      note: !posterior ? text.empty : zeros.length ? text.zeros : text.note,
    };
  },
});
