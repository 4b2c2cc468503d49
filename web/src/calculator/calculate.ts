// From what the reader has entered to a report. This is all that the page needs of the models.
import { tidy } from "../maths/numeric";
import { type Field, isPlain, readField } from "./inputs/fields";
import { fieldsOf, formOf } from "./inputs/form";
import { exampleBoxes } from "./inputs/rows";
import { summarise } from "./inputs/samples";
import { models } from "./models/index";
import type { Reporters } from "./models/model";
import type { Steps } from "../page/long-tasks";
import type { ModelName, Outcome, Sample, Texts, Values } from "./types";
import { attempt, Refusal, words } from "./words";

export const MODEL_NAMES = Object.keys(models) as ModelName[];
export const isModel = (name: unknown): name is ModelName =>
  MODEL_NAMES.includes(name as ModelName);

/** The fields that raw data fill in. */
function summaryFields(model: ModelName): Field[] {
  const { data, rows } = fieldsOf(model);
  const counted = rows.filter(({ name }) => !name.startsWith("prior"));
  return [...data.filter(({ isAssumed }) => !isAssumed), ...counted];
}

export const isSummary = (model: ModelName, name: string) =>
  summaryFields(model).some((field) => field.name === name);

/** Whether the boxes can be read without the script `numbers`. A row's name may be a number too. */
export function arePlain(model: ModelName, texts: Texts): boolean {
  const { rows, ...others } = fieldsOf(model);
  const numeric = Object.values(others).flatMap((fields) => fields.filter(({ limits }) => limits));
  return [...rows, ...numeric].every(({ name }) => isPlain(texts[name] ?? ""));
}

const pick = (texts: Texts, fields: Field[]): Texts =>
  Object.fromEntries(fields.map(({ name }) => [name, texts[name] ?? ""]));

/** The summary that raw data gave, with their names, as texts that the reader can go on from. */
export function summaryOf({ model, shown }: Outcome): Texts {
  const { data, rows, names } = fieldsOf(model);
  return pick(shown, [...data, ...rows, ...names]);
}

/** `summary` holds what raw data gave, if there are any. */
export function readBoxes(model: ModelName, texts: Texts, summary?: Texts) {
  const read = { shown: {} as Texts, values: {} as Values, problems: {} as Texts };
  const { shown, values, problems } = read;
  function take(field: Field, text = texts[field.name] ?? field.start): void {
    shown[field.name] = text;
    const value = attempt(() => readField(field, text));
    if (value instanceof Refusal) problems[field.name] = value.message;
    else values[field.name] = value;
  }

  const { data, rows, names, plain, prior, groupPriors, future } = fieldsOf(model);
  const summarised = new Set(summary && summaryFields(model).map((field) => field.name));
  // The example's rows, or its σ, must not slip in among the reader's own.
  const isOwn = !!summary || rows.some((field) => field.name in texts);
  for (const field of [...data, ...rows]) {
    if (summarised.has(field.name)) take(field, summary![field.name] ?? "");
    else take(field, isOwn && !field.options ? (texts[field.name] ?? "") : undefined);
  }
  for (const field of names) take(field, texts[field.name] ?? summary?.[field.name]);
  const { asked } = fieldsOf(model, shown);
  for (const field of [...plain, ...groupPriors, ...asked, ...future]) take(field);

  if (!plain.some((field) => shown[field.name]!.trim())) {
    for (const field of prior) take(field);
    return read;
  }
  for (const field of plain) {
    if (Number.isNaN(values[field.name])) problems[field.name] = words.problems.both;
  }
  const derived = models[model].plain!.prior(values);
  const isKnown = Object.values(derived).every(Number.isFinite);
  for (const field of prior) {
    if (isKnown) take(field, String(tidy(derived[field.name]!)));
    else shown[field.name] = "";
  }
  return read;
}

function refused(outcome: Outcome, { field, message }: Refusal): Outcome {
  if (!field) return { ...outcome, refusal: message };
  return { ...outcome, problems: { [field]: message }, refusal: words.blocked.box };
}

/** The form, with no answer yet. `texts` holds only the boxes that the reader or a link has set. */
export function readForm(model: ModelName, texts: Texts, samples?: Sample[]): Outcome {
  const { raw, data = [], columns = [] } = models[model];
  const summary = samples && attempt(() => summarise(raw!, samples));
  const read = readBoxes(model, texts, summary instanceof Refusal ? {} : summary);
  const untouched = data.filter(
    ({ name, start, options }) => start && !options && !(name in texts),
  );
  const examples = samples
    ? []
    : [...untouched.map(({ name }) => name), ...exampleBoxes(columns, read.shown)];
  const outcome = { ...read, model, samples, examples, form: formOf(model, read.shown) };
  // Raw data that were refused leave their boxes blank, and through no fault of the boxes.
  if (summary instanceof Refusal) return refused({ ...outcome, problems: {} }, summary);
  const isBlocked = Object.keys(read.problems).length > 0;
  return isBlocked ? { ...outcome, refusal: words.blocked.box } : outcome;
}

/** Completes what `readForm` gave, with a report or a refusal. */
export function* answer(form: Outcome, reporters: Reporters): Steps<Outcome> {
  if (form.refusal) return form;
  try {
    const found = reporters[form.model]!(form);
    return { ...form, report: "next" in found ? yield* found : found };
  } catch (error) {
    if (error instanceof Refusal) return refused(form, error);
    throw error;
  }
}

/** Typing in a box that was worked out takes over from its source, starting at what was shown. */
export function withText({ model, shown }: Outcome, texts: Texts, name: string, text: string) {
  const { columns = [] } = models[model];
  const { rows, prior, plain } = fieldsOf(model);
  const isAmong = (fields: Field[]) => fields.find((field) => field.name === name);
  const next: Texts = { ...texts };
  if (isAmong(prior)) Object.assign(next, pick(shown, prior), pick({}, plain));
  const cell = isAmong(rows);
  if (cell) Object.assign(next, pick(shown, rows));
  // The example's numbers belong to its names.
  if (cell && !cell.limits && cell.start && shown[name] === cell.start) {
    for (const box of exampleBoxes(columns, shown)) next[box] = "";
  }
  return Object.assign(next, { [name]: text });
}

/** The texts with the two groups the other way round. */
export function swapped({ model, shown, values }: Outcome, texts: Texts): Texts {
  const { data, names, groupPriors } = fieldsOf(model);
  const next = { ...texts };
  for (const { name, limits } of [...data, ...names, ...groupPriors]) {
    const other = name.replace(/[12]$/, (group) => (group === "1" ? "2" : "1"));
    // A name that raw data gave is not among the texts: it moves with its sample.
    if (limits || other in texts) next[name] = shown[other]!;
    else delete next[name];
  }
  if (model === "paired") {
    for (const name of ["xbar", "mu0"]) if (values[name]) next[name] = String(-values[name]);
  }
  return next;
}
