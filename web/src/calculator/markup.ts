// Small pieces of markup that the form, the grid and the answer share.
import { type Child, h, type Tree } from "../chart/tree";
import type { Texts } from "./types";

export const button = (action: string, label: string, isShown = true) =>
  h("button", { type: "button", "data-action": action, hidden: !isShown }, label);

/** A button for each label, whose `value` is that label's key or place. */
export const buttons = (action: string, labels: Texts | string[]) =>
  Object.entries(labels).map(([value, label]) =>
    h("button", { type: "button", "data-action": action, value }, label),
  );

export const labelled = (text: string, control: Tree, attributes = {}) =>
  h("label", attributes, h("span", {}, text), control);

/** A fold for what few readers need. */
export const aside = (title: string, attributes: object, ...children: Child[]) =>
  h("details", { class: "fold aside", ...attributes }, h("summary", {}, title), ...children);

const SUFFIXED = /([^\s\u0980-\u09e5]{1,24}-[\u0980-\u09e5]+[।,]?)/;

/** Keeps an ending such as -এর on the line of its number or word, as the build does for pages. */
export const prose = (text: string | false | undefined): Child[] =>
  (text || "")
    .split(SUFFIXED)
    .map((part, i) => (i % 2 ? h("span", { class: "joined" }, part) : part));

/** It keeps its place when it is empty, so that the boxes after it keep the focus. */
export const line = (text: string | false | undefined, classes?: string) =>
  h("p", { class: classes, hidden: !text }, ...prose(text));

export const optionsOf = (labels: Texts | string[]) =>
  Object.entries(labels).map(([value, label]) => h("option", { value }, label));

/** The page copies `data-chosen` to its value. Until something is chosen, it reads `prompt`. */
export function select(
  name: string,
  options: Texts | string[],
  chosen: string | undefined,
  attributes: Record<string, string> = {},
  prompt = "",
): Tree {
  return h(
    "select",
    { name, "data-chosen": chosen ?? "", ...attributes },
    chosen === undefined && h("option", { value: "", disabled: true }, prompt),
    ...optionsOf(options),
  );
}
