// Checks of a model against the data. Each gives a warning for the reader, or none.
import { sum } from "d3-array";
import { misfit as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import { onceEach } from "../../maths/once";
import { betaTails } from "../../maths/special/incomplete-beta";
import { gammaTails } from "../../maths/special/incomplete-gamma";
import { fill } from "../../text/html";
import { spoken } from "../format";
import { groupNames } from "../inputs/names";
import { statisticsOf, sumOver } from "../inputs/samples";
import type { Sample } from "../types";
import type { Inputs } from "./model";

/** A warning needs a spread this unlikely under the model, on one side... */
const RARE = 0.01;
/** ...and this many times too large or small, or a large sample would warn of a trifle. */
const MATTERS = 1.5;

/** A measure of spread, with the mean and variance that the model expects of it. */
interface Spread {
  statistic: number;
  mean: number;
  variance: number;
}

const chiSquared = (statistic: number, degrees: number): Spread => ({
  statistic,
  mean: degrees,
  variance: 2 * degrees,
});

/** Judged by the Gamma distribution with the same mean and variance. */
function verdict({ statistic, mean, variance }: Spread, rare = RARE) {
  if (!(mean > 0 && variance > 0)) return undefined;
  const [below, above] = gammaTails((statistic * mean) / variance, mean ** 2 / variance);
  if (above < rare && statistic > MATTERS * mean) return "wide";
  return below < rare && statistic < mean / MATTERS ? "narrow" : undefined;
}

/** Pearson's statistic, with Haldane's exact variance, since the counts may be small. */
const dispersion = onceEach((sample: Sample): Spread => {
  const { total, exposure } = statisticsOf(sample);
  const overRows = (term: (count: number, expected: number) => number) =>
    sumOver(sample, (count, i) => {
      const expected = (total * (sample.exposures?.[i] ?? 1)) / exposure;
      return expected > 0 ? term(count, expected) : 0;
    });
  if (total < 2) return chiSquared(0, 0);
  const rows = overRows(() => 1);
  const correction = overRows((_, expected) => 1 / expected) - (rows ** 2 + 2 * rows - 2) / total;
  return {
    statistic: overRows((count, expected) => (count - expected) ** 2 / expected),
    mean: rows - 1,
    variance: 2 * (rows - 1) + correction,
  };
});

/** How many zeros and ones there are. Both are 0 if there is any other value. */
function zerosAndOnes(samples: Sample[] = []): [zeros: number, ones: number] {
  const isBinary = ({ values, exposures }: Sample) =>
    !exposures && values.every((value) => value === 0 || value === 1);
  const tally = (wanted: number) =>
    sum(samples, (sample) => sumOver(sample, (value) => Number(value === wanted)));
  return samples.every(isBinary) ? [tally(0), tally(1)] : [0, 0];
}

export function notMeasurements({ samples }: Inputs): string[] {
  const [zeros, ones] = zerosAndOnes(samples);
  return zeros && ones && zeros + ones >= 5 ? [text.yes_no] : [];
}

export function poissonMisfit({ model, shown, samples }: Inputs): string[] {
  if (!samples) return [];
  // Rare events give zeros and ones too, but with about ones² / (2 zeros) twos among them.
  const [zeros, ones] = zerosAndOnes(samples);
  if (zeros && ones ** 2 / (2 * zeros) > 4) return [text.yes_no];
  const { of_first, of_second } = groupNames(model, shown);
  const each = samples.map(dispersion);
  const added = (part: keyof Spread) => sum(each, (spread) => spread[part]);
  const all = { statistic: added("statistic"), mean: added("mean"), variance: added("variance") };
  const checks: [whose: string, Spread][] = [[text.these, all]];
  if (each.length > 1) checks.push([of_first, each[0]!], [of_second, each[1]!]);
  for (const [whose, spread] of checks) {
    const found = verdict(spread, RARE / checks.length);
    const times = spoken(spread.statistic / spread.mean);
    if (found) return [fill(text.poisson[found], { whose, times })];
  }
  return [];
}

/** Bartlett's test. It has no place for a wait that is unfinished, or rounded to 0. */
export function exponentialMisfit({ samples: [sample] = [] }: Inputs): string[] {
  if (!sample || sample.unfinished?.includes(true) || sample.values.includes(0)) return [];
  const { n, xbar } = statisticsOf(sample);
  const statistic =
    (2 * sumOver(sample, (wait) => Math.log(xbar / wait))) / (1 + (n + 1) / (6 * n));
  const found = verdict(chiSquared(statistic, n - 1));
  return found ? [text.exponential[found]] : [];
}

export function knownSdMisfit(inputs: Inputs): string[] {
  const { samples, values } = inputs;
  if (!samples) return [];
  const { n, s } = statisticsOf(samples[0]!);
  const found = verdict(chiSquared((n - 1) * (s / values.sigma) ** 2, n - 1));
  return found
    ? [fill(text.sigma, { s: spoken(s), sigma: values.sigma })]
    : notMeasurements(inputs);
}

/** With one σ, the first group's share of the summed squares is a Beta. */
export function unequalSpreads({ shown, values }: Inputs): string[] {
  if (shown.variances !== "equal") return [];
  const { n1, s1, n2, s2 } = values;
  if (n1 < 2 || n2 < 2 || Math.max(s1, s2) ** 2 < MATTERS * Math.min(s1, s2) ** 2) return [];
  const [one, two] = [(n1 - 1) * s1 ** 2, (n2 - 1) * s2 ** 2];
  const tails = betaTails(one / (one + two), (n1 - 1) / 2, (n2 - 1) / 2, two / (one + two));
  return Math.min(...tails) < RARE ? [fill(text.unequal, { s1: spoken(s1), s2: spoken(s2) })] : [];
}
