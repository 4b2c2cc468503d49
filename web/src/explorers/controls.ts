import { bisectCenter } from "d3-array";
import { h, type Tree } from "../chart/tree";
import { fill } from "../text/html";
import type { Action, ChoiceField, NumberField, Values } from "./model";
import type { State } from "./state";
import { words } from "./words";

/** Holds a hidden control's place, so that its neighbours keep their elements and their focus. */
const ABSENT = h("div", { hidden: true });

export function numberControl(
  explorerId: string,
  field: NumberField & { stops: number[] },
  { values, typed }: State,
  problem: string | undefined,
): Tree {
  if (field.hidden) return ABSENT;
  const { name, label = name, stops } = field;
  const id = `${explorerId}-${name}`;
  const value = values[name] as number;
  const text = typed[name] ?? String(value);
  return h(
    "div",
    { class: `explorer-field tone-${field.tone ?? "accent"}` },
    h("label", { for: id }, label),
    h("input", {
      type: "range",
      class: "needs-js",
      "data-slider": name,
      max: stops.length - 1,
      value: bisectCenter(stops, value),
      autocomplete: "off",
      "aria-label": fill(words.slider, { label }),
      "aria-valuetext": value,
    }),
    h("input", {
      type: "text",
      class: "needs-js",
      id,
      name,
      value: text,
      // A phone's number pad may have no minus sign.
      inputmode: field.min >= 0 && (field.whole ? "numeric" : "decimal"),
      autocomplete: "off",
      "aria-invalid": problem && "true",
      "aria-describedby": problem && `${id}-problem`,
    }),
    h("span", { class: "explorer-still" }, text),
    problem && h("p", { class: "explorer-problem", id: `${id}-problem` }, problem),
  );
}

export function choiceControl({ name, label, options, hidden }: ChoiceField, values: Values): Tree {
  if (hidden) return ABSENT;
  const option = ([value, text]: [string, string]) => {
    const checked = values[name] === value;
    const input = h("input", {
      type: "radio",
      class: "needs-js",
      name,
      value,
      checked,
      autocomplete: "off",
    });
    return h("label", { class: checked ? "chosen" : "needs-js" }, input, text);
  };
  return h(
    "div",
    { class: "explorer-choice", role: "radiogroup", "aria-label": label },
    ...Object.entries(options).map(option),
  );
}

type Button = Pick<Action<Values>, "name" | "label" | "primary" | "steady" | "disabled">;

export function buttonRow(buttons: Button[]): Tree | false {
  // A button that is `disabled` would drop the keyboard's focus.
  const button = ({ name, label, primary, steady, disabled }: Button) =>
    h(
      "button",
      {
        type: "button",
        "data-action": name,
        class: [primary && "primary", steady && "steady"].filter(Boolean).join(" ") || false,
        "aria-disabled": disabled && "true",
      },
      label,
    );
  return (
    buttons.length > 0 && h("div", { class: "explorer-buttons needs-js" }, ...buttons.map(button))
  );
}
