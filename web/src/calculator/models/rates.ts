// Events in a stretch of time, counted or waited for, with a Gamma prior on their rate.
import { rates as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import { ratioOfRates } from "../../maths/two-groups";
import { Gamma } from "../../maths/gamma";
import { lomax, negativeBinomial, type Predictive } from "../../maths/predictive";
import { fill } from "../../text/html";
import { spoken } from "../format";
import { MOST_EVENTS } from "../inputs/fields";
import { reporterOf } from "../report/continuous";
import type { Estimate } from "../report/summary";
import type { Values } from "../types";
import { Refusal } from "../words";
import { compared, eachGroup, ofGroup } from "./groups";
import { exponentialMisfit, poissonMisfit } from "./misfit";
import type { Fit, Inputs, Reporters } from "./model";
import { doubled, forBoth, isProper, type OtherPrior, underPrior } from "./priors";

/** `events` and `time` name the fields that hold them. */
function updated(prior: Gamma, values: Values, events: string, time: string): Gamma {
  if (values[events]! > 0 && values[time] === 0) throw new Refusal(text.problems.no_time, time);
  const posterior = prior.update(values[events]!, values[time]!);
  if (!isProper(posterior)) throw new Refusal(text.problems.improper_gamma);
  return posterior;
}

function nextCounts(posteriors: Gamma[], time: number): Predictive[] {
  const isCountable = posteriors.every(({ mean }) => mean * time <= MOST_EVENTS);
  return isCountable ? posteriors.map((posterior) => negativeBinomial(posterior, time)) : [];
}

function fitOne({ values }: Inputs, events: string, time: string) {
  const prior = new Gamma(values.shape, values.rate);
  return {
    posterior: updated(prior, values, events, time),
    ...underPrior(prior),
    likelihood: values[time] ? new Gamma(values[events]! + 1, values[time]) : undefined,
    hasData: values[time]! > 0,
  };
}

function fitCounts(inputs: Inputs): Fit {
  const fit = fitOne(inputs, "total", "exposure");
  return { ...fit, predict: () => nextCounts([fit.posterior], inputs.values.m) };
}

function fitWaits(inputs: Inputs): Fit {
  const fit = fitOne(inputs, "n", "total");
  return { ...fit, predict: () => [lomax(fit.posterior)] };
}

function fitTwo(inputs: Inputs): Fit {
  const { values } = inputs;
  const { total1, exposure1, total2, exposure2, m } = values;
  const priors = eachGroup(
    (i) => new Gamma(ofGroup(values, "shape", i), ofGroup(values, "rate", i)),
  );
  const groups = eachGroup((i) => updated(priors[i - 1]!, values, `total${i}`, `exposure${i}`));
  return {
    ...compared(inputs, priors, groups, [total1 + total2, exposure1 + exposure2]),
    others: { ratio: ratioOfRates(...groups) },
    predict: () => nextCounts(groups, m),
  };
}

/** Of 1/λ. Its quantiles are one over the rate's, but its mean is not one over the rate's mean. */
function meanWait({ values }: Inputs, { median, lower, upper }: Estimate) {
  const say = (wait: number) => spoken(wait, 1 / lower - 1 / upper || Infinity);
  const shape = values.shape + values.n;
  const centre = {
    median: say(1 / median),
    mean: say((values.rate + values.total) / (shape - 1)),
  };
  return {
    ends: { shortest: say(1 / upper), longest: say(1 / lower) },
    centre: fill(shape > 1 ? text.wait.centre : text.wait.no_mean, centre),
  };
}

/** `jeffreys` is the shape of Jeffreys' prior. A rate of 0 suits any unit of time. */
function priorsToTry({ values }: Inputs, jeffreys: number): OtherPrior[] {
  return [
    ["jeffreys", forBoth({ shape: jeffreys, rate: 0 })],
    values.rate ? doubled(values, "shape", "rate") : ["flat", forBoth({ shape: 1, rate: 0 })],
    ["vague", forBoth({ shape: 0.5 - jeffreys, rate: 0 })],
  ];
}

const counts = { otherPriors: (inputs: Inputs) => priorsToTry(inputs, 0.5), misfit: poissonMisfit };

export const reporters: Reporters = {
  rate: reporterOf(text.rate, { ...counts, fit: fitCounts }),
  two_rates: reporterOf(text.two_rates, { ...counts, fit: fitTwo }),
  waiting: reporterOf(text.waiting, {
    fit: fitWaits,
    otherPriors: (inputs) => priorsToTry(inputs, 0),
    misfit: exponentialMisfit,
    derived: meanWait,
  }),
};
