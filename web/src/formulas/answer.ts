// Reads what was typed in a formula field, without knowing the right answer.
import type { Tree } from "../answers/arithmetic";
import { type Distribution, readDistribution, typesetDistribution } from "./distribution";
import { readTidied } from "./read";
import { attempt, BadFormula } from "./refusal";
import { patternOf, unclosed } from "./spelling";
import { statementOf } from "./statement";
import { typeset } from "./typeset";

export interface FormulaKind {
  /** A kernel is an expression up to a factor that is free of the `variable`. */
  formula: "expression" | "kernel" | "distribution";
  /** Those that may be typed. */
  symbols: string[];
  variable: string;
}

export type Answer = Tree | Distribution;
export const isTree = (answer: Answer): answer is Tree => Array.isArray(answer);

/** A condition on the variable is a factor of 1 or 0. Any other only repeats the question. */
function bounded(tree: Tree, conditions: string[], { symbols, variable }: FormulaKind): Tree {
  if (!symbols.includes(variable)) return tree;
  const namesVariable = new RegExp(patternOf(variable, symbols));
  return conditions
    .filter((text) => namesVariable.test(text))
    .reduce<Tree>((sofar, text) => ["*", ["(", sofar], readTidied(`(${text})`, symbols)], tree);
}

/** In `π(θ|x) ∝ …` the last side is the answer. Gives null for a blank, and throws `BadFormula`. */
export function readAnswer(typed: string, kind: FormulaKind): Answer | null {
  const { formula, symbols } = kind;
  const { sides, conditions } = statementOf(typed);
  const last = sides.pop();
  if (!last) return null;
  const distribution = readDistribution(last.text, symbols);
  if (formula === "distribution" && !distribution) {
    throw new BadFormula(unclosed(last.text) > 0 ? "unclosed" : "not_a_distribution");
  }
  if (formula !== "distribution" && distribution) throw new BadFormula("not_an_expression");
  return distribution ?? bounded(readTidied(last.text, symbols), conditions, kind);
}

/** Why the text cannot be read, if it cannot. */
export function refusalOf(text: string, kind: FormulaKind): string | undefined {
  const read = attempt(() => readAnswer(text, kind));
  return read instanceof BadFormula ? read.message : undefined;
}

export const typesetAnswer = (answer: Answer) =>
  isTree(answer) ? typeset(answer) : typesetDistribution(answer);
