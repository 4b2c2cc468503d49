// Finds the factor or term by which a line fails to follow, by trying small repairs.
import type { Tree } from "../answers/arithmetic";
import { compile, symbolsIn } from "./evaluate";
import { close, equal, proportional, type Rows } from "./points";
import { logOf } from "./signed-log";

export interface Fault {
  kind: "constant" | "power" | "sign" | "lost_factor" | "lost_term" | "factor" | "term";
  part: Tree;
}

/** A term that is added or subtracted, or a factor that multiplies or divides. */
interface Part {
  tree: Tree;
  isInverse: boolean;
}

function partsOf(tree: Tree, signs: "+-" | "*/", isInverse = false): Part[] {
  const [join, inverse] = signs;
  const [head, first, second] = tree;
  const within = (inner: Tree, flips: boolean) => partsOf(inner, signs, isInverse !== flips);
  if (head === "(") {
    const inner = within(first!, false);
    if (inner.length > 1) return inner;
  }
  if (head !== join && head !== inverse) return [{ tree, isInverse }];
  return second
    ? [...within(first!, false), ...within(second, head === inverse)]
    : within(first!, true);
}

/** Each term at any depth, with the tree that has it multiplied by `factor`. */
function withTermScaled([head, ...args]: Tree, factor: number): [Tree, Tree][] {
  return args.flatMap((arg, at) => {
    const isTerm = /^[-+]$/.test(head) && !/^[-+]$/.test(arg[0]);
    const changes = withTermScaled(arg, factor);
    if (isTerm) changes.unshift([["*", [String(factor)], arg], arg]);
    return changes.map(([changed, term]): [Tree, Tree] => [
      [head, ...args.map((other, place) => (place === at ? changed : other))],
      term,
    ]);
  });
}

/** Whether the two lines differ by nothing but a power of `base`. */
function differByPower(line: Tree, before: Tree, base: Tree, rows: Rows): boolean {
  const [f, g, b] = [compile(line), compile(before), compile(base)];
  return rows.every((row) => {
    const [first, second, ...rest] = row.map((at) => [logOf(b(at)), logOf(f(at)) - logOf(g(at))]);
    const [[x0, y0], [x1, y1]] = [first, second] as [[number, number], [number, number]];
    return rest.every(([x, y]) => close(y!, y0 + ((x! - x0) * (y1 - y0)) / (x1 - x0)));
  });
}

const MOST_REPAIRS = 24;

export function faultOf(
  line: Tree,
  before: Tree,
  upToConstant: boolean,
  rows: Rows,
  variable: string,
): Fault | undefined {
  const same = upToConstant ? proportional : equal;
  const follows = (repaired: Tree) => same(repaired, before, rows);
  const varies = (tree: Tree) => symbolsIn(tree).includes(variable);
  const few = <T>(items: T[]) => items.slice(0, MOST_REPAIRS);

  if (!upToConstant && varies(line) && proportional(line, before, rows)) {
    return { kind: "constant", part: [variable] };
  }

  const mendedBy = (factor: number) =>
    few(withTermScaled(line, factor)).find(([changed]) => follows(changed))?.[1];
  const negated = mendedBy(-1);
  if (negated) return { kind: "sign", part: negated };

  if (varies(before)) {
    const powers = partsOf(line, "*/").flatMap(({ tree }) => (tree[0] === "^" ? [tree[1]!] : []));
    const base = few(powers).find(
      (each) => varies(each) && differByPower(line, before, each, rows),
    );
    if (base) return { kind: "power", part: base };
  }

  const scaled = mendedBy(2) ?? mendedBy(0.5) ?? mendedBy(0);
  if (scaled) return { kind: "term", part: scaled };

  for (const signs of ["+-", "*/"] as const) {
    const kind = signs === "+-" ? "term" : "factor";
    const matters = ({ tree }: Part) => kind === "term" || !upToConstant || varies(tree);
    const [now, then] = [partsOf(line, signs), partsOf(before, signs)].map((all) =>
      few(all.filter(matters)),
    ) as [Part[], Part[]];
    if (Math.max(now.length, then.length) < 2) continue;
    const lost = then.find(({ tree, isInverse }) => follows([signs[+isInverse]!, line, tree]));
    if (lost) return { kind: `lost_${kind}`, part: lost.tree };
    const extra = now.find(({ tree, isInverse }) => follows([signs[+!isInverse]!, line, tree]));
    if (extra) return { kind, part: extra.tree };
    const alike = kind === "term" ? equal : same;
    const fresh = now.filter((one) =>
      then.every((old) => old.isInverse !== one.isInverse || !alike(one.tree, old.tree, rows)),
    );
    if (fresh.length === 1 && now.length > 1) return { kind, part: fresh[0]!.tree };
  }
  return undefined;
}
