import { storageKey } from "../page/site";

// A key for each cell, so that two tabs never overwrite each other's other cells.
const VERSION = 1;
const key = (cell: string) => storageKey(`code:${cell}`);

export function savedEdit(cell: string): string | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(key(cell)) ?? "{}");
    return saved.version === VERSION && typeof saved.code === "string" ? saved.code : undefined;
  } catch {
    return undefined;
  }
}

/** Stores the code, or forgets the edit if there is none. Says whether storage allowed it. */
export function saveEdit(cell: string, code: string | undefined): boolean {
  try {
    if (code === undefined) localStorage.removeItem(key(cell));
    else localStorage.setItem(key(cell), JSON.stringify({ version: VERSION, code }));
    return true;
  } catch {
    return false;
  }
}
