// The posterior's read-outs.
import { type Distribution, equalTailed, type Quantiles } from "../../maths/distribution";
import type { Interval } from "../../maths/numeric";
import { fill } from "../../text/html";
import { intervalHead, readout, spoken } from "../format";
import type { Fit } from "../models/model";
import type { Cell, Section, Texts, Values } from "../types";
import { words } from "../words";
import { output, present } from "./tables";

const { summary: labels, notes } = words;

export interface Estimate {
  median: number;
  lower: number;
  upper: number;
  /** The size of difference that the printed digits must show. */
  spread: number;
}

export function estimateOf(quantity: Quantiles, level: number, sd?: number): Estimate {
  const [lower, upper] = equalTailed(quantity, level);
  const width = upper - lower;
  const spread = (sd === undefined ? width / 4 : Math.min(sd, width) || sd) || Infinity;
  return { median: quantity.quantile(0.5), lower, upper, spread };
}

type Wording = (value: number, spread: number) => string;

/** An estimate as a sentence gives it, to enough digits to tell its ends apart. */
export function inWords({ median, lower, upper, spread }: Estimate, say: Wording = spoken) {
  return { median: say(median, spread), lower: say(lower, spread), upper: say(upper, spread) };
}

export function notesOn({ posterior, groups, others, hasData }: Fit): string[] {
  const { mean, sd, mode, support } = posterior;
  const isFlat = () => Math.abs(posterior.logPdf(0.5)) < 1e-12;
  return present(
    others?.odds_ratio && notes.odds,
    !hasData && notes.no_data,
    mean === undefined && notes.no_mean,
    sd === undefined && notes.no_sd,
    mode === undefined && (groups ? notes.pair_mode : isFlat() ? notes.flat : notes.two_ends),
    support.includes(mode!) && notes.edge,
  );
}

interface Readouts extends Omit<Estimate, "median"> {
  median?: number;
  shortest?: Interval;
  /** Below and above the threshold, if there is one. */
  chances?: number[];
  /** That the first of two groups is the greater. */
  greater?: number;
  others?: { name: keyof typeof words.others; estimate: Estimate }[];
}

export function summaryTables(
  { mean, mode, sd }: Pick<Distribution, "mean" | "mode" | "sd">,
  readouts: Readouts,
  { level, threshold }: Values,
  gaps: Texts,
): Section {
  const { median, lower, upper, spread, shortest, chances, greater } = readouts;
  const [below, above] = chances ?? [];
  const isPair = greater !== undefined;
  const row = (name: keyof typeof labels.rows, value?: number, spread?: number): Cell[] => [
    fill(labels.rows[name], { ...gaps, c: chances ? threshold : "c" }),
    output(name, readout(value, spread)),
  ];
  const ends = (label: string, prefix: string, [lower, upper]: number[], spread: number) => [
    label,
    output(`${prefix}lower`, readout(lower, spread)),
    output(`${prefix}upper`, readout(upper, spread)),
  ];
  const points = [
    row("mean", mean, spread),
    row("median", median, spread),
    row("map", mode, spread),
    row("sd", sd),
    row("above", above),
    row("below", below),
    ...(isPair ? [row("greater", greater)] : []),
  ];
  const intervals = [
    ends("equal-tailed", "", [lower, upper], spread),
    ends(labels.hpd, "hpd_", shortest ?? [], spread),
  ];
  for (const { name, estimate: other } of readouts.others ?? []) {
    const label = fill(words.others[name].label, gaps);
    const middle = output(`${name}_median`, readout(other.median, other.spread));
    points.push([fill(labels.median_of, { label }), middle]);
    intervals.push(ends(label, `${name}_`, [other.lower, other.upper], other.spread));
  }
  return [
    { head: [isPair ? fill(labels.difference, gaps) : "Posterior", labels.value], rows: points },
    { head: [intervalHead(level), labels.lower, labels.upper], rows: intervals },
  ];
}
