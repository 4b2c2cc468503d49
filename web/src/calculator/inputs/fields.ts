// What a box accepts, and reading what is typed in it.
import { form } from "../../../../src/bayesbook/locale/calculator_form.json";
import { tidy } from "../../maths/numeric";
import { fill } from "../../text/html";
import type { Texts } from "../types";
import { Refusal, words } from "../words";

export interface Limits {
  min: number;
  max: number;
  whole?: boolean;
  /** It may be given in percent. */
  share?: boolean;
  /** Neither end is allowed. */
  open?: boolean;
  /** The least size of anything but 0. */
  least?: number;
}

export const MOST_EVENTS = 1e9;
const [TINY, HUGE] = [1e-20, 1e20];

export const limits = {
  count: { min: 0, max: MOST_EVENTS, whole: true },
  trials: { min: 1, max: 100_000, whole: true },
  shape: { min: 0, max: MOST_EVENTS, least: 1e-6 },
  /** How many observations a prior is worth. */
  worth: { min: 0.01, max: MOST_EVENTS, least: 0.01 },
  amount: { min: 0, max: HUGE },
  positive: { min: TINY, max: HUGE },
  real: { min: -HUGE, max: HUGE },
  share: { min: 0, max: 1, share: true },
  guess: { min: 0, max: 1, share: true, open: true },
  gap: { min: -1, max: 1, share: true },
  weight: { min: 0, max: HUGE, share: true, least: 1e-200 },
  level: { min: 0.01, max: 0.999999, share: true },
} satisfies Record<string, Limits>;

/** A number has `limits` and a choice has `options`. Any other field holds free text. */
export interface Field {
  name: string;
  /** What it holds until the reader or a link says otherwise. */
  start: string;
  limits?: Limits;
  /** Labels, by the text that each stands for. */
  options?: Texts;
  mayBeBlank?: boolean;
  isFormula?: boolean;
  /** Raw data do not give it, as they do not give a known σ. */
  isAssumed?: boolean;
}

export const required = (name: string, limits: Limits, start: number): Field => ({
  name,
  limits,
  start: String(start),
});

export const optional = (name: string, limits?: Limits, start: number | string = ""): Field => ({
  name,
  limits,
  start: String(start),
  mayBeBlank: true,
});

/** What the page's own links and sums write. Anything else needs the script `numbers`. */
export const isPlain = (text: string) => /^(-?\d+(\.\d+)?(e[-+]?\d+)?)?$/.test(text);

let typedNumber: ((text: string, allowed: Limits) => number | undefined) | undefined;

export function readNumbersWith(reader: typeof typedNumber): void {
  typedNumber = reader;
}

function numberIn(text: string, allowed: Limits): number | undefined {
  if (!isPlain(text) && !typedNumber) throw new Refusal(form.unloaded);
  const value = !text ? undefined : isPlain(text) ? Number(text) : typedNumber!(text, allowed);
  const isPercent = allowed === limits.level && value! > 1 && !text.includes("%");
  return isPercent ? tidy(value! / 100) : value;
}

/** NaN for a blank or for words. Throws a `Refusal` that says what is wrong with the text. */
export function readField({ limits: allowed, options, mayBeBlank }: Field, text: string): number {
  const { problems } = words;
  if (options && !Object.keys(options).includes(text)) throw new Refusal(problems.choice);
  if (!allowed) return NaN;
  const value = numberIn(text, allowed);
  if (value === undefined) {
    if (!mayBeBlank) throw new Refusal(problems.blank);
    return NaN;
  }
  const { min, max, least = TINY } = allowed;
  if (allowed === limits.level && (value < min || value > max)) throw new Refusal(problems.level);
  if (value <= 0 && min > 0) throw new Refusal(problems.positive);
  if (value < 0 && min === 0) throw new Refusal(problems.negative);
  if (max === 1 && Math.abs(value) > 1) throw new Refusal(problems.share);
  if (allowed.open && (value === min || value === max)) throw new Refusal(problems.certain);
  if (allowed.whole && !Number.isInteger(value)) throw new Refusal(problems.whole);
  if (Math.abs(value) > max) {
    const limit = max > MOST_EVENTS ? max.toExponential() : max.toLocaleString("en-US");
    throw new Refusal(fill(problems.large, { limit }));
  }
  if (value && Math.abs(value) < least) throw new Refusal(fill(problems.small, { least }));
  return value + 0;
}
