import type { Changes, Entry, Progress } from "./format";
import { withSlips } from "./merge";

/** The key of a wrong answer or choice, with the known mistakes or options that it met. */
export type Slip = [key: string, reasons: string[]];

/** `ex-5` for that exercise, its variants and their fields. Any other key stands for itself. */
export function exerciseOf(key: string): string {
  return /^ex-\d+/.exec(key)?.[0] ?? key;
}

export function isSolved({ answers }: Progress, attempt: string, fields: string[]): boolean {
  return fields.every((name) => answers.get(`${attempt}/${name}`)?.verdict === "right");
}

export function slipsIn({ slips }: Progress, exercise: string): Slip[] {
  return [...slips].filter(([key]) => exerciseOf(key) === exercise);
}

const timesWrong = ({ repeats }: Progress, key: string) => 1 + (repeats.get(key) ?? 0);

export function isMended(progress: Progress, key: string): boolean {
  return (progress.mended.get(key) ?? 0) >= timesWrong(progress, key);
}

/** What to record for wrong answers. One that was just `checked` again reopens its mistake. */
export function slipping(progress: Progress, wrong: Slip[], checked: string[] = []): Changes {
  const again = wrong.filter(([key]) => checked.includes(key) && progress.slips.has(key));
  return {
    slips: withSlips(progress, wrong),
    repeats: new Map(again.map(([key]) => [key, timesWrong(progress, key)])),
  };
}

/** What to record for the answer to a check. A wrong one is a slip, for the reasons that it `met`. */
export function choosing(progress: Progress, key: string, entry: Entry, met: string[]): Changes {
  const slips = withSlips(progress, entry.verdict === "wrong" ? [[key, met]] : []);
  return { choices: new Map([[key, entry]]), slips };
}

/** What to record once the reader knows an attempt's answers, after which it can mend nothing. */
export function revealing(attempt: string): Changes {
  return { revealed: new Map([[attempt, true]]) };
}

/** What to record when an attempt has just been solved. Fresh numbers and no slip mend the rest. */
export function mending(progress: Progress, attempt: string): Changes {
  const exercise = exerciseOf(attempt);
  if (attempt === exercise) return {};
  const keys = slipsIn(progress, exercise).map(([key]) => key);
  const isFresh =
    !progress.revealed.has(attempt) && !keys.some((key) => key.startsWith(`${attempt}/`));
  const mended = new Map(isFresh ? keys.map((key) => [key, timesWrong(progress, key)]) : []);
  return { ...revealing(attempt), mended };
}
