// The boxes as the query of a link. It carries the summary, and not the raw values.
import { isModel, readBoxes } from "../calculate";
import { listOf, type Sheet } from "../sheet";
import type { ModelName, Outcome, Sample, Texts } from "../types";
import { words } from "../words";
import { fieldsOf } from "./form";
import { sumOver } from "./samples";

const VERSION = "1";

const MOST_VALUES = 200;

/** `formula` has no summary, so a link that the reader asks for holds its values, if they are few. */
export function valuesToShare(model: ModelName, samples?: Sample[]): string | undefined {
  if (model !== "formula" || !samples) return undefined;
  const { values, frequencies } = samples[0]!;
  if (sumOver(samples[0]!, () => 1) > MOST_VALUES) return undefined;
  return values
    .map((value, i) => `${value}\n`.repeat(frequencies?.[i] ?? 1))
    .join("")
    .trim();
}

export function writeLink({ model, shown, values, report }: Outcome, data?: string): string {
  const { plain, rows, ...others } = fieldsOf(model, shown);
  // Without an answer the texts go as they are: 90 beside 8% must not arrive as 90 beside 0.08.
  const written = (name: string) =>
    report && Number.isFinite(values[name]) ? String(values[name]) : shown[name]!;
  const pairs = [...rows, ...Object.values(others).flat(), ...plain]
    .filter(({ name, start }) => start || shown[name])
    .map(({ name }) => [name, written(name)]);
  if (data) pairs.push(["data", data]);
  // The version comes first and `end` last, so that a link that was cut short can be told.
  return String(new URLSearchParams([["v", VERSION], ["model", model], ...pairs, ["end", "1"]]));
}

/** A link written by hand needs only `model`. A damaged one gives that model's starting state. */
export function readLink(search: string): Sheet & { model: ModelName; damage?: string } {
  const query = new URLSearchParams(search);
  const model = query.get("model") ?? "proportion";
  const texts: Texts = {};
  if (!isModel(model)) return { model: "proportion", texts, damage: words.damaged.cut };
  if (query.has("v") && (query.get("v") !== VERSION || !query.has("end"))) {
    return { model, texts, damage: words.damaged.cut };
  }
  if (model === "rate" && query.has("n") && !query.has("exposure")) {
    query.set("exposure", query.get("n")!);
  }
  for (const { name } of Object.values(fieldsOf(model)).flat()) {
    if (query.has(name)) texts[name] = query.get(name)!;
  }
  const hasProblems = Object.keys(readBoxes(model, texts).problems).length > 0;
  const list = model === "formula" ? listOf(query.get("data")) : undefined;
  return { model, texts, list, damage: hasProblems ? words.damaged.values : undefined };
}
