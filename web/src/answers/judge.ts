import { type Kind, read, type Reading, type Reason, Unreadable } from "./read";

export interface Field extends Kind {
  name: string;
  answer: number;
  tolerance: number;
  window?: number[] | null;
}

export interface Mistake {
  key: string;
  values: Record<string, number | undefined>;
  windows?: Record<string, number[] | undefined>;
}

export interface Rules {
  fields: Field[];
  mistakes: Mistake[];
}

export interface Judgement {
  verdict: "right" | "wrong" | "unreadable" | "blank";
  value?: number;
  reason?: Reason;
  mistake?: string;
}

function between(value: number, low: number, high: number): boolean {
  const noise = 1e-12 * Math.max(1, Math.abs(low), Math.abs(high));
  return low - noise <= value && value <= high + noise;
}

function near(value: number, target: number, distance: number): boolean {
  return between(value, target - distance, target + distance);
}

/** A window, where there is one, replaces the field's tolerance. */
function within(value: number, target: number, field: Field, window?: number[] | null): boolean {
  const [low = target - field.tolerance, high = target + field.tolerance] = window ?? [];
  return between(value, low, high);
}

export function yields(mistake: Mistake, field: Field, value: number): boolean {
  const target = mistake.values[field.name];
  return target !== undefined && within(value, target, field, mistake.windows?.[field.name]);
}

function nearMiss({ value, places }: Reading, { answer, decimals }: Field): Reason | undefined {
  if (places === null || places < 1) return undefined;
  if (places < decimals && near(value, answer, 0.5 / 10 ** places)) return "coarse";
  return decimals > 0 && near(value, answer, 1 / 10 ** decimals) ? "last_digit" : undefined;
}

export function judge(text: string, field: Field, mistakes: Mistake[] = []): Judgement {
  let reading;
  try {
    reading = read(text, field);
  } catch (error) {
    if (error instanceof Unreadable) return { verdict: "unreadable", reason: error.reason };
    throw error;
  }
  if (!reading) return { verdict: "blank" };
  const { value } = reading;
  if (within(value, field.answer, field, field.window)) return { verdict: "right", value };
  const mistake = mistakes.find((each) => yields(each, field, value));
  if (mistake) return { verdict: "wrong", value, mistake: mistake.key };
  return { verdict: "wrong", value, reason: nearMiss(reading, field) };
}

/**
 * The mistake that explains the most wrong answers in `typed`, which is keyed by field name.
 * A tie goes to the one that the other answers contradict least, then to the first listed.
 */
export function bestMistake(
  typed: Record<string, string | undefined>,
  { fields, mistakes }: Rules,
): Mistake | undefined {
  const judged = fields.map((field) => ({ field, ...judge(typed[field.name] ?? "", field) }));
  const fits = mistakes.map((mistake) => {
    const fit = { mistake, explained: 0, contradicted: 0 };
    for (const { field, value, verdict } of judged) {
      if (value === undefined || !(field.name in mistake.values)) continue;
      if (!yields(mistake, field, value)) fit.contradicted++;
      else if (verdict === "wrong") fit.explained++;
    }
    return fit;
  });
  fits.sort((a, b) => b.explained - a.explained || a.contradicted - b.contradicted);
  return fits.find((fit) => fit.explained > 0)?.mistake;
}
