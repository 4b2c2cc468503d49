// The address holds the summary. The history entry holds a visit's work through Back and reload,
// and local storage holds each model's last sheet for a later visit.
import { storageKey } from "../../page/site";
import { isModel, MODEL_NAMES } from "../calculate";
import { isEmpty, type Sheet } from "../sheet";
import type { ModelName } from "../types";

const VERSION = 1;
/** The reader's progress needs room in the same storage. */
const MOST_STORED = 1_000_000;

export interface Work {
  model: ModelName;
  /** A sheet is kept when the reader turns to another model. */
  sheets: Partial<Record<ModelName, Sheet>>;
  /** The folds that are open. */
  open?: string[];
}

export const only = (model: ModelName, sheet: Sheet): Work => ({
  model,
  sheets: { [model]: sheet },
});

/** `last` names the model used last, and `previous` holds what newer data took the place of. */
type Slot = ModelName | "last" | "previous";

const keyOf = (slot: Slot) => storageKey(`calculator:${slot}`);

function checked(saved: (Work & { version: number }) | null | undefined): Work | undefined {
  if (saved?.version !== VERSION || !isModel(saved.model) || !saved.sheets) return undefined;
  return { model: saved.model, sheets: saved.sheets, open: saved.open };
}

export const fromHistory = () => checked(history.state?.calculator);

export function toHistory(work: Work, query: string): void {
  try {
    const state = { calculator: { version: VERSION, ...work } };
    history.replaceState(state, "", `?${query}${location.hash}`);
  } catch {
    // A browser may refuse a very large state, or very frequent ones. The tool still works.
  }
}

export function fromStorage(slot: Slot): Work | undefined {
  try {
    return checked(JSON.parse(localStorage.getItem(keyOf(slot)) ?? "null"));
  } catch {
    return undefined;
  }
}

/** Gives false if it is not kept. */
export function toStorage(slot: Slot, work: Work | undefined): boolean {
  try {
    // An older sheet must not come back in place of one that could not be kept.
    localStorage.removeItem(keyOf(slot));
    if (!work) return true;
    if (Object.values(work.sheets).some(({ list }) => list && list.data.length > MOST_STORED))
      return false;
    localStorage.setItem(keyOf(slot), JSON.stringify({ version: VERSION, ...work }));
    return true;
  } catch {
    return false;
  }
}

export const storedSheet = (model: ModelName) => fromStorage(model)?.sheets[model];

export function storeSheet(model: ModelName, sheet: Sheet): boolean {
  toStorage("last", { model, sheets: {} });
  return toStorage(model, isEmpty(sheet) ? undefined : only(model, sheet));
}

export function clearStorage(): void {
  for (const slot of [...MODEL_NAMES, "last", "previous"] as const) toStorage(slot, undefined);
}
