// The model `formula`: a posterior by quadrature, from a typed prior and likelihood.
import { unsolved } from "../../../../src/bayesbook/locale/calculator_formula.json";
import { fill } from "../../text/html";
import type { Inputs } from "../models/model";
import type { Report } from "../types";
import { Refusal } from "../words";
import type { Steps } from "../../page/long-tasks";
import { endsOf, gridOf } from "./ends";
import { landmarksOf } from "./landmarks";
import { thetaInWords, logOfFactor, readProblem } from "./problem";
import { formulaReport } from "./report";
import { ascending, type LogDensity, remembered, Unsolved } from "./search";
import { chancesAround, type Solution, solve } from "./solve";

/** For the prior or the likelihood alone, which need not be a distribution. */
function* ifPossible(steps: Steps<Solution>): Steps<Solution | "improper" | "unknown"> {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof Unsolved || error instanceof Refusal)) throw error;
    return error instanceof Unsolved && error.reason === "improper" ? "improper" : "unknown";
  }
}

function* reportOn(inputs: Inputs): Steps<Report> {
  const typed = readProblem(inputs);
  const { from, to, whole, data } = typed;
  const grid = gridOf(endsOf(typed));
  const xs = data.map(([x]) => x);
  const ofPrior = yield* landmarksOf(typed.prior, grid, []);
  const ofLikelihood = yield* landmarksOf(typed.likelihood, grid, xs);
  const logPrior = logOfFactor("prior", typed);
  // A slip of sign shows at an ordinary θ too, which is easier to check by hand than 10¹⁰⁰.
  const ordinary = [-1, 2, 1, -10, 10].filter((theta) => theta > from && theta < to);
  const logLikelihood = remembered(logOfFactor("likelihood", typed));
  const logPosterior: LogDensity = (theta) => {
    const log = logPrior(theta);
    if (log === -Infinity) return log;
    const other = logLikelihood(theta);
    return other === -Infinity ? other : log + other;
  };
  ordinary.forEach(logPosterior);
  const solving = (logDensity: LogDensity, landmarks: number[]) =>
    solve({ from, to, whole, logDensity, landmarks });

  const posterior = yield* solving(logPosterior, ascending([...ofPrior, ...ofLikelihood]));
  const { threshold, level } = inputs.values;
  for (const p of [(1 - level) / 2, (1 + level) / 2]) {
    if (!Number.isFinite(posterior.quantile(p))) throw new Unsolved("tail", p < 0.5 ? from : to);
    if (!posterior.isSettled(p)) throw new Unsolved("gap");
  }
  const chances = Number.isNaN(threshold)
    ? undefined
    : yield* chancesAround(posterior.covered, threshold);
  const prior = yield* ifPossible(solving(logPrior, ofPrior));
  const flat = yield* ifPossible(solving(logLikelihood, ofLikelihood));
  return formulaReport(inputs, typed, {
    posterior,
    chances,
    prior,
    flat: typeof flat === "string" ? undefined : flat,
  });
}

export function* answering(inputs: Inputs): Steps<Report> {
  try {
    return yield* reportOn(inputs);
  } catch (error) {
    if (!(error instanceof Unsolved)) throw error;
    throw new Refusal(fill(unsolved[error.reason], { theta: thetaInWords(error.theta) }));
  }
}
