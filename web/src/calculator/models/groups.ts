// What the comparisons of two proportions and of two rates share.
import { groups as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import type { Beta } from "../../maths/beta";
import { differenceOf, LEAST_SHAPE, leastShape } from "../../maths/two-groups";
import type { Gamma } from "../../maths/gamma";
import { fill } from "../../text/html";
import { groupNames } from "../inputs/names";
import type { Values } from "../types";
import { Refusal } from "../words";
import type { Fit, Inputs } from "./model";
import { isProper, nameOf, underPrior } from "./priors";

export const eachGroup = <T>(make: (group: number) => T): [T, T] => [make(1), make(2)];

/** A group's own value of a prior's parameter, or else the shared one. */
export const ofGroup = (values: Values, name: string, group: number) =>
  Number.isNaN(values[name + group]) ? values[name]! : values[name + group]!;

/** Two groups' posteriors compared. `data` are those of both groups together. */
export function compared<T extends Beta | Gamma>(
  { model, shown }: Inputs,
  [first, second]: [T, T],
  groups: [T, T],
  data: [events: number, size: number],
): Omit<Fit, "predict"> {
  if (groups.some((group) => leastShape(group) < LEAST_SHAPE)) {
    throw new Refusal(fill(text.piled, { least: LEAST_SHAPE }));
  }
  const fit = { posterior: differenceOf(...groups), groups, hasData: data[1] > 0 };
  if (String(first.parameters) === String(second.parameters)) {
    const pooled = isProper(first) ? first.update(...data) : undefined;
    return { ...fit, ...underPrior(first), pooled };
  }
  const gaps = { ...groupNames(model, shown), one: nameOf(first), two: nameOf(second) };
  return { ...fit, priorName: fill(text.each, gaps) };
}
