// The progress format, the same in the browser's storage and in an exported file: docs/progress.md.
const FORMAT = "bayesbook-progress";
const VERSION = 1;
const VERDICTS = ["right", "wrong", "unreadable", "unchecked"] as const;
export const LARGEST_FILE = 1_000_000;

export interface Entry {
  /** What was typed, or the checksum of the chosen option. */
  text: string;
  verdict: (typeof VERDICTS)[number];
}

export interface Progress {
  answers: Map<string, Entry>;
  choices: Map<string, Entry>;
  /** How many of each exercise's hints are open. */
  hints: Map<string, number>;
}

export type Fault = "too_large" | "unreadable" | "not_json" | "foreign" | "newer" | "damaged";

/** With a fault, `progress` holds whatever was still sound. */
export interface Parsed {
  progress: Progress;
  fault?: Fault;
}

export function empty(): Progress {
  return { answers: new Map(), choices: new Map(), hints: new Map() };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEntry(value: unknown): value is Entry {
  return (
    isRecord(value) &&
    typeof value.text === "string" &&
    VERDICTS.some((verdict) => verdict === value.verdict)
  );
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

export function parse(text: string): Parsed {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { progress: empty(), fault: "not_json" };
  }
  if (!isRecord(data) || data.format !== FORMAT) return { progress: empty(), fault: "foreign" };
  if (isCount(data.version) && data.version > VERSION) return { progress: empty(), fault: "newer" };

  let sound = data.version === VERSION;
  const section = <T>(part: unknown, isValid: (value: unknown) => value is T) => {
    const all = isRecord(part) ? Object.entries(part) : [];
    const valid = all.filter((pair): pair is [string, T] => isValid(pair[1]));
    sound &&= isRecord(part) && valid.length === all.length;
    return new Map(valid);
  };
  const progress = {
    answers: section(data.answers, isEntry),
    choices: section(data.choices, isEntry),
    hints: section(data.hints, isCount),
  };
  return sound ? { progress } : { progress, fault: "damaged" };
}

export async function parseFile(file: Blob): Promise<Parsed> {
  if (file.size > LARGEST_FILE) return { progress: empty(), fault: "too_large" };
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    return { progress: empty(), fault: "unreadable" };
  }
}

export function serialise({ answers, choices, hints }: Progress): string {
  const entries = (section: Map<string, Entry>) =>
    Object.fromEntries([...section].map(([key, { text, verdict }]) => [key, { text, verdict }]));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    answers: entries(answers),
    choices: entries(choices),
    hints: Object.fromEntries(hints),
  });
}

/** `base` with every entry of `changes` put over it. */
export function overlay(base: Progress, changes: Partial<Progress>): Progress {
  return {
    answers: new Map([...base.answers, ...(changes.answers ?? [])]),
    choices: new Map([...base.choices, ...(changes.choices ?? [])]),
    hints: new Map([...base.hints, ...(changes.hints ?? [])]),
  };
}

function rank(entry: Entry | undefined): number {
  if (!entry?.text.trim()) return 0;
  return entry.verdict === "right" ? 2 : 1;
}

/** The entries of `incoming` that are further along than their counterparts in `current`. */
export function improvements(current: Progress, incoming: Progress): Progress {
  const better = <T>(ours: Map<string, T>, theirs: Map<string, T>, score: (of?: T) => number) =>
    new Map([...theirs].filter(([key, value]) => score(value) > score(ours.get(key))));
  return {
    answers: better(current.answers, incoming.answers, rank),
    choices: better(current.choices, incoming.choices, rank),
    hints: better(current.hints, incoming.hints, (count = 0) => count),
  };
}
