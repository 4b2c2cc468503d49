// Loaded only by a page that has a formula field. `answers/formulas.ts` is its other half.
import { FORMULAS_LOADED, provideFormulas } from "../answers/formulas";
import { refusalOf } from "../formulas/answer";
import { showEcho } from "../formulas/editor";
import { judgeFormula } from "../formulas/judge";
import { connectWorking } from "../formulas/working-form";

const code = { judgeFormula, showEcho, connectWorking, refusalOf };
/** What other bundles may call, once this one has loaded. */
export type FormulaCode = typeof code;

provideFormulas(code);
dispatchEvent(new Event(FORMULAS_LOADED));
