// Formulas are judged by code in a bundle of its own, which only pages that need it load.
import type { FormulaCode } from "../entries/formulas";

const shared = globalThis as { bayesbookFormulas?: FormulaCode };

export const LONGEST_FORMULA = 500;
export const FORMULAS_LOADED = "bayesbook:formulas";
export const formulas = () => shared.bayesbookFormulas!;

/** Python has no page, and provides the judge alone. */
export function provideFormulas(code: Pick<FormulaCode, "judgeFormula">): void {
  shared.bayesbookFormulas ??= code as FormulaCode;
}

/** Runs `connect` at once, unless the element waits for that bundle. */
export function whenJudgeable(element: HTMLElement, connect: () => void): void {
  if (formulas() || element.dataset.module !== "formulas") connect();
  else addEventListener(FORMULAS_LOADED, connect, { once: true });
}
