// What the reader has entered for one model.
import type { Choices } from "./paste/reading";
import type { Texts } from "./types";

export const MOST_CHARACTERS = 5_000_000;

export interface Sheet {
  /** Only the boxes that the reader or a link has set. */
  texts: Texts;
  /** Pasted text. It is set aside, and not lost, when the reader types over its summary. */
  list?: { data: string; inUse: boolean; choices?: Choices };
}

export const listOf = (data?: string | null) => (data ? { data, inUse: true } : undefined);

/** The boxes that name the data's groups or categories, or pick among them. */
const OF_THE_DATA = /^(name\d*|success|first|second|prior\d+)$/;

/** Mending one line of a table by hand leaves it the same table. */
function isMended(before: string, after: string): boolean {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const changed = old.flatMap((line, i) => (line === now[i] ? [] : [line, now[i] ?? ""]));
  // A line that turns blank is no row, and so renumbers those after it.
  const keepsRows = old.length === now.length && changed.every((line) => /[^\s,;|]/.test(line));
  return old.length > 2 && keepsRows && old[0] === now[0] && changed.length <= 2;
}

/** New data inherit neither the choices nor the names of the old. */
export function withData({ texts, list }: Sheet, data: string, isTyped = false): Sheet {
  if (isTyped && list && isMended(list.data, data)) {
    // What was said of a row may not hold once it is mended, so that is asked again.
    const lasting = Object.entries(list.choices ?? {}).filter(
      ([name, value]) => !(name.startsWith("row") && value === "in"),
    );
    return { texts, list: { data, inUse: true, choices: Object.fromEntries(lasting) } };
  }
  const unnamed = Object.entries(texts).filter(([name]) => !OF_THE_DATA.test(name));
  return { texts: Object.fromEntries(unnamed), list: listOf(data) };
}

export const dataInUse = ({ list }: Sheet) => (list?.inUse && list.data.trim() ? list : undefined);

export const isEmpty = ({ texts, list }: Sheet) => !list && Object.keys(texts).length === 0;
