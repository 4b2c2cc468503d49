import type { Tree } from "../answers/arithmetic";
import { logBeta, logChoose, logGamma } from "../maths/special/log-gamma";
import {
  add,
  divide,
  fromLog,
  logOf,
  multiply,
  negate,
  power,
  signOf,
  toNumber,
  type Value,
} from "./signed-log";

export type Point = Record<string, Value>;
type Operation = (a: Value, b: Value) => Value;

function gamma(x: number): Value {
  if (!(x > 0)) return NaN;
  const value = fromLog(logGamma(x));
  return Number.isInteger(x) && x < 16 ? Math.round(toNumber(value)) : value;
}

const plain =
  (operation: (a: number, b: number) => Value): Operation =>
  (a, b) =>
    operation(toNumber(a), toNumber(b));
const subtract: Operation = (a, b) => add(a, negate(b));
const order = (a: Value, b: Value) => signOf(subtract(a, b));

const OPERATIONS: Record<string, Operation> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "^": power,
  "<": (a, b) => Number(order(a, b) < 0),
  "≤": (a, b) => Number(order(a, b) <= 0),
  ">": (a, b) => Number(order(a, b) > 0),
  "≥": (a, b) => Number(order(a, b) >= 0),
  "!": plain((x) => gamma(x + 1)),
  "√": (x) => power(x, 0.5),
  exp: plain((x) => fromLog(x)),
  ln: (x) => (signOf(x) < 0 ? NaN : logOf(x)),
  abs: (x) => (signOf(x) < 0 ? negate(x) : x),
  sin: plain(Math.sin),
  cos: plain(Math.cos),
  Γ: plain(gamma),
  B: plain((a, b) => (a > 0 && b > 0 ? fromLog(logBeta(a, b)) : NaN)),
  C: plain((n, k) => (k < 0 || k > n ? 0 : fromLog(logChoose(n, k)))),
  min: (a, b) => (order(a, b) < 0 ? a : b),
  max: (a, b) => (order(a, b) < 0 ? b : a),
};

export const isNumber = (token: string) => /^[0-9.]/.test(token);
export const isComparison = ([head]: Tree) => /^[<>≤≥]$/.test(head);

/** A function of the symbols' values, made of closures: nothing typed is ever run as code. */
export function compile([head, first, second]: Tree): (point: Point) => Value {
  if (!first) {
    const constant = head === "e" ? Math.E : head === "π" ? Math.PI : Number(head);
    return isNumber(head) ? () => constant : (point) => point[head] ?? constant;
  }
  const a = compile(first);
  if (head === "(") return a;
  const operation = OPERATIONS[head]!;
  if (!second) return head === "-" ? (at) => negate(a(at)) : (at) => operation(a(at), 0);
  const b = compile(second);
  if (head !== "*") return (at) => operation(a(at), b(at));
  // Outside its bounds a density is 0, even where its other factor has no value.
  const [guardsA, guardsB] = [isBounded(first), isBounded(second)];
  return (at) => {
    const [x, y] = [a(at), b(at)];
    return (guardsA && x === 0) || (guardsB && y === 0) ? 0 : multiply(x, y);
  };
}

function isBounded(tree: Tree): boolean {
  const [head, ...args] = tree;
  return isComparison(tree) || ((head === "*" || head === "(") && args.some(isBounded));
}

/** Its symbols, and e and π if it has them. */
export function symbolsIn([head, ...args]: Tree): string[] {
  if (!args.length) return isNumber(head) ? [] : [head];
  return [...new Set(args.flatMap(symbolsIn))];
}
