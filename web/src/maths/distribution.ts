// What every distribution offers, and the two credible intervals that follow from it.
import { clamp, type Interval, logistic } from "./numeric";
import { root } from "./root";
import type { Tails } from "./special/tails";

export type Side = "below" | "above";

/** Every interval in the explorers holds this much, and leaves `TAIL` on each side. */
export const LEVEL = 0.95;
export const TAIL = 0.025;

export interface Quantiles {
  /** The point with probability p on its `side`, which is "below" unless told. */
  quantile(p: number, side?: Side): number;
}

export interface Density extends Quantiles {
  support: Interval;
  logPdf(x: number): number;
  tails(x: number): Tails;
}

export interface Distribution extends Density {
  /** Undefined where the tails are too heavy, or no single point is highest. */
  mean: number | undefined;
  sd: number | undefined;
  mode: number | undefined;
  /** About its mode. */
  isSymmetric?: boolean;
}

/** All that it takes to draw a distribution, or to find its intervals. */
export type Curve = Omit<Distribution, "tails">;

/** A distribution that has a name, such as Beta(2, 3). */
export interface Parametric {
  family: "Beta" | "Gamma" | "Normal" | "t" | "BetaBinomial" | "NegativeBinomial" | "Lomax";
  parameters: number[];
}

export const opposite = (side: Side = "below"): Side => (side === "below" ? "above" : "below");

export function equalTailed(distribution: Quantiles, level: number): Interval {
  const tail = (1 - level) / 2;
  return [distribution.quantile(tail), distribution.quantile(tail, "above")];
}

/** The highest-density interval, which needs a single mode. */
export function highestDensity(distribution: Curve, level: number): Interval | undefined {
  const { mode, support, isSymmetric } = distribution;
  if (mode === undefined) return undefined;
  if (isSymmetric) return equalTailed(distribution, level);
  if (mode === support[0]) return [mode, distribution.quantile(1 - level, "above")];
  if (mode === support[1]) return [distribution.quantile(1 - level), mode];
  // The two tails share what is left out, in odds of e^t: one of them may be minute.
  const ends = (t: number): Interval => [
    distribution.quantile((1 - level) * logistic(t)),
    distribution.quantile((1 - level) * logistic(-t), "above"),
  ];
  const imbalance = (t: number) => {
    const [lower, upper] = ends(t);
    return clamp(distribution.logPdf(lower) - distribution.logPdf(upper), -1e3, 1e3) || 0;
  };
  const towards = imbalance(0) > 0 ? -1 : 1;
  let [near, far] = [0, towards];
  while (towards * imbalance(far) < 0) {
    if (Math.abs(far) > 600) return ends(towards * Infinity);
    [near, far] = [far, 5 * far];
  }
  return ends(root(imbalance, near, far, 1e-7));
}
