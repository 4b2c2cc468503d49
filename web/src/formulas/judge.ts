// The part of the judge that compares formulas. `answers/judge.ts` calls it.
import { refusals, verdicts } from "../../../src/bayesbook/locale/formulas.json";
import type { Judgement } from "../answers/judge";
import { fill } from "../text/html";
import { type Answer, type FormulaKind, isTree, readAnswer } from "./answer";
import { type Distribution, parameterName, substituted } from "./distribution";
import { type Domains, equal, hasValue, proportional, rowsOf, type Rows } from "./points";
import { attempt, BadFormula } from "./refusal";
import { otherReadings } from "./statement";

export interface FormulaField extends FormulaKind {
  name: string;
  answer: string;
  domains: Domains;
  mistakes: [key: string, formula: string][];
}

const treesOf = (answer: Answer) => (isTree(answer) ? [answer] : answer.parameters);
const isDefined = (answer: Answer, rows: Rows) =>
  treesOf(answer).every((tree) => hasValue(tree, rows));

function matches(typed: Answer, right: Answer, field: FormulaField): boolean {
  if (!isTree(typed) && !isTree(right) && typed.family !== right.family) return false;
  const same = field.formula === "kernel" ? proportional : equal;
  const rows = rowsOf(field);
  return treesOf(typed).every((tree, at) => same(tree, treesOf(right)[at]!, rows));
}

function whyNotThatDistribution(typed: Distribution, right: Distribution, rows: Rows): string {
  const { family, parameters } = typed;
  if (family !== right.family) return verdicts.other_family;
  const fits = (at: number, tree = parameters[at]!) => equal(tree, right.parameters[at]!, rows);
  if (fits(0, parameters[1]) && fits(1, parameters[0])) return verdicts.swapped;
  for (const [name, conversion] of Object.entries(family.otherwise ?? {})) {
    const meant = substituted(conversion, { q: parameters[1]! });
    if (fits(0) && fits(1, meant)) return verdicts[name as "scale" | "sd" | "precision"];
  }
  const off = family.parameters.filter((_, at) => !fits(at)).map(parameterName);
  return fill(verdicts.parameter, { name: off.join(" ও ") });
}

export function judgeFormula(text: string, field: FormulaField): Judgement {
  const typed = attempt(() => readAnswer(text, field));
  if (typed instanceof BadFormula) return { verdict: "unreadable", message: typed.message };
  if (!typed) return { verdict: "blank" };
  const right = readAnswer(field.answer, field)!;
  if (matches(typed, right, field)) return { verdict: "right" };
  for (const reading of otherReadings(text, field.symbols)) {
    const meant = attempt(() => readAnswer(reading, field));
    if (meant && !(meant instanceof BadFormula) && matches(meant, right, field)) {
      return { verdict: "unreadable", message: refusals.two_readings };
    }
  }
  for (const [mistake, formula] of field.mistakes) {
    if (matches(typed, readAnswer(formula, field)!, field)) return { verdict: "wrong", mistake };
  }
  const rows = rowsOf(field);
  if (!isTree(typed) && !isTree(right)) {
    return { verdict: "wrong", message: whyNotThatDistribution(typed, right, rows) };
  }
  return { verdict: "wrong", message: isDefined(typed, rows) ? undefined : verdicts.no_value };
}

export type Flaw = [key: string, formula: string, detail?: string] | null;

/** What is wrong with a field as its author declared it: a key of `locale/questions.json`. */
export function flawOfField(field: FormulaField): Flaw {
  const seen: Answer[] = [];
  let formula = "symbols";
  try {
    const rows = rowsOf(field);
    for (formula of [field.answer, ...field.mistakes.map(([, wrong]) => wrong)]) {
      const answer = readAnswer(formula, field)!;
      if (!isDefined(answer, rows)) return ["no_value", formula];
      if (seen.some((other) => matches(answer, other, field))) return ["same_formula", formula];
      seen.push(answer);
    }
    return null;
  } catch (error) {
    return ["unread_formula", formula, (error as Error).message];
  }
}
