// Seeded points inside the symbols' domains, at which two formulas are compared.
import type { Tree } from "../answers/arithmetic";
import { compile, type Point } from "./evaluate";
import { readFormula } from "./read";
import { logOf, signOf, toNumber, type Value } from "./signed-log";

/** For each symbol: `real`, `positive`, `0..1`, `n..`, `whole 0..n`, or a definition, `= a+k`. */
export type Domains = Record<string, string>;

/** The points of one row differ only in the variable, and in what is defined by it. */
export type Rows = Point[][];

const [ROWS, COLUMNS] = [8, 4];
const TOLERANCE = 1e-9;

type Draw = (share: number, point: Point) => Value;

/** `share` is in (0, 1). Edges are avoided, since wrong formulas often agree with right ones there. */
function drawing(domain: string, symbols: string[]): Draw {
  const formula = (text: string) => compile(readFormula(text, symbols));
  if (domain.startsWith("=")) {
    const defined = formula(domain.slice(1));
    return (_, point) => defined(point);
  }
  const range = domain.replace("positive", "0..").replace("real", "..");
  const match = /^(whole)? *(.*?) *\.\. *(.*)$/.exec(range);
  if (!match) throw new Error(`“${domain}”: real, positive, 0..1, whole 0..n, = a+k`);
  const [low, high] = [match[2], match[3]].map((end) => (end ? formula(end) : undefined));
  return (share, point) => {
    const [from, to] = [toNumber(low?.(point) ?? NaN), toNumber(high?.(point) ?? NaN)];
    const step = match[1] ? 3 + 10 * share : 0.4 + 4 * share;
    let value = low ? from + step : high ? to - step : (share - 0.5) * (match[1] ? 20 : 6);
    if (low && high) value = from + (0.1 + 0.8 * share) * (to - from);
    return match[1] ? Math.round(value) : value;
  };
}

/** A symbol is drawn when it is first asked for, so a domain may name any other symbol. */
function pointAt(draws: Map<string, Draw>, shares: Map<string, number>): Point {
  const [point, values]: [Point, Point] = [{}, {}];
  const begun = new Set<string>();
  draws.forEach((draw, name) => {
    const get = () => {
      if (name in values) return values[name];
      if (begun.has(name)) throw new Error(`${name} → ${name}`);
      begun.add(name);
      return (values[name] = draw(shares.get(name)!, point));
    };
    Object.defineProperty(point, name, { get, enumerable: true });
  });
  return { ...point };
}

const drawn = new Map<string, Rows>();

export function rowsOf({ domains, variable }: { domains: Domains; variable: string }): Rows {
  const key = JSON.stringify([domains, variable]);
  if (drawn.has(key)) return drawn.get(key)!;
  const symbols = Object.keys(domains).sort();
  const draws = new Map(symbols.map((name) => [name, drawing(domains[name]!, symbols)]));
  let state = 20260619;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  // One share from each part of (0, 1), so that every symbol is seen both low and high.
  const spread = (count: number) =>
    Array.from({ length: count }, (_, at) => [random(), (at + random()) / count] as const)
      .sort(([one], [other]) => one - other)
      .map(([, share]) => share);
  const columns = symbols.map(() => spread(ROWS));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const shares = new Map(symbols.map((name, at) => [name, columns[at]![row]!]));
    return spread(COLUMNS).map((share) => pointAt(draws, shares.set(variable, share)));
  });
  drawn.set(key, rows);
  return rows;
}

export const close = (one: number, other: number) =>
  Math.abs(one - other) <= TOLERANCE * Math.max(1, Math.abs(one));

/** Relative, in logs: an absolute tolerance would take any two small numbers for equal. */
export function equal(typed: Tree, right: Tree, rows: Rows): boolean {
  const [f, g] = [compile(typed), compile(right)];
  return rows.flat().every((point) => {
    const [x, y] = [f(point), g(point)];
    // Terms that cancel leave rounding behind.
    if (y === 0) return Math.abs(toNumber(x)) < 1e-12;
    return signOf(x) === signOf(y) && close(logOf(y), logOf(x));
  });
}

/** Whether their ratio is positive, and free of the variable. */
export function proportional(typed: Tree, right: Tree, rows: Rows): boolean {
  const [f, g] = [compile(typed), compile(right)];
  return rows.every((row) => {
    let ratio: number | undefined;
    return row.every((point) => {
      const [x, y] = [f(point), g(point)];
      if (signOf(x) !== signOf(y)) return false;
      return y === 0 || close(logOf(x), logOf(y) + (ratio ??= logOf(x) - logOf(y)));
    });
  });
}

export function hasValue(tree: Tree, rows: Rows): boolean {
  const f = compile(tree);
  return rows.flat().every((point) => logOf(f(point)) < Infinity);
}
