import { min } from "d3-array";
import {
  Beta,
  type Chart,
  clamp,
  curve,
  decimal,
  densityChart,
  evenly,
  type Explorer,
  fill,
  type Interval,
  LEVEL,
  type Mark,
  max,
  modeNote,
  modeReading,
  reusing,
  rule,
  samplePoints,
  shaded,
  shapeField,
  span,
  stepped,
  type Stroke,
  TAIL,
  tidy,
  type Tone,
  topFor,
  type View,
  windowOn,
  words,
} from "../../kit";
import { EXPECTED_LOSS, type Loss } from "./losses";
import text from "./words.json";

/** `tail` is the percentage that the reader's interval leaves on its left. */
type Values = {
  part: "interval" | "estimate";
  loss: Loss;
  a: number;
  b: number;
  tail: number;
  estimate: number;
  tolerance: number;
};

const OUTSIDE = 200 * TAIL;
const TAILS = stepped(0, 0.05, OUTSIDE);
const TOLERANCES = stepped(0.005, 0.005, 0.05, 0.01, 0.1);
const reused = reusing<number[]>();

/** A drag moves the end of the interval on whose side it began. */
function draggedTail(posterior: Beta, { origin, to }: Stroke): number {
  const left = posterior.cdf(to.x) - (posterior.cdf(origin.x) < 0.5 ? 0 : LEVEL);
  return Number(clamp(100 * left, 0, OUTSIDE).toFixed(2));
}

function draggedEstimate(posterior: Beta, { to }: Stroke): number {
  const [lower, upper] = windowOn(posterior);
  return Number(to.x.toFixed(3 - Math.ceil(Math.log10(upper - lower))));
}

function intervals(posterior: Beta, { tail }: Values): View {
  const window = windowOn(posterior);
  const main = curve(posterior, window, "posterior");
  const top = topFor(main);
  const own = posterior.interval(tail / 100);
  const hpd = posterior.hpd();
  const kinds: [name: "own" | "equal" | "hpd", Interval | undefined, Tone][] = [
    ["own", own, "posterior"],
    ["equal", posterior.interval(), "ink"],
    ["hpd", hpd, "accent"],
  ];
  const heights = own.map((end) => posterior.pdf(end));
  const marks: Mark[] = [
    shaded(posterior, [Math.max(own[0], window[0]), Math.min(own[1], window[1])], "posterior"),
    main,
    { kind: "line", x: own, y: heights, tone: "posterior", dash: true, thin: true },
    { kind: "points", x: own, y: heights, tone: "posterior", hollow: true },
    ...kinds.map(([name, ends = [], tone], i) =>
      span(ends, -0.11 * top * (i + 1), tone, text.kinds[name]),
    ),
  ];
  const chart = densityChart(text.alt, window, top, marks, { height: 200 });
  return {
    hint: text.hints.interval,
    pictures: [{ ...chart, y: { ...chart.y, min: -0.42 * top, ticks: [0] } }],
    readings: {
      columns: [text.lower, text.upper, text.width],
      rows: kinds.map(([name, ends, tone]) => ({
        label: text.kinds[name],
        tone,
        cells: [
          { name: `${name}_lower`, value: ends && decimal(ends[0]) },
          { name: `${name}_upper`, value: ends && decimal(ends[1]) },
          { name: `${name}_width`, value: ends && decimal(ends[1] - ends[0]) },
        ],
      })),
    },
    note: hpd ? text.note : posterior.a === 1 ? text.flat : text.twoPieces,
  };
}

function estimates(posterior: Beta, { loss, estimate, tolerance }: Values): View {
  const window = windowOn(posterior);
  const median = posterior.quantile(0.5);
  const { mean, mode } = posterior;
  const expected = (at: number) => EXPECTED_LOSS[loss](posterior, at, tolerance);
  const landmarks = [
    rule(mean, "prior", words.mean),
    rule(median, "likelihood", text.median),
    rule(mode ?? -1, "accent", text.mode),
  ];
  const main = curve(posterior, window, "posterior");
  const near: Interval = [Math.max(0, estimate - tolerance), Math.min(1, estimate + tolerance)];
  const density = densityChart(text.estimateAlt, window, topFor(main), [
    loss === "zeroOne" ? shaded(posterior, near, "posterior") : { ...main, kind: "area" },
    main,
    ...landmarks.map((mark) => ({ ...mark, label: "" })),
    { ...rule(estimate, "ink"), dash: false },
  ]);
  const x = samplePoints(posterior, window);
  const y = x.map(expected);
  const [lowest, highest] = [min(y)!, max(y)!];
  const floor = loss === "zeroOne" ? Math.max(0, lowest - 0.1 * (highest - lowest)) : 0;
  const risk: Chart = {
    alt: text.lossAlt,
    x: density.x,
    y: { label: text.risk, min: floor, max: highest || 1 },
    height: 130,
    marks: [
      ...landmarks,
      { kind: "line", x, y, tone: "truth" },
      { kind: "points", x: [estimate], y: [expected(estimate)], tone: "ink", label: text.guess },
    ],
  };
  return {
    hint: text.hints.estimate,
    pictures: [{ ...density, height: 115 }, risk],
    readings: [
      { name: "risk", label: text.risk, value: decimal(expected(estimate), 5) },
      { name: "mean", label: words.mean, value: decimal(mean) },
      { name: "median", label: text.median, value: decimal(median) },
      { ...modeReading("mode", posterior), label: text.mode },
    ],
    note: `${fill(text.lossNotes[loss], { tolerance })} ${modeNote(posterior) ?? ""}`,
  };
}

export default (): Explorer<Values> => ({
  defaults: { part: "interval", loss: "squared", tail: 100 * TAIL, estimate: 0.5, tolerance: 0.01 },
  fields({ part, loss, a, b }) {
    const hidden = part === "interval";
    const window = windowOn(new Beta(a, b));
    const places = reused("places", window, () => evenly(...window, 201).map(tidy));
    return [
      { name: "part", label: text.part, options: text.parts },
      { name: "loss", label: text.loss, options: text.losses, hidden },
      {
        name: "tail",
        label: text.tail,
        min: 0,
        max: OUTSIDE,
        percent: true,
        stops: TAILS,
        hidden: !hidden,
      },
      { name: "estimate", label: text.guess, min: 0, max: 1, stops: places, hidden },
      {
        name: "tolerance",
        label: text.tolerance,
        min: 0.0001,
        max: 0.5,
        stops: TOLERANCES,
        hidden: hidden || loss !== "zeroOne",
      },
      shapeField("a", text.a, "posterior"),
      shapeField("b", text.b, "posterior"),
    ];
  },
  drag: {
    pictures: 2,
    changes: ({ part, a, b }, stroke) =>
      part === "interval"
        ? { tail: draggedTail(new Beta(a, b), stroke) }
        : { estimate: draggedEstimate(new Beta(a, b), stroke) },
  },
  view: (values) =>
    (values.part === "interval" ? intervals : estimates)(new Beta(values.a, values.b), values),
});
