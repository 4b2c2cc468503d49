// Turns the cells of one column into numbers. Each list runs beside the kept rows, NaN for a gap.
import { median } from "d3-array";
import { fill } from "../../text/html";
import { isBlank, isMissing, levelOf, meaningOf, nameIn, quantityIn, yesOrNo } from "./cells";
import { columnName } from "./columns";
import { tameRange } from "./suspect-rows";
import { mapInSlices } from "../../page/long-tasks";
import { type Reading, words } from "./reading";
import { MOST_LEVELS } from "./column-roles";

type Kind = Reading["shape"]["kind"];
type Fault = "not_number" | "unit" | "negative" | "fraction" | "percent" | "bound";

const at = (row: number, cell: string, reading: Reading) =>
  fill(words.cells.at, { row: reading.numberOf(row), cell: nameIn(cell) });

/** `isUnfinished` marks waits such as 1500+. Only the values of `times` may be so. */
export async function numbersIn(column: number, kind: Kind, unit: string, reading: Reading) {
  const isValue = reading.uses[column] === "value";
  const isUnfinished: boolean[] = [];
  const faults = new Map<string, { fault: Fault; row: number }>();
  const faultIn = (found: ReturnType<typeof quantityIn>): Fault | undefined => {
    if (!found) return "not_number";
    if (found.unit !== unit) return "unit";
    if (found.bound && !(isValue && kind === "times" && found.bound === "above")) return "bound";
    if (kind !== "measures" && found.value < 0) return "negative";
    if (kind === "counts" && unit === "%") return "percent";
    return kind === "counts" && !Number.isInteger(found.value) ? "fraction" : undefined;
  };
  const numbers = await mapInSlices(reading.kept, (row) => {
    const cell = reading.cell(row, column);
    const found = quantityIn(cell, reading.comma);
    const fault = faultIn(found);
    isUnfinished.push(!!found?.bound);
    if (fault && !isMissing(cell) && !faults.has(cell)) faults.set(cell, { fault, row });
    return fault ? NaN : found!.value;
  });

  const { out, all_out, unreadable } = words.cells;
  const all = `unreadable${column}`;
  const isAllOut = reading.choices[all] === "out";
  if (isAllOut) {
    const label = fill(unreadable, { name: columnName(reading, column) });
    reading.decide(all, { label, options: { out } }, "out");
  }
  for (const [cell, { fault, row }] of faults) {
    const text = `${at(row, cell, reading)} ${words.cells[fault]}`;
    // Leaving these out would bias the answer, or hide that the model is the wrong one.
    if (["bound", "fraction", "percent"].includes(fault)) reading.ask(text, [], [row]);
    else if (!isAllOut) {
      const setting = { label: `“${nameIn(cell)}”`, options: { out } };
      const isOpen =
        !reading.question && !reading.decide(`${all}:${cell}`, setting, { text, rows: [row] });
      if (isOpen && faults.size > 1)
        reading.question!.answers.push({ label: all_out, choices: { [all]: "out" } });
    }
    if (reading.question) break;
  }
  return { numbers, isUnfinished };
}

/** Asks about wild values among these places of `numbers`, and blanks them if the reader says so. */
export function settleWild(
  numbers: number[],
  places: number[],
  column: number,
  reading: Reading,
): void {
  const given = places.map((place) => numbers[place]!).filter((each) => !Number.isNaN(each));
  // Among zeros, a count of 20 is a misfit for the model to report, and no slip.
  const grain = given.every(Number.isInteger) ? 3 : 0;
  // Waits spread about as widely as they are long.
  const spread = reading.shape.kind === "times" ? (median(given) ?? 0) : 0;
  const [least, most] = tameRange(given, Math.max(grain, spread));
  const wild = places.filter((place) => numbers[place]! < least || numbers[place]! > most);
  if (wild.length === 0 || (least === 0 && most === 0 && !grain)) return;
  const rows = wild.map((place) => reading.kept[place]!);
  const cells = [...new Set(rows.map((row) => reading.cell(row, column)))];
  const label = `“${nameIn(cells.slice(0, 20).join(", "))}”`;
  const text = `${at(rows[0]!, cells.slice(0, 20).join(", "), reading)} ${fill(words.cells.wild, { least, most })}`;
  const options = { out: words.cells.out, in: words.cells.in };
  if (reading.decide(`wild${column}:${cells[0]}`, { label, options }, { text, rows }) === "out") {
    for (const place of wild) numbers[place] = NaN;
  }
}

export interface Level {
  key: string;
  /** As it was first written, and where. */
  name: string;
  row: number;
}

/** The different answers in these columns, in order, and each cell as a place among them. */
export async function levelsIn(columns: number[], reading: Reading) {
  const levels: Level[] = [];
  const known = new Map<string, number>();
  const lists: number[][] = [];
  for (const column of columns) {
    const placeOf = (row: number) => {
      const cell = reading.cell(row, column);
      if (isBlank(cell) || levels.length > MOST_LEVELS) return NaN;
      if (!known.has(cell)) {
        const key = levelOf(cell);
        const name = meaningOf(key, reading.headings[column]!) ?? nameIn(cell);
        const place = levels.findIndex((level) => level.key === key);
        known.set(cell, place < 0 ? levels.push({ key, name, row }) - 1 : place);
      }
      return known.get(cell)!;
    };
    lists.push(await mapInSlices(reading.kept, placeOf));
    if (levels.length > MOST_LEVELS) {
      reading.ask(
        fill(words.levels.too_many, { name: columnName(reading, column), most: MOST_LEVELS }),
      );
    }
  }
  return { levels, lists };
}

/** For each level, 1 for a success, 0 for a failure, or NaN to leave it out. */
export function outcomesOf(levels: Level[], reading: Reading): number[] {
  const said = words.levels;
  const usual = levels.map(({ key }) => yesOrNo(key));
  // 1 beside 2 is a code, and "n" beside "p" need not mean no.
  const isPlain = usual.every(Boolean) || (usual.includes("yes") && usual.includes("no"));
  if (levels.length === 2 && !(isPlain && usual[0] === usual[1])) {
    const options = Object.fromEntries(levels.map(({ key, name }) => [key, name]));
    const fallback = isPlain ? levels[usual.indexOf("yes")]!.key : { text: said.which };
    const success = reading.decide("success", { label: said.success, options }, fallback);
    return levels.map(({ key }) => Number(key === success));
  }
  const areCodes = levels.length > 2 && levels.every(({ key }) => /^\d$/.test(key));
  return levels.map(({ key, name, row }, i) => {
    const setting = { label: `“${name}”`, options: said.outcomes };
    const question = { text: fill(said.outcome, { level: name }), rows: [row] };
    const fallback = (isPlain && !areCodes && usual[i]) || question;
    const outcome = reading.decide(`outcome:${key}`, setting, fallback);
    return outcome === "out" ? NaN : Number(outcome === "yes");
  });
}

/** For each level, its group from 0, or NaN to leave it out. */
export function groupsOf(levels: Level[], reading: Reading): number[] {
  if (levels.length <= 2) return [0, 1];
  return levels.map(({ key, name, row }) => {
    const text = fill(words.levels.group, { count: levels.length, level: name });
    const setting = { label: `“${name}”`, options: words.levels.groups };
    return Number(reading.decide(`group:${key}`, setting, { text, rows: [row] })) - 1;
  });
}
