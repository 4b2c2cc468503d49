// What is said and drawn of a posterior that was typed as formulas.
import { range, sum } from "d3-array";
import text from "../../../../src/bayesbook/locale/calculator_formula.json";
import type { Chart } from "../../chart/types";
import { symbolsIn } from "../../formulas/evaluate";
import { evenly, type Interval } from "../../maths/numeric";
import { fill } from "../../text/html";
import type { Line } from "../explain/working";
import {
  bracketed,
  chanceInWords,
  intervalHead,
  intervalName,
  levelInWords,
  NONE,
  spoken,
  step,
} from "../format";
import type { Inputs } from "../models/model";
import { densityChart } from "../report/chart";
import { estimateOf, inWords, summaryTables } from "../report/summary";
import { aboutData, present, sentences } from "../report/tables";
import { magnitude } from "../rounding";
import type { Report } from "../types";
import { words } from "../words";
import { thetaInWords, type Typed } from "./problem";
import { pythonFor } from "./python";
import type { Solution } from "./solve";

interface Solved {
  posterior: Solution;
  /** Below and above the threshold. */
  chances?: [number, number];
  prior: Solution | "improper" | "unknown";
  /** The posterior under a flat prior, which is the likelihood with an area of 1. */
  flat?: Solution;
}

const MOST_BARS = 60;

function momentNote({ mean, sd, isMomentInDoubt }: Solution): string | false {
  const { notes } = text;
  if (isMomentInDoubt)
    return fill(notes.doubt, { moments: mean === undefined ? notes.both : "sd" });
  return mean === undefined ? notes.no_mean : sd === undefined && notes.no_sd;
}

/** A whole θ with few likely values has a bar for each. */
function bars(posterior: Solution, alt: string, label: string, interval: number[]) {
  const [first, last] = [posterior.quantile(0.001), posterior.quantile(0.001, "above")];
  if (last - first > MOST_BARS) return undefined;
  const all = range(first, last + 1);
  const inside = all.filter((at) => at >= interval[0]! && at <= interval[1]!);
  const heights = (x: number[]) => ({ x, y: x.map((at) => Math.exp(posterior.logPdf(at))) });
  const ticks = all.filter((at) => at % Math.ceil(all.length / 6) === 0);
  const outside = all.filter((at) => !inside.includes(at));
  return {
    alt,
    x: { label: "θ", min: first - 1, max: last + 1, ticks },
    y: { label: text.chance, min: 0 },
    marks: [
      { kind: "bars", ...heights(outside), tone: "muted", width: 0.8 },
      { kind: "bars", ...heights(inside), tone: "posterior", width: 0.8, label },
    ],
    height: 180,
  } satisfies Chart;
}

export function formulaReport(inputs: Inputs, typed: Typed, solved: Solved): Report {
  const { shown, values } = inputs;
  const { level, threshold } = values;
  const { posterior, chances, flat } = solved;
  const { whole, data } = typed;
  const prior = typeof solved.prior === "string" ? undefined : solved.prior;
  const estimate = estimateOf(posterior, level, posterior.sd ?? Infinity);
  // A mean far from the median is no surer than that distance allows.
  estimate.spread = Math.max(estimate.spread, Math.abs(posterior.mean! - estimate.median) || 0);
  const median = posterior.isSettled(0.5) ? estimate.median : undefined;
  const say = (value: number, spread: number) =>
    whole && spread < 1e5 ? String(value).replace("-", "−") : spoken(value, spread);
  const ends = inWords(estimate, say);
  const percent = levelInWords(level);
  const label = intervalName(level);
  const sentence = fill(median === undefined ? text.no_median : text.sentence, {
    ...ends,
    level: whole ? fill(text.at_least, { level: percent }) : percent,
  });
  const shortest = posterior.shortest(level);
  const hasMode = posterior.mode !== undefined;
  const warnings = present(
    !symbolsIn(typed.likelihood).includes("θ") && text.notes.no_data,
    momentNote(posterior),
    median === undefined && text.notes.gap,
    hasMode && !whole && !shortest && text.notes.pieces,
  );
  const isFlat = !symbolsIn(typed.prior).includes("θ");
  const n = sum(data, ([, count]) => count);
  const mean = posterior.mean !== undefined && spoken(posterior.mean, estimate.spread);
  const interval: Interval = [estimate.lower, estimate.upper];

  function chart() {
    const curves = { posterior, prior, likelihood: isFlat ? undefined : flat };
    const quantiles = evenly(0.005, 0.995, 100).map((p) => posterior.quantile(p));
    // The points either side of a spike or a jump keep it upright.
    const hair = 1e-3 * estimate.spread;
    const beside = quantiles.flatMap((at) => [at - hair, at + hair]);
    const detail = [...quantiles, ...beside, ...evenly(...interval, 100)];
    const drawn = whole && bars(posterior, sentence, label, interval);
    return drawn || densityChart(curves, values, estimate, { axis: "θ", alt: sentence }, detail);
  }

  function summary() {
    // A read-out has every digit before its point, and quadrature is sure of only so many.
    const unit = 10 ** (magnitude(estimate.spread) - 5);
    const sure = <T extends number | undefined>(value: T) =>
      (value && unit > 1 && Math.abs(value) > 1e5 * unit
        ? Math.round(value / unit) * unit
        : value) as T;
    const [mean, sd, mode] = [posterior.mean, posterior.sd, posterior.mode].map(sure);
    const [lower, upper] = interval.map(sure) as Interval;
    const sureEnds = { lower, upper, shortest: shortest?.map(sure) as Interval | undefined };
    const readouts = { ...estimate, ...sureEnds, median: sure(median), chances };
    return [
      ...summaryTables({ mean, sd, mode }, readouts, values, {}),
      ...present(
        whole && text.notes.whole,
        !hasMode && text.notes.no_mode,
        !!shortest && posterior.support.includes(posterior.mode!) && words.notes.edge,
      ),
    ];
  }

  function sensitivity() {
    const row = (name: string, solution?: Solution) => {
      const other = solution && estimateOf(solution, level);
      if (!solution || !other || !Number.isFinite(other.upper - other.lower))
        return [name, text.no_rival, NONE];
      const said = solution === posterior ? ends : inWords(other, say);
      return [name, solution.isSettled(0.5) ? said.median : NONE, bracketed(said)];
    };
    const head = ["Prior", words.sensitivity.median, intervalHead(level)];
    const rows = [row(words.priors.own, posterior), row(words.priors.flat, flat)];
    return isFlat ? [] : [text.sensitivity, { head, rows }];
  }

  function conclusion() {
    const says = text.conclusion;
    const bound = (end: number) => (Number.isFinite(end) ? step(end) : thetaInWords(end));
    const [from, to] = [bound(typed.from), bound(typed.to)];
    const gaps = { ...shown, n, from, to, kind: whole ? says.whole : says.real };
    const above = chances && chanceInWords(chances[1]);
    return sentences(
      aboutData(inputs, fill(n ? says.each : says.sample, gaps)),
      fill(says.method, gaps),
      sentence,
      mean ? fill(says.mean, { mean }) : momentNote(posterior),
      above && fill(words.conclusion.above, { subject: "θ", c: step(threshold), above }),
    );
  }

  function working(): Line[] {
    const says = text.working;
    return present<Line>(
      n > 0 && { prose: fill(says.each, { n }) },
      { prose: says.product },
      { tex: "π(θ \\mid x) ∝ L(θ)π(θ)" },
      { prose: whole ? says.whole : says.real },
      !!mean && { prose: `${says.mean} ${mean}।` },
      { prose: fill(says.interval, ends) },
    );
  }

  return {
    sentence,
    interval: { label, ends: bracketed(ends) },
    warnings,
    prior: prior
      ? fill(text.prior.proper, inWords(estimateOf(prior, 0.95), say))
      : text.prior[solved.prior as "improper" | "unknown"],
    chart,
    summary,
    sensitivity,
    prediction: () => [],
    factor: () => [],
    conclusion,
    advice: [words.conclusion.advice],
    source: {
      ...inputs,
      kind: "formula",
      working,
      python: () => pythonFor(typed, posterior, values, !!shortest),
    },
  };
}
