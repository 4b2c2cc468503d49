import { toHtml } from "../chart/tree";
import { openExplorer, type Setup } from "../explorers/catalogue";
import { panelTree } from "../explorers/panel";
import { problemsOf } from "../explorers/state";

/** The panel in its starting state, exactly as the browser would draw it. */
export function startingPanel(name: string, setup: Setup): string {
  const { explorer, start } = openExplorer(name, setup);
  const state = { values: start, typed: {} };
  const problems = problemsOf(explorer, state);
  if (Object.keys(problems).length)
    throw new Error(`impossible start: ${JSON.stringify(problems)}`);
  return toHtml(panelTree(name, explorer, { state, problems, view: explorer.view(start) }));
}

// For the test that holds it against `bayesbook.stats`.
export { effectiveSampleSize } from "../maths/mcmc";
