// What the models share about priors: their names, and others to try.
import type { Beta } from "../../maths/beta";
import type { Gamma } from "../../maths/gamma";
import { step } from "../format";
import type { Values } from "../types";
import type { words } from "../words";
import type { Prior } from "./model";

export type OtherPrior = [label: keyof typeof words.priors, prior: Prior];

export const nameOf = ({ family, parameters }: Beta | Gamma) =>
  `${family}(${parameters.map((each) => step(each)).join(", ")})`;

export const isProper = ({ parameters }: Beta | Gamma) => parameters.every((each) => each > 0);

/** What a fit says of its prior. */
export const underPrior = (prior: Beta | Gamma) => ({
  priorName: nameOf(prior),
  prior: isProper(prior) ? prior : undefined,
});

/** The same prior for both groups, whatever each had. */
export const forBoth = (prior: Prior): Prior =>
  Object.fromEntries(
    Object.entries(prior).flatMap(([name, value]) => [
      [name, value],
      [`${name}1`, NaN],
      [`${name}2`, NaN],
    ]),
  );

/** The reader's prior at twice the strength, in each group too. */
export const doubled = (values: Values, ...names: string[]): OtherPrior => [
  "doubled",
  Object.fromEntries(
    names.flatMap((name) => [name, `${name}1`, `${name}2`]).map((key) => [key, 2 * values[key]!]),
  ),
];
