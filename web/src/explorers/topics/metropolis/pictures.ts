import {
  type Chart,
  clamp,
  curve,
  densityChart,
  type Interval,
  type Mark,
  range,
  type Tone,
} from "../../kit";
import type { Move } from "./chain";
import type { Target } from "./targets";
import text from "./words.json";

const BINS = 56;
/** Fewer draws than this are shown one by one, not as a histogram. */
export const FEW = 50;
const TRACE_COLUMNS = 110;

function histogram(draws: Float64Array, [lower, upper]: Interval): Mark {
  const width = (upper - lower) / BINS;
  const y = new Array<number>(BINS).fill(0);
  for (let i = 0; i < draws.length; i++) {
    const bin = Math.floor((draws[i]! - lower) / width);
    if (bin >= 0 && bin < BINS) y[bin]! += 1 / (draws.length * width);
  }
  const x = y.map((_, bin) => lower + (bin + 0.5) * width);
  return { kind: "bars", x, y, width, tone: "muted", label: text.draws };
}

/** The exact curve over the chain's draws, with the walker at `here` and the move in hand. */
export function targetPicture(
  target: Target,
  window: Interval,
  kept: Float64Array,
  here: number,
  move: Move | undefined,
): Chart {
  const stem = (theta: number, tone: Tone, hollow: boolean): Mark[] => {
    const [x, y] = [clamp(theta, ...window), target.pdf(theta)];
    return [
      { kind: "segments", x: [x, x], y: [0, y], tone, thin: true },
      { kind: "points", x: [x], y: [y], tone, hollow, label: hollow ? text.proposal : text.here },
    ];
  };
  const draws: Mark =
    kept.length < FEW
      ? {
          kind: "bars",
          x: [...kept],
          y: [...kept].map(() => target.peak / 7),
          width: (window[1] - window[0]) / 200,
          tone: "muted",
          label: text.draws,
        }
      : histogram(kept, window);
  const proposal = stem(move?.proposal ?? here, "truth", true);
  const marks = [
    draws,
    curve(target, window, "posterior", "posterior"),
    ...proposal.map((mark) => (move ? mark : { ...mark, x: [] })),
    ...stem(here, "ink", false),
  ];
  return densityChart(text.alt, window, 1.25 * target.peak, marks, { height: 140, whole: window });
}

/** The path from step `from` to step `to`. A long one keeps each column's extremes, and looks alike. */
function thinned(path: Float64Array, from: number, to: number): Pick<Mark, "x" | "y"> {
  const stride = Math.ceil(path.length / TRACE_COLUMNS);
  const x = [from];
  for (const left of range(from + 1, to, stride)) {
    let [low, high] = [left, left];
    for (let i = left; i < Math.min(left + stride, to); i++) {
      if (path[i]! < path[low]!) low = i;
      if (path[i]! > path[high]!) high = i;
    }
    x.push(Math.min(low, high), Math.max(low, high));
  }
  x.push(to);
  return { x, y: x.map((step) => path[step]!) };
}

export function tracePicture(
  start: number,
  states: Float64Array,
  burnIn: number,
  [min, max]: Interval,
): Chart {
  const steps = states.length;
  const path = new Float64Array(steps + 1);
  path[0] = start;
  path.set(states, 1);
  const thin = steps > FEW;
  return {
    alt: text.traceAlt,
    x: { label: "t", min: 0, max: Math.max(10, steps) },
    y: { label: text.trace, min, max },
    height: 110,
    marks: [
      { kind: "line", ...thinned(path, 0, burnIn), tone: "muted", thin },
      { kind: "line", ...thinned(path, burnIn, steps), tone: "accent", thin },
      { kind: "points", x: [steps], y: [path[steps]!], tone: "ink" },
    ],
    remark: burnIn ? text.burnIn : undefined,
  };
}
