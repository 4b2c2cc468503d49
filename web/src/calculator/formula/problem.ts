// From the boxes and the values to the two factors of a posterior.
import { rollups, sum } from "d3-array";
import { problems } from "../../../../src/bayesbook/locale/calculator_formula.json";
import type { Tree } from "../../answers/arithmetic";
import { type FormulaKind, readAnswer } from "../../formulas/answer";
import { piecesOf } from "../../formulas/distribution";
import { compile, symbolsIn } from "../../formulas/evaluate";
import { attempt, BadFormula } from "../../formulas/refusal";
import { logOf, signOf } from "../../formulas/signed-log";
import { tidy } from "../../formulas/spelling";
import { fill } from "../../text/html";
import type { Inputs } from "../models/model";
import { Refusal } from "../words";
import type { Range } from "./ends";
import type { LogDensity } from "./search";

const MOST_VALUES = 1000;

export const KINDS = {
  prior: { formula: "kernel", symbols: ["θ"], variable: "θ" },
  likelihood: { formula: "kernel", symbols: ["θ", "x"], variable: "θ" },
} satisfies Record<string, FormulaKind>;
export type Factor = keyof typeof KINDS;

/** Each distinct value, and how often it came. */
export type Tally = [x: number, count: number][];

export interface Typed extends Range, Record<Factor, Tree> {
  /** Empty where the likelihood is the whole sample's. */
  data: Tally;
}

export const thetaInWords = (theta: number) =>
  String(Number(theta.toPrecision(6)))
    .replace("Infinity", "∞")
    .replace(/^-/, "−");

function treeOf(name: Factor, text: string): Tree {
  const read = attempt(() => readAnswer(text, KINDS[name]));
  if (read instanceof BadFormula) {
    throw new Refusal(read.reason === "not_an_expression" ? problems.named : read.message, name);
  }
  if (!read) throw new Refusal(name === "prior" ? problems.blank : problems.no_likelihood, name);
  // An exercise's answer may drop a closing ", θ > 2". Here that would change the posterior.
  if (piecesOf(tidy(text), ",;").length > 1) throw new Refusal(problems.aside, name);
  return read as Tree;
}

/** Throws a `Refusal`. */
export function readProblem({ shown, values, samples }: Inputs): Typed {
  const [prior, likelihood] = [
    treeOf("prior", shown.prior!),
    treeOf("likelihood", shown.likelihood!),
  ];
  const whole = shown.whole === "1";
  let from = Number.isNaN(values.from) ? -Infinity : values.from;
  let to = Number.isNaN(values.to) ? Infinity : values.to;
  if (from >= to) throw new Refusal(problems.order, "to");
  if (whole) [from, to] = [Math.ceil(from), Math.floor(to)];
  if (from >= to) throw new Refusal(problems.few, "to");

  const { values: seen = [], frequencies } = samples?.[0] ?? {};
  const data = rollups(
    seen.keys(),
    (places) => sum(places, (i) => frequencies?.[i] ?? 1),
    (i) => seen[i]!,
  ).filter(([, count]) => count > 0);
  const hasX = symbolsIn(likelihood).includes("x");
  if (hasX && data.length === 0) throw new Refusal(problems.no_values);
  if (!hasX && data.length > 0) throw new Refusal(problems.no_x, "likelihood");
  if (data.length > MOST_VALUES) throw new Refusal(fill(problems.many, { most: MOST_VALUES }));
  return { prior, likelihood, from, to, whole, data };
}

/** The function throws a `Refusal` where the formula is negative, or has no value. */
export function logOfFactor(name: Factor, typed: Typed): LogDensity {
  const evaluate = compile(typed[name]);
  const hasData = name === "likelihood" && typed.data.length > 0;
  const data: Tally = hasData ? typed.data : [[0, 1]];
  return (θ) => {
    let total = 0;
    for (const [x, count] of data) {
      let value = evaluate({ θ, x });
      // Such as sin(θ)/θ at 0.
      if (Number.isNaN(logOf(value)) && !typed.whole) {
        value = evaluate({ θ: θ * (1 + 1e-14) || 1e-100, x });
      }
      const log = logOf(value);
      if (Number.isNaN(log) || (signOf(value) < 0 && log > -Infinity)) {
        const place = `θ = ${thetaInWords(θ)}${hasData ? `, x = ${x}` : ""}`;
        const problem = Number.isNaN(log) ? problems.undefined : problems.negative;
        throw new Refusal(fill(problem, { place }), name);
      }
      if (log === -Infinity) return log;
      total += count * log;
    }
    return total;
  };
}
