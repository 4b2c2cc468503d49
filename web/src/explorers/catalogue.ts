import type { Explorer, Values } from "./model";
import { coverage } from "./topics/coverage";
import { interval } from "./topics/interval";
import { metropolis } from "./topics/metropolis";
import { normal } from "./topics/normal";
import { predictive } from "./topics/predictive";
import { sequential } from "./topics/sequential";
import { sketch } from "./topics/sketch";
import { update } from "./topics/update";

/** What the build hands over from the worked examples: see `sphinxext/explorers.py`. */
export interface Setup {
  start: Values;
  /** Data that the reader cannot change. */
  given?: unknown;
}

const TOPICS: Record<string, (given: never) => unknown> = {
  sketch,
  update,
  normal,
  coverage,
  predictive,
  metropolis,
  interval,
  sequential,
};

export function openExplorer(name: string, setup: Setup): { explorer: Explorer; start: Values } {
  const explorer = TOPICS[name]!(setup.given as never) as Explorer;
  return { explorer, start: { ...explorer.defaults, ...setup.start } as Values };
}
