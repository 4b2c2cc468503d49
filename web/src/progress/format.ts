// The progress format, the same in the browser's storage, a file and copied text.
// Every release must open the samples in `tests/answers/progress-v*.json`.
const FORMAT = "bayesbook-progress";
const VERSION = 3;
const VERDICTS = ["right", "wrong", "unreadable", "unchecked"] as const;
/** More than a browser will store, so that no export is too large to come back. */
export const LARGEST_FILE = 16_000_000;

export interface Draft {
  /** What was typed, or the checksum of the chosen option. */
  text: string;
}

export interface Entry extends Draft {
  verdict: (typeof VERDICTS)[number];
}

/** One mock paper. Times are in milliseconds since 1970. */
export interface Sitting {
  started: number;
  ended?: number;
  /** The key of each written question or variant. */
  questions: string[];
}

export interface Values {
  answers: Entry;
  choices: Entry;
  /** How many of each attempt's hints are open. */
  hints: number;
  code: Draft;
  /** Each answer or choice that was ever wrong, with the known mistakes or options it met. */
  slips: string[];
  /** How often a slip was made again. */
  repeats: number;
  /** How often a slip had been made when its exercise was last solved on fresh numbers. */
  mended: number;
  /** The attempts whose answers the reader has found or been shown. */
  revealed: true;
  /** The variant in hand for each exercise that is being practised, and the sitting in hand. */
  practice: string;
  sittings: Sitting;
  /** What each field of a finished sitting earned, and what the student gave each written step. */
  marks: number;
  /** What an import found different and did not put in place, or a cell's reset put aside. */
  spareAnswers: Entry[];
  spareCode: Draft[];
}

export type Section = keyof Values;
export type Progress = { [Name in Section]: Map<string, Values[Name]> };
/** `undefined` removes an entry. */
export type Changes = { [Name in Section]?: Map<string, Values[Name] | undefined> };
export type Fault = "too_large" | "unreadable" | "not_json" | "foreign" | "newer" | "damaged";

/** With a fault, `progress` holds whatever was still sound. */
export interface Parsed {
  progress: Progress;
  fault?: Fault;
}

type Check = (value: unknown) => boolean;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText: Check = (value) => typeof value === "string";
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isDraft: Check = (value) => isRecord(value) && isText(value.text);
const isEntry: Check = (value) => isDraft(value) && VERDICTS.includes((value as Entry).verdict);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const isSitting: Check = (value) =>
  isRecord(value) &&
  isCount(value.started) &&
  (value.ended === undefined || isCount(value.ended)) &&
  listOf(isText)(value.questions);

const CHECKS: Record<Section, Check> = {
  answers: isEntry,
  choices: isEntry,
  hints: isCount,
  code: isDraft,
  slips: listOf(isText),
  repeats: isCount,
  mended: isCount,
  revealed: (value) => value === true,
  practice: isText,
  sittings: isSitting,
  marks: isCount,
  spareAnswers: listOf(isEntry),
  spareCode: listOf(isDraft),
};
const SECTIONS = Object.keys(CHECKS) as Section[];
const CHECKS_BY_VERSION = new Map<unknown, Partial<typeof CHECKS>>([
  [1, { answers: isEntry, choices: isEntry, hints: isCount }],
  [2, { ...CHECKS, repeats: undefined, revealed: undefined, mended: listOf(isText) }],
  [VERSION, CHECKS],
]);

type Pair = [string, unknown];
const pairs = (from: Changes, name: Section): Pair[] => [...(from[name] ?? [])];

function gather(entries: (name: Section) => Pair[]): Progress {
  return Object.fromEntries(SECTIONS.map((name) => [name, new Map(entries(name))])) as Progress;
}

export function empty(): Progress {
  return gather(() => []);
}

/** The changes that do what `first` and then `second` do. */
export function combine(first: Changes, second: Changes): Changes {
  return gather((name) => [...pairs(first, name), ...pairs(second, name)]);
}

export function overlay(base: Progress, changes: Changes): Progress {
  const all = combine(base, changes);
  return gather((name) => pairs(all, name).filter(([, value]) => value !== undefined));
}

/** The changes that remove all of `progress`. */
export function removal(progress: Progress): Changes {
  return gather((name) => pairs(progress, name).map(([key]) => [key, undefined]));
}

/** Version 1 knew only the latest verdict, so the slips are what still stands wrong. */
function addFirstSlips({ answers, choices, slips }: Progress): void {
  answers.forEach(({ verdict }, key) => verdict === "wrong" && slips.set(key, []));
  choices.forEach(({ verdict, text }, key) => verdict === "wrong" && slips.set(key, [text]));
}

/** Version 2 kept the known mistakes that had been mended, and did not count repeats. */
function countMended({ slips, mended }: Progress): void {
  for (const [key, names] of mended as Map<string, unknown> as Progress["slips"]) {
    mended.set(key, Number((slips.get(key) ?? []).every((name) => names.includes(name))));
  }
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parse(text: string): Parsed {
  const data = readJson(text);
  if (data === undefined) return { progress: empty(), fault: "not_json" };
  if (!isRecord(data) || data.format !== FORMAT) return { progress: empty(), fault: "foreign" };
  const { version } = data;
  if (isCount(version) && Number(version) > VERSION) return { progress: empty(), fault: "newer" };

  let sound = CHECKS_BY_VERSION.has(version);
  const progress = gather((name) => {
    const check = (CHECKS_BY_VERSION.get(version) ?? CHECKS)[name];
    if (!check) return [];
    const section = data[name];
    const all = isRecord(section) ? Object.entries(section) : [];
    const valid = all.filter(([, value]) => check(value));
    sound &&= isRecord(section) && valid.length === all.length;
    return valid;
  });
  if (version === 1) addFirstSlips(progress);
  if (version === 2) countMended(progress);
  return sound ? { progress } : { progress, fault: "damaged" };
}

/** Version 1 stored each cell's code apart from the progress. */
export function parseFirstEdit(text: string): Draft | undefined {
  const data = readJson(text);
  if (!isRecord(data) || data.version !== 1 || typeof data.code !== "string") return undefined;
  return { text: data.code };
}

export function serialise(progress: Progress): string {
  const sections = SECTIONS.map((name) => [name, Object.fromEntries(pairs(progress, name))]);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(sections) });
}
