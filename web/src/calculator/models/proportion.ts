// Successes in a number of trials, with a Beta prior.
import { Beta } from "../../maths/beta";
import { betaBinomial } from "../../maths/predictive";
import { fill } from "../../text/html";
import { reporterOf } from "../report/continuous";
import type { Values } from "../types";
import { Refusal, words } from "../words";
import type { Fit, Inputs, Reporters } from "./model";
import { doubled, forBoth, isProper, type OtherPrior, underPrior } from "./priors";

export function updated(prior: Beta, values: Values, group: number | "" = ""): Beta {
  const [k, n] = [values[`k${group}`]!, values[`n${group}`]!];
  if (k > n) throw new Refusal(fill(words.problems.more_than_all, { n }), `k${group}`);
  const posterior = prior.update(k, n);
  if (!isProper(posterior)) throw new Refusal(words.problems.improper_beta);
  return posterior;
}

export function otherPriors({ values }: Inputs): OtherPrior[] {
  const flat: OtherPrior = ["flat", forBoth({ a: 1, b: 1 })];
  if (values.a + values.b > 2) return [flat, doubled(values, "a", "b")];
  return [flat, ["jeffreys", forBoth({ a: 0.5, b: 0.5 })], ["middle", forBoth({ a: 2, b: 2 })]];
}

function fit({ values }: Inputs): Fit {
  const { a, b, k, n, m } = values;
  const prior = new Beta(a, b);
  const posterior = updated(prior, values);
  return {
    posterior,
    ...underPrior(prior),
    likelihood: n ? new Beta(1, 1).update(k, n) : undefined,
    predict: () => [betaBinomial(posterior, m)],
    hasData: n > 0,
  };
}

export const reporters: Reporters = {
  proportion: reporterOf(words.proportion, { fit, otherPriors }),
};
