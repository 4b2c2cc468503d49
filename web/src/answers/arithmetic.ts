// The one grammar of typed mathematics. Numbers are worked out here, and formulas in ../formulas.

/** A sign or a function with its arguments. A number or a name has none. */
export type Tree = [head: string, ...args: Tree[]];

export class BadArithmetic extends Error {
  constructor(
    readonly fault: "not_a_number" | "zero_denominator",
    /** Whether a factor follows a divisor with no sign between. People read 1/2(3) both ways. */
    readonly afterDivisor = false,
  ) {
    super(fault);
  }
}

/** The token " " stands between factors that were written side by side. */
export function parse(tokens: string[], functions: { has(name: string): boolean }): Tree {
  let at = 0;
  const take = (token: string) => tokens[at] === token && ++at > 0;
  const factorFollows = () => take(" ") || tokens[at] === "(" || functions.has(tokens[at] ?? "");

  function chain(signs: RegExp, operand: () => Tree): Tree {
    let tree = operand();
    while (signs.test(tokens[at] ?? "")) tree = [tokens[at++]!, tree, operand()];
    return tree;
  }
  const sum = () => chain(/^[-+]$/, product);

  function product(): Tree {
    let tree = signed();
    for (;;) {
      if (take("/")) {
        tree = ["/", tree, signed()];
        if (factorFollows()) throw new BadArithmetic("not_a_number", true);
      } else if (take("*") || factorFollows()) tree = ["*", tree, signed()];
      else return tree;
    }
  }

  function signed(): Tree {
    const negative = !take("+") && take("-");
    let tree = atom();
    if (take("!")) tree = ["!", tree];
    if (take("^")) tree = ["^", tree, signed()];
    return negative ? ["-", tree] : tree;
  }

  function atom(): Tree {
    const token = tokens[at++] ?? "";
    if (functions.has(token)) return [token, atom()];
    if (/[^-+*/^!(),<>≤≥ ]/.test(token)) return [token];
    const inside = token === "(" && chain(/^[,<>≤≥]$/, sum);
    if (!inside || !take(")")) throw new BadArithmetic("not_a_number");
    return ["(", inside];
  }

  const tree = sum();
  if (at < tokens.length) throw new BadArithmetic("not_a_number");
  return tree;
}

const TOKEN = /[0-9.,]*[0-9](?:e[-+]?[0-9]+)?|[A-Za-z]\w*|\S/g;
const FUNCTIONS = new Map([
  ["sqrt", Math.sqrt],
  ["√", Math.sqrt],
  ["exp", Math.exp],
  ["ln", Math.log],
  ["abs", Math.abs],
  ["ceil", Math.ceil],
]);

/** `operand` gives the value of a number as written, or of a name. It may throw to refuse one. */
export function workOut(text: string, operand: (token: string) => number): number {
  function value([head, ...args]: Tree): number {
    const [a, b] = args.map(value);
    if (a === undefined) {
      if (/\w/.test(head)) return operand(head);
    } else if (b === undefined) {
      if (head !== "!") return head === "-" ? -a : (FUNCTIONS.get(head) ?? Number)(a);
    } else {
      if (head === "/" && b === 0) throw new BadArithmetic("zero_denominator");
      const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[head];
      if (result !== undefined) return result;
    }
    throw new BadArithmetic("not_a_number");
  }
  return value(parse(text.match(TOKEN) ?? [], FUNCTIONS));
}
