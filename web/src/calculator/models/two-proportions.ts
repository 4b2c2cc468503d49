// Successes in two groups of trials, each with a Beta prior.
import { two_proportions as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import { Beta } from "../../maths/beta";
import { oddsRatio, ratioOfProportions } from "../../maths/two-groups";
import { betaBinomial } from "../../maths/predictive";
import { reporterOf } from "../report/continuous";
import { compared, eachGroup, ofGroup } from "./groups";
import type { Fit, Inputs, Reporters } from "./model";
import { otherPriors, updated } from "./proportion";

function fit(inputs: Inputs): Fit {
  const { values } = inputs;
  const { k1, n1, k2, n2, m } = values;
  const priors = eachGroup((i) => new Beta(ofGroup(values, "a", i), ofGroup(values, "b", i)));
  const groups = eachGroup((i) => updated(priors[i - 1]!, values, i));
  return {
    ...compared(inputs, priors, groups, [k1 + k2, n1 + n2]),
    others: { ratio: ratioOfProportions(...groups), odds_ratio: oddsRatio(...groups) },
    predict: () => groups.map((group) => betaBinomial(group, m)),
  };
}

export const reporters: Reporters = { two_proportions: reporterOf(text, { fit, otherPriors }) };
