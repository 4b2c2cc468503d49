import { betaBinomial } from "../../../maths/predictive";
import {
  Beta,
  type Chart,
  clamp,
  countField,
  countStops,
  curve,
  decimal,
  densityChart,
  type Explorer,
  fill,
  type Interval,
  type Mark,
  peakOf,
  rule,
  samplePoints,
  span,
  stepped,
  UNIT,
} from "../../kit";
import { gapBetween } from "./gap";
import text from "./words.json";

type Values = { k1: number; k2: number; n: number };

const LARGEST_GROUP = 10_000;
const SIZES = stepped(50, 50, 500);
const COUNTS = ["k1", "k2"] as const;
const TONES = ["posterior", "accent"] as const;
const FLAT = new Beta(1, 1);

function groupsPicture(groups: Beta[], ends: Interval[], overlap: number): Chart {
  const curves = groups.map((group, i) => ({
    ...curve(group, UNIT, TONES[i]!, text.groups[i]),
    dash: i === 1,
  }));
  const top = 1.08 * Math.max(...curves.map(peakOf));
  const spans = ends.map((each, i) => span(each, top * (0.24 - 0.13 * i), TONES[i]!));
  return {
    ...densityChart(text.groupsAlt, UNIT, top, [...curves, ...spans], { height: 130 }),
    remark: overlap > 0 ? text.overlapping : text.apart,
  };
}

function gapPicture(gap: ReturnType<typeof gapBetween>, holdsZero: boolean): Chart {
  // The axis stays still, and grows by a step only when the curve would leave it.
  const min = clamp(Math.floor(5 * (gap.mean - 3 * gap.sd)) / 5, -1, -0.4);
  const max = clamp(Math.ceil(5 * (gap.mean + 3 * gap.sd)) / 5, 0.6, 1);
  const x = [...samplePoints(gap, [min, max]), 0].sort((one, other) => one - other);
  const line: Mark = { kind: "line", x, y: x.map(gap.pdf), tone: "ink" };
  const zero = x.indexOf(0);
  const right = { x: x.slice(zero), y: line.y.slice(zero) };
  const top = 1.08 * peakOf(line);
  const marks: Mark[] = [
    { ...right, kind: "area", tone: "posterior", label: text.ahead },
    line,
    span(gap.ends, 0.15 * top, "ink", text.interval),
    rule(0, "muted"),
  ];
  return {
    ...densityChart(text.gapAlt, [min, max], top, marks, { axis: "Δ", height: 130 }),
    remark: holdsZero ? text.withZero : text.withoutZero,
  };
}

export default (): Explorer<Values> => ({
  fields: ({ n }) => [
    ...COUNTS.map((name, i) => ({
      ...countField(name, text[name], countStops(n)),
      tone: TONES[i],
    })),
    { ...countField("n", text.n, SIZES), min: 1, max: LARGEST_GROUP },
  ],
  check: (values) =>
    Object.fromEntries(
      COUNTS.filter((name) => values[name] > values.n).map((name) => [
        name,
        fill(text.tooMany, { n: values.n }),
      ]),
    ),
  // Typing 100 passes through 1 and 10, so only the slider keeps the two shares.
  follow(name, { n }, bySlider, before) {
    const scaled = (k: number) => Math.min(n, Math.round((k * n) / before.n));
    return name === "n" && bySlider ? { k1: scaled(before.k1), k2: scaled(before.k2) } : {};
  },

  view({ k1, k2, n }) {
    const [first, second] = [FLAT.update(k1, n), FLAT.update(k2, n)];
    const [one, two] = [first.interval(), second.interval()];
    const overlap = Math.max(0, Math.min(one[1], two[1]) - Math.max(one[0], two[0]));
    const gap = gapBetween(first, second);
    const [lower, upper] = gap.ends;
    const holdsZero = lower <= 0 && upper >= 0;
    // θ₁ is distributed as the (k₁ + 1)th of n + 1 uniforms, so it wins if at most k₁ are below θ₂.
    const [greater] = betaBinomial(second, n + 1).tails(k1);
    return {
      hint: text.hint,
      pictures: [groupsPicture([first, second], [one, two], overlap), gapPicture(gap, holdsZero)],
      readings: [
        { name: "overlap", label: text.overlap, value: decimal(overlap) },
        { name: "greater", label: "P(Δ > 0)", value: decimal(greater) },
        { name: "lower", label: text.lower, value: decimal(lower) },
        { name: "upper", label: text.upper, value: decimal(upper) },
      ],
      note: text.notes[holdsZero ? "unsure" : overlap > 0 ? "despite" : "apart"],
    };
  },
});
