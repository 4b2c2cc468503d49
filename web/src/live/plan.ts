import { readNames } from "./names";
import type { Part } from "./runtime";

export interface Plan {
  /** The cells to run, in page order, ending with the one asked for. */
  cells: number[];
  parts: Part[];
}

/**
 * Every run starts from an empty namespace and replays what the cell depends on, so the order in
 * which a reader presses buttons cannot change a result.
 */
export function planRun(codes: string[], target: number): Plan {
  const names = codes.slice(0, target + 1).map(readNames);
  const lastToSet = (name: string, before: number) =>
    names.reduce((last, cell, at) => (at < before && cell.sets.has(name) ? at : last), -1);
  const needed = new Set([target]);
  for (const cell of needed) {
    for (const name of names[cell]?.reads ?? []) {
      // A function may use a name that only a later cell sets.
      const source = lastToSet(name, cell) < 0 ? lastToSet(name, target) : lastToSet(name, cell);
      if (source < 0) continue;
      needed.add(source);
      if (!names[source]?.generators.has(name)) continue;
      // Each draw moves a generator on, so all earlier draws must be made again.
      for (let at = source + 1; at < cell; at += 1) if (names[at]?.reads.has(name)) needed.add(at);
    }
  }
  const cells = [...needed].sort((a, b) => a - b);
  const imports = (name: string) => cells.some((cell) => names[cell]?.imports.has(name));
  const heavy = (["scipy", "matplotlib"] as const).filter(imports);
  const numpy = heavy.length || imports("numpy") ? (["numpy"] as const) : [];
  return { cells, parts: ["core", ...numpy, ...heavy] };
}
