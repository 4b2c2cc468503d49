import { sum } from "d3-array";
import { chartTree } from "../chart/draw";
import { heightOf, WIDTH } from "../chart/frame";
import { h, type Tree } from "../chart/tree";
import type { Chart } from "../chart/types";
import { buttonRow, choiceControl, numberControl } from "./controls";
import type { Explorer, Problems, View } from "./model";
import { readoutsTree } from "./readouts";
import { hasSlider, type State } from "./state";
import { words } from "./words";

export interface Scene {
  state: State;
  problems: Problems;
  /** While there are problems this is the last good view, which lends only its shape. */
  view: View;
  /** A link that was just made, with a word about it. */
  notice?: { text: string; link: string };
  /** An earlier view's note, which stays while the reader drags. */
  heldNote?: string;
  canUndo?: boolean;
  enlarged?: boolean;
}

export const idOf = (name: string) => `explorer-${name}`;

/** The chart's axes and legend with nothing drawn, so that the controls below stay put. */
const emptied = (chart: Chart): Chart => ({
  ...chart,
  alt: words.blocked,
  remark: chart.remark && " ",
  marks: chart.marks.map((mark) => ({ ...mark, x: [], text: "" })),
});

function footer(blocked: boolean, { notice, canUndo, enlarged }: Scene): Tree {
  const tools = [
    { name: "undo", label: words.undo, disabled: !canUndo },
    { name: "reset", label: words.reset },
    { name: "share", label: words.share, disabled: blocked },
    { name: "enlarge", label: enlarged ? words.shrink : words.enlarge },
  ];
  return h(
    "div",
    { class: "explorer-footer needs-js" },
    buttonRow(tools),
    notice && h("p", {}, notice.text),
    notice &&
      h("input", { type: "url", readonly: true, value: notice.link, "aria-label": words.link }),
  );
}

/** An explorer's whole panel. The build writes out the first one; the browser patches in the rest. */
export function panelTree(name: string, explorer: Explorer, scene: Scene): Tree {
  const { state, problems, view } = scene;
  const blocked = Object.keys(problems).length > 0;
  const fields = explorer.fields(state.values);
  const actions = (explorer.actions?.(state.values) ?? []).map((action) => ({
    ...action,
    disabled: blocked || action.disabled,
  }));
  const sliders = (folded: boolean) =>
    fields
      .filter(hasSlider)
      .filter((field) => !!field.folded === folded)
      .map((field) => numberControl(idOf(name), field, state, problems[field.name]));
  const { drag } = explorer;
  const tallness = sum(view.pictures, heightOf) / WIDTH;
  const picture = (chart: Chart, i: number) =>
    h(
      "div",
      i < (drag?.pictures ?? 0)
        ? { class: drag?.pad && "explorer-pad", "data-drag": !blocked && i }
        : {},
      chartTree(blocked ? emptied(chart) : chart),
    );

  return h(
    "div",
    { class: "explorer-panel" },
    h(
      "div",
      { class: "explorer-top" },
      ...fields.map((field) => "options" in field && choiceControl(field, state.values)),
      h("p", { class: "explorer-hint needs-js" }, view.hint),
      buttonRow(actions.filter((action) => action.preset)),
    ),
    h(
      "div",
      { class: "explorer-pictures", style: `--tallness:${tallness.toFixed(2)}` },
      ...view.pictures.map(picture),
      view.caption && h("p", { class: "explorer-caption" }, blocked ? "—" : view.caption),
      blocked && h("p", { class: "explorer-blocked" }, words.blocked),
    ),
    h(
      "div",
      { class: "explorer-controls" },
      readoutsTree(view.readings, blocked),
      ...sliders(false),
      buttonRow(actions.filter((action) => !action.preset)),
      h("p", { class: "explorer-note" }, !blocked && (scene.heldNote ?? view.note)),
      explorer.fold &&
        h("details", { class: "needs-js" }, h("summary", {}, explorer.fold), ...sliders(true)),
    ),
    footer(blocked, scene),
  );
}
