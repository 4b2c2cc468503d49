// A list that grows as it is filled, as of categories. Row 2 of `count` is the field `count2`.
import { range } from "d3-array";
import type { Texts, Values } from "../types";
import { Refusal, words } from "../words";
import { type Field, type Limits, optional } from "./fields";

export const MOST_ROWS = 12;
const ROWS = range(1, MOST_ROWS + 1);

export interface Column {
  name: string;
  /** Absent for the first column, which names the row. */
  limits?: Limits;
  example?: (string | number)[];
  /** What a blank stands for. Such a column does not put a row in use. */
  fallback?: number;
}

export const fieldOf = ({ name, limits, example }: Column, row: number): Field =>
  optional(name + row, limits, example?.[row - 1]);

export const rowFields = (columns: Column[]) =>
  ROWS.flatMap((row) => columns.map((column) => fieldOf(column, row)));

export const rowsInUse = (columns: Column[], shown: Texts) =>
  ROWS.filter((row) =>
    columns.some(({ name, fallback }) => fallback === undefined && shown[name + row]?.trim()),
  );

/** The boxes of each column of numbers that still holds the example's, and nothing else. */
export const exampleBoxes = (columns: Column[], shown: Texts): string[] =>
  columns.flatMap(({ name, limits, example }) => {
    const isExample = ROWS.every((row) => shown[name + row] === String(example?.[row - 1] ?? ""));
    return limits && example && isExample ? example.map((_, i) => name + (i + 1)) : [];
  });

/** Refuses a column with a gap in it. */
export function columnOf(name: string, rows: number[], values: Values): number[] {
  const gap = rows.find((row) => Number.isNaN(values[name + row]));
  if (gap) throw new Refusal(words.problems.blank, name + gap);
  return rows.map((row) => values[name + row]!);
}

/** Undefined if the whole column is blank. */
export const optionalColumnOf = (name: string, rows: number[], values: Values) =>
  rows.every((row) => Number.isNaN(values[name + row])) ? undefined : columnOf(name, rows, values);
