// Pieces that every report is put together from.
import { sum } from "d3-array";
import { fill } from "../../text/html";
import { clipped } from "../inputs/names";
import type { Inputs } from "../models/model";
import type { Cell, Section, Texts } from "../types";
import { words } from "../words";

export const output = (name: string, text: string): Cell => ({ output: name, text });

type Absent = false | undefined;

export const present = <T>(...items: (T | Absent | "")[]) => items.filter(Boolean) as T[];
export const sentences = (...each: (string | Absent)[]) => present(...each).join(" ");

/** What a conclusion says of its data: their subject, then `seen`, then what was left out. */
export function aboutData({ model, shown, samples = [] }: Inputs, seen: string): string {
  const name = clipped(shown.name);
  // A row that lacks half of its pair is missing from both lists.
  const count = sum(model === "paired" ? samples.slice(0, 1) : samples, (each) => each.missing);
  const { variable, missing } = words.conclusion;
  return sentences(name && fill(variable, { name }), seen, count > 0 && fill(missing, { count }));
}

/** The read-outs of these sections, by name. */
export function readoutsIn(blocks: Section): Texts {
  const cells = blocks.flatMap((block) => (typeof block === "string" ? [] : block.rows.flat()));
  return Object.fromEntries(
    cells.flatMap((cell) => (typeof cell === "string" ? [] : [[cell.output, cell.text]])),
  );
}
