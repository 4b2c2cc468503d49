// A model's fields as labelled boxes.
import { range } from "d3-array";
import { fill } from "../../text/html";
import { models } from "../models/index";
import type { Box, Form, ModelName, Texts } from "../types";
import { words, wordsOf } from "../words";
import { type Field, limits, optional, required } from "./fields";
import { clipped, groupNames, unnamedRow } from "./names";
import { fieldOf, MOST_ROWS, rowFields, rowsInUse } from "./rows";

/** Every field of a model, in the groups that a `Form` has. */
export function fieldsOf(name: ModelName, shown: Texts = {}): Record<keyof Form, Field[]> {
  const model = models[name];
  const { plain } = model;
  return {
    data: model.data ?? [],
    rows: rowFields(model.columns ?? []),
    names: (model.names ?? []).map((name) => optional(name)),
    plain: plain ? [optional("guess", plain.guess), optional("worth", limits.positive)] : [],
    prior: model.prior ?? [],
    groupPriors: model.groupPriors ?? [],
    asked: [required("level", limits.level, 0.95), ...model.asked(shown)],
    future: model.future ?? [],
  };
}

export function formOf(name: ModelName, shown: Texts): Form {
  const fields = fieldsOf(name, shown);
  const labels: Texts = { ...words.boxes, ...wordsOf(name).boxes };
  const { first, second } = groupNames(name, shown);
  const success = clipped(shown.success) || words.yes;
  function labelled(field: Field): Box {
    // A field such as `n2` has the label of `n`, after its group's name.
    const [, shared = "", group] = /^(.*)([12])$/.exec(field.name) ?? [];
    const label =
      labels[field.name] ?? `{${group === "1" ? "first" : "second"}}: ${labels[shared]}`;
    const placeholder = fields.groupPriors.includes(field) ? shown[shared] : undefined;
    return { ...field, label: fill(label, { first, second, success }), placeholder };
  }
  const { columns = [] } = models[name];
  const count = Math.min(MOST_ROWS, Math.max(1, ...rowsInUse(columns, shown)) + 1);
  const rows = range(1, columns.length > 0 ? count + 1 : 0).map((row) => ({
    legend: unnamedRow(name, row),
    boxes: columns.map((column) => ({
      ...fieldOf(column, row),
      label: labels[column.name]!,
      placeholder: column.fallback?.toString(),
    })),
  }));
  return {
    data: fields.data.map(labelled),
    rows,
    names: fields.names.map(labelled),
    plain: fields.plain.map(labelled),
    prior: fields.prior.map(labelled),
    groupPriors: fields.groupPriors.map(labelled),
    asked: fields.asked.map(labelled),
    future: fields.future.map(labelled),
  };
}
