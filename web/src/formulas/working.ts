// Checks a derivation, a line for each step.
import { faults, refusals, working as strings } from "../../../src/bayesbook/locale/formulas.json";
import type { Tree } from "../answers/arithmetic";
import { escapeHtml, fill } from "../text/html";
import { isTree, typesetAnswer } from "./answer";
import { kernelOf, readDistribution } from "./distribution";
import { symbolsIn } from "./evaluate";
import { faultOf } from "./fault";
import type { Flaw } from "./judge";
import { type Domains, equal, hasValue, proportional, type Rows, rowsOf } from "./points";
import { readFormula, readTidied } from "./read";
import { attempt, BadFormula } from "./refusal";
import { otherReadings, statementOf } from "./statement";
import { typeset } from "./typeset";

export interface Working {
  /** What a derivation may begin from. One that begins with ∝ is known only up to a constant. */
  starts: string[];
  symbols: string[];
  domains: Domains;
  variable: string;
}

export interface CheckedLine {
  /** A carried line follows from a wrong one. An unchecked one makes no claim that can be tested. */
  verdict: "right" | "wrong" | "carried" | "unreadable" | "unchecked" | "prose";
  /** Both are HTML. */
  shown: string;
  remark: string;
}

interface Step {
  tree: Tree;
  isSound: boolean;
  /** Whether a line that follows it with no sign of its own need only be proportional. */
  isKernel: boolean;
}

interface Context {
  rows: Rows;
  starts: Step[];
  /** Looking for a fault costs far more than checking a line. */
  searchesLeft: number;
  isAfterUnread: boolean;
}

const startsOf = ({ starts, symbols }: Working): Step[] =>
  starts.map((start) => ({
    tree: readFormula(start.replace("∝", ""), symbols),
    isSound: true,
    isKernel: start.startsWith("∝"),
  }));

const NAMES_POSTERIOR = /^(?:posterior|kernel|[πpfg] ?\([^()|]*\|[^()]*\)|\S ?\|[^()]*)$|গুণফল|\*/i;
const isProse = (line: string) => /[ক-হ]/.test(line) && !/[=∝~^/+]/.test(line);

/** A first side that is no formula, such as `π(θ|k)` or `সূচক`, only names what follows. */
function readLine(line: string, { symbols, variable }: Working) {
  const { sides } = statementOf(line.replace(/^\s*[0-9০-৯]+[).।]\s+/, ""));
  let namesAnother = false;
  const formulas = sides.flatMap(({ sign, text }, at) => {
    const read = attempt(() => readDistribution(text, symbols) ?? readTidied(text, symbols));
    if (!(read instanceof BadFormula)) {
      const tree = isTree(read) ? read : kernelOf(read, variable);
      const shown = `${sign} ${typesetAnswer(read)}`;
      return { tree, shown, sign: isTree(read) ? sign : "∝" };
    }
    const isName = !/[-+^/]/.test(text) || /[\u0980-\u09e3]/.test(text);
    if (at > 0 || sign || sides.length < 2 || !isName) throw read;
    // Its = joins the formula to that name, and not to the line above.
    if (sides[1]!.sign === "=") sides[1]!.sign = "";
    // p(k|θ) is the likelihood.
    namesAnother = !NAMES_POSTERIOR.test(text) || text.includes(`|${variable}`);
    return [];
  });
  return { formulas, namesAnother };
}

/** Checks one line against the `steps` before it, and adds its own to them. */
function checkLine(line: string, steps: Step[], working: Working, context: Context): CheckedLine {
  const { domains, variable } = working;
  const { rows, starts } = context;
  const read = attempt(() => readLine(line, working));
  if (read instanceof BadFormula || !read.formulas.length) {
    const shown = escapeHtml(line.slice(0, 80));
    if (!(read instanceof BadFormula) || isProse(line))
      return { verdict: "prose", shown, remark: "" };
    return { verdict: "unreadable", shown, remark: escapeHtml(read.message) };
  }
  const { formulas, namesAnother } = read;
  const shown = formulas.map((each) => each.shown).join(" ");
  const isVarying = (name: string) => rows[0]!.some((at) => at[name] !== rows[0]![0]![name]);
  const varies = ({ tree }: { tree: Tree }) => symbolsIn(tree).some(isVarying);
  const [first, final] = [formulas[0]!, formulas[formulas.length - 1]!];
  const isDefined = domains[first.tree[0]]?.[0] === "=";
  // Such as a derivative that is set to 0, and then solved.
  if (!first.sign && !isDefined && final.sign === "=" && varies(first) && !varies(final)) {
    steps.push({ tree: final.tree, isSound: true, isKernel: false });
    return { verdict: "unchecked", shown, remark: strings.unchecked };
  }

  const faultIn = (tree: Tree, before: Tree, upToConstant: boolean) => {
    const fault = context.searchesLeft-- > 0 && faultOf(tree, before, upToConstant, rows, variable);
    return fault ? fill(faults[fault.kind], { part: typeset(fault.part) }) : "";
  };
  let verdict: CheckedLine["verdict"] = "right";
  let remark = strings.right;
  for (const [at, { tree, sign }] of formulas.entries()) {
    const last = steps[steps.length - 1];
    // An = that opens a working has no line before it, so it claims no more than the start does.
    const isLoose = (from: Step) =>
      sign === "=" ? from.isKernel && starts.includes(from) : Boolean(sign) || from.isKernel;
    const follows = (from: Step) => (isLoose(from) ? proportional : equal)(tree, from.tree, rows);
    // A line may also take up an earlier one, but = is never excused by going back to a start.
    const others = [...steps.filter(({ isSound }) => isSound).slice(-1), ...starts];
    const mayGoBack = at === 0 && !(last && sign === "=" && proportional(tree, last.tree, rows));
    const sources = [...(last?.isSound ? [last] : []), ...(mayGoBack ? others : [])];
    const source = sources.find(follows) ?? (last && !last.isSound && follows(last) ? last : null);
    const from = source ?? last ?? starts[0]!;
    if (at === 0 && !sign && formulas.length > 1 && (isDefined || !varies(first))) {
      // L(θ) = …, or a sum of exponents, is a statement of its own.
      steps.push({ tree, isSound: true, isKernel: formulas[1]!.sign === "∝" });
    } else if (at === 0 && !source && (namesAnother || context.isAfterUnread)) {
      [verdict, remark] = ["unchecked", namesAnother ? strings.unchecked : strings.after_unread];
      steps.push({ tree, isSound: true, isKernel: sign === "∝" });
    } else {
      const isSound = Boolean(source?.isSound);
      steps.push({ tree, isSound, isKernel: sign === "∝" || from.isKernel });
      if (isSound || verdict === "wrong") continue;
      const wrong = last ? strings.wrong : strings.wrong_start;
      verdict = source ? "carried" : "wrong";
      remark = source ? strings.carried : `${wrong} ${faultIn(tree, from.tree, isLoose(from))}`;
    }
  }
  return { verdict, shown, remark: remark.trim() };
}

export function checkWorking(lines: string[], working: Working): CheckedLine[] {
  const rows = rowsOf(working);
  const context = { rows, starts: startsOf(working), searchesLeft: 3, isAfterUnread: false };
  const steps: Step[] = [];
  return lines.map((line) => {
    const before = [...steps];
    const follows = (reading: string) =>
      checkLine(reading, [...before], working, { ...context, searchesLeft: 0 }).verdict === "right";
    const checked = checkLine(line, steps, working, context);
    if (checked.verdict === "wrong" && otherReadings(line, working.symbols).some(follows)) {
      steps.length = before.length;
      Object.assign(checked, { verdict: "unreadable", remark: refusals.two_readings });
    }
    if (checked.verdict !== "prose") context.isAfterUnread = checked.verdict === "unreadable";
    return checked;
  });
}

export function flawOfWorking(working: Working): Flaw {
  try {
    const rows = rowsOf(working);
    const at = startsOf(working).findIndex(({ tree }) => !hasValue(tree, rows));
    return at < 0 ? null : ["no_value", working.starts[at]!];
  } catch (error) {
    return ["unread_formula", working.starts.join("; "), (error as Error).message];
  }
}
