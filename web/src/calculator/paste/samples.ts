// Gathers the columns in use into one sample for each group, and says what was read.
import { extent, range, sum } from "d3-array";
import { bengaliDigits } from "../../text/digits";
import { fill } from "../../text/html";
import type { Sample } from "../types";
import { nameIn } from "./cells";
import { type Column, columnName } from "./columns";
import { doubtSum } from "./suspect-rows";
import { giveWay } from "../../page/long-tasks";
import { type Reading, words } from "./reading";
import { groupsOf, type Level, levelsIn, numbersIn, outcomesOf, settleWild } from "./values";

/** Where one group's data lie: some places among the kept rows, and the columns to read there. */
interface Source {
  name?: string;
  variable?: string;
  places: number[];
  value?: number;
  frequency?: number;
  exposure?: number;
}

const namesOf = (levels: Level[], codes: number[], code: number) =>
  levels
    .filter((_, i) => codes[i] === code)
    .map(({ name }) => name)
    .join("/");

/** Fills `cells` for the columns of values in words, and gives the labels that they stand for. */
async function readWords(cells: number[][], reading: Reading): Promise<string[]> {
  const columns = reading.columnsFor("value");
  if (columns.length === 0) return reading.kept.map((_, i) => bengaliDigits(i + 1));
  const { levels, lists } = await levelsIn(columns, reading);
  if (reading.question) return [];
  const isYesNo = reading.shape.kind === "yes_no";
  const areNumbers = levels.every(({ key }) => Number.isFinite(Number(key)));
  const ordered = areNumbers ? [...levels].sort((a, b) => Number(a.key) - Number(b.key)) : levels;
  const codes = isYesNo ? outcomesOf(levels, reading) : levels.map((each) => ordered.indexOf(each));
  columns.forEach((column, i) => (cells[column] = lists[i]!.map((place) => codes[place] ?? NaN)));
  return isYesNo
    ? [0, 1].map((code) => namesOf(levels, codes, code))
    : ordered.map(({ name }) => name);
}

async function sourcesOf(reading: Reading): Promise<Source[]> {
  const values = reading.columnsFor("value");
  const frequencies = reading.columnsFor("frequency");
  const exposures = reading.columnsFor("exposure");
  const [group] = reading.columnsFor("group");
  const places = range(reading.kept.length);
  const source = (i: number): Source => {
    const named = frequencies.length > Math.max(1, values.length) ? frequencies[i] : values[i];
    return {
      name: nameIn(reading.headings[named!] ?? "") || undefined,
      places,
      value: values[i] ?? values[0],
      frequency: frequencies[i] ?? frequencies[0],
      exposure: exposures[i] ?? exposures[0],
    };
  };
  if (group === undefined) return range(Math.max(values.length, frequencies.length)).map(source);

  const { levels, lists } = await levelsIn([group], reading);
  const groups = reading.question ? [] : groupsOf(levels, reading);
  reading.skipped[group] = new Set(reading.kept.filter((_, i) => !(groups[lists[0]![i]!]! >= 0)));
  return [0, 1].map((each) => {
    const name = namesOf(levels, groups, each);
    return {
      ...source(0),
      variable: source(0).name,
      // A bare code would read as a quantity in a sentence.
      name: /^[\d০-৯]+$/.test(name)
        ? nameIn(`${reading.headings[group] || words.uses.group} ${name}`)
        : name,
      places: places.filter((place) => groups[lists[0]![place]!] === each),
    };
  });
}

/** Several columns as one list. */
function joined(samples: Sample[]): Sample {
  const all = <T>(list: (sample: Sample) => T[] | undefined) =>
    list(samples[0]!) && samples.flatMap((each) => list(each)!);
  return {
    labels: samples[0]!.labels,
    missing: sum(samples, (each) => each.missing),
    values: all((each) => each.values)!,
    frequencies: all((each) => each.frequencies),
    exposures: all((each) => each.exposures),
    unfinished: all((each) => each.unfinished),
  };
}

function describe(sample: Sample, name: string, { shape }: Reading): string {
  const { values, labels, frequencies, unfinished, missing } = sample;
  const { account } = words;
  const count = (counts: (i: number) => unknown) =>
    sum(values, (_, i) => (counts(i) ? (frequencies?.[i] ?? 1) : 0));
  const [least, most] = extent(values) as [number, number];
  const open = count((i) => unfinished?.[i]);
  const parts = [
    fill(account.count, { n: count(() => true) }),
    shape.kind === "yes_no" &&
      fill(account.tally, { k: count((i) => values[i]), word: labels![1] || account.yes }),
    !labels && fill(account.range, { least, most }),
    open && fill(account.unfinished, { count: open }),
    missing && fill(account.missing, { count: missing }),
  ];
  return `${name ? `${name}: ` : ""}${parts.filter(Boolean).join(", ")}।`;
}

export async function findSamples(columns: Column[], reading: Reading): Promise<void> {
  const { shape, kept, uses, takesWords } = reading;
  const cells: number[][] = [];
  const unfinished: boolean[][] = [];
  const kinds = {
    value: !takesWords && shape.kind,
    frequency: "counts",
    exposure: "times",
  } as const;
  for (const { index, unit = "" } of columns) {
    const use = uses[index]!;
    const kind = use !== "group" && use !== "ignore" && kinds[use];
    if (!kind) continue;
    // Two groups must share their unit.
    const shared = columns[uses.indexOf(use)]!.unit ?? unit;
    const read = await numbersIn(index, kind, shared, reading);
    if (reading.question) return;
    cells[index] = read.numbers;
    unfinished[index] = read.isUnfinished;
  }
  const added = reading.columnsFor(
    takesWords || uses.includes("frequency") ? "frequency" : "value",
  );
  const lists = added.map((column) => cells[column]!);
  doubtSum(lists, reading);
  await giveWay();
  const labels = takesWords ? await readWords(cells, reading) : undefined;
  const sources = await sourcesOf(reading);
  for (const { value, places } of takesWords ? [] : sources) {
    await giveWay();
    if (!reading.question) settleWild(cells[value!]!, places, value!, reading);
  }
  if (reading.question) return;
  await giveWay();
  cells.forEach((list, column) => {
    reading.skipped[column] = new Set(kept.filter((_, place) => Number.isNaN(list[place])));
  });

  let samples: Sample[] = [];
  for (const source of sources) {
    await giveWay();
    const needed = (shape.paired ? sources : [source])
      .flatMap(({ value, frequency, exposure }) => [value, frequency, exposure])
      .filter((column) => column !== undefined);
    const whole = source.places.filter((place) =>
      needed.every((column) => !Number.isNaN(cells[column]![place])),
    );
    const pick = <T>(lists: T[][], column?: number) =>
      column === undefined ? undefined : whole.map((place) => lists[column]![place]!);
    // The shorter of two lists has no gaps at its end, and nor is a blank total a gap.
    const isList = sources.length > 1 && !shape.paired && !uses.includes("group");
    const last = whole[whole.length - 1]!;
    const end = isList ? last : Math.max(last, kept.length - (reading.endsInSummary ? 2 : 1));
    samples.push({
      name: source.name,
      variable: source.variable,
      values: pick(cells, source.value) ?? whole,
      labels,
      frequencies: pick(cells, source.frequency),
      exposures: pick(cells, source.exposure),
      unfinished: shape.kind === "times" ? pick(unfinished, source.value) : undefined,
      missing: source.places.filter((place) => place <= end).length - whole.length,
    });
  }
  if (shape.samples === 1 && samples.length > 1) samples = [joined(samples)];
  if (samples.some(({ values }) => values.length === 0)) {
    return reading.ask(samples.length > 1 ? words.empty_group : words.nothing);
  }
  await giveWay();
  reading.account = samples.map((sample, i) => {
    const name = sample.name ?? (samples.length > 1 ? columnName(reading, sources[i]!.value!) : "");
    return describe(sample, name, reading);
  });
  if (reading.choices.swap) [samples, reading.account].forEach((list) => list.reverse());
  const out = reading.rows.length - kept.length - Number(reading.headingRow !== undefined);
  if (out) reading.account.push(fill(words.account.out, { count: out }));
  reading.samples = samples;
}
