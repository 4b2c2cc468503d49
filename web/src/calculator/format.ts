import { tidy } from "../maths/numeric";
import { fill } from "../text/html";
import { rounded } from "./rounding";
import { words } from "./words";

export const NONE = "—";

const raised = (digit: string) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻";

/** A read-out: the book's four decimals, and never fewer than four significant digits. */
export function readout(value: number | undefined, spread?: number): string {
  if (value === undefined) return NONE;
  return rounded(value, 4, spread, Math.abs(value) < 1000 ? 4 : 0);
}

/** A number as a sentence would give it. */
export const spoken = (value: number, spread?: number) =>
  rounded(value, 3, spread)
    .replace(/^-/, "−")
    .replace(/e(.*)/, (_, power: string) => `×10${[...power].map(raised).join("")}`);

const percent = (share: number, spread: number) => `${spoken(100 * share, 100 * spread)}%`;

/** A share just short of 1 keeps the digits that tell it from 100%. */
export const shareInWords = (share: number, spread: number) =>
  percent(share, Math.min(spread, 10 * (1 - share) || Infinity));

/** A probability, which is never rounded to certainty. */
export function chanceInWords(p: number): string {
  if (p > 0.9999) return fill(words.over, { value: "99.99%" });
  return p < 0.0001 ? fill(words.under, { value: "0.01%" }) : percent(p, 10 * (1 - p));
}

export const levelInWords = (level: number) => `${tidy(100 * level)}%`;

export const intervalHead = (level: number) =>
  fill(words.summary.interval, { level: levelInWords(level) });

export const intervalName = (level: number) => `${levelInWords(level)} credible interval`;

export const bracketed = ({ lower, upper }: Record<"lower" | "upper", string>) =>
  `[${lower}, ${upper}]`;

/** A number that the reader gave: exact where that is short, and otherwise to six digits. */
export function step(value: number, spread?: number): string {
  const exact = String(tidy(value));
  const isShort = exact.replace(/^[-0.]+|\.|e.*/g, "").length <= 10;
  return isShort ? exact : String(Number(rounded(value, 6, spread && 100 * spread)));
}
