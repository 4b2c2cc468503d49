import { refusals } from "../../../src/bayesbook/locale/formulas.json";
import { catching } from "../catching";
import { fill } from "../text/html";

/** Why a formula was not read. Its message is plain text, in Bengali, for the one who typed it. */
export class BadFormula extends Error {
  constructor(
    readonly reason: keyof typeof refusals,
    values: Record<string, string | number> = {},
  ) {
    super(fill(refusals[reason], values));
  }
}

/** The result, or the refusal in its place. */
export const attempt = catching(BadFormula);
