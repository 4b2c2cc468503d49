// The scripts in `parts/`, each fetched when it is first needed. web/build-calculator.js makes them.
import { bundleUrl, loadScript } from "../../page/site";
import type { Model, Reporters } from "../models/model";

export interface Scripts extends Record<NonNullable<Model["part"]>, { reporters: Reporters }> {
  lists: typeof import("../parts/lists");
  numbers: object;
  explain: typeof import("../parts/explain");
  formula: typeof import("../parts/formula");
  xlsx: typeof import("../paste/workbook");
}

type Definition = (module: { exports: object }, require: (path: string) => object) => void;

declare global {
  /** The modules of this script that the others use, by path. */
  var calculatorModules: Record<string, object>;
  /** What each script leaves, by its name. */
  var calculatorParts: Record<string, Definition>;
}

self.calculatorParts = {};
/** The scripts that have come. */
export const loaded: Partial<Scripts> = {};
const requests = new Map<string, Promise<unknown>>();

export function addStyles(styles: string): void {
  document.head.appendChild(document.createElement("style")).textContent = styles;
}

function run(name: string): object {
  const module: { exports: { styles?: string } } = { exports: {} };
  // A copy, because a module's exports are getters, which cost a call at every use.
  calculatorParts[name]!(module, (path) => ({ ...calculatorModules[path] }));
  if (module.exports.styles) addStyles(module.exports.styles);
  return module.exports;
}

/** Gives undefined if it cannot be fetched. The next call then tries again. */
export function script<Name extends keyof Scripts>(name: Name): Promise<Scripts[Name] | undefined> {
  const request =
    requests.get(name) ??
    loadScript(bundleUrl(`calculator-${name}`))
      .then(() => (loaded[name] = run(name) as Scripts[Name]))
      .catch(() => void requests.delete(name));
  requests.set(name, request);
  return request as Promise<Scripts[Name] | undefined>;
}
