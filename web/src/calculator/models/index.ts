// What each model asks for. The form and the grid follow from this; its answer is in `parts/`.
import { NONE } from "../format";
import { type Field, limits, optional, required } from "../inputs/fields";
import { rowName } from "../inputs/names";
import { type Column, rowsInUse } from "../inputs/rows";
import type { ModelName, Texts } from "../types";
import { words } from "../words";
import type { Model } from "./model";

const { count, shape, amount, positive, real, worth } = limits;

const forEachGroup = (shared: Field[]): Field[] =>
  [1, 2].flatMap((group) => shared.map(({ name, limits }) => optional(name + group, limits)));

const threshold = (allowed: Field["limits"], start?: number) => () => [
  optional("threshold", allowed, start),
];

const choice = (name: string, options: Texts): Field => ({
  name,
  start: Object.keys(options)[0]!,
  options,
  isAssumed: true,
});

const trials = {
  plain: {
    guess: limits.guess,
    prior: ({ guess, worth }) => ({ a: guess * worth, b: (1 - guess) * worth }),
  },
  prior: [required("a", shape, 1), required("b", shape, 1)],
  future: [required("m", limits.trials, 10), optional("x", real)],
} satisfies Partial<Model>;

// The default priors of a rate are improper, because any proper one would fix a unit of time.
const events = {
  part: "rates",
  plain: { guess: positive, prior: ({ guess, worth }) => ({ shape: guess * worth, rate: worth }) },
  prior: [required("shape", shape, 0.5), required("rate", amount, 0)],
  future: [required("m", positive, 1), optional("x", real)],
} satisfies Partial<Model>;

const measures = {
  part: "means",
  raw: { kind: "measures", samples: 1 },
  names: ["name"],
  asked: threshold(real),
  future: [optional("x", real)],
} satisfies Model;

const unknownSd = [
  optional("mu0", real),
  optional("kappa0", worth),
  optional("sigma0", positive),
  optional("nu0", { ...worth, min: 1, least: 1 }),
];

export const CATEGORIES: Column[] = [
  { name: "name", example: words.models.categories.example },
  { name: "count", limits: count, example: [58, 41, 21] },
  { name: "prior", limits: shape, fallback: 1 },
];

export const HYPOTHESES: Column[] = [
  { name: "name", example: words.models.table.example },
  { name: "prior", limits: limits.weight, example: [0.01, 0.99] },
  { name: "likelihood", limits: limits.weight, example: [0.95, 0.05] },
  { name: "chance", limits: limits.share },
];

function categoriesToCompare(shown: Texts): Field[] {
  const rows = rowsInUse(CATEGORIES, shown);
  const options = Object.fromEntries(rows.map((row) => [row, rowName("categories", shown, row)]));
  return ["first", "second"].map((name, i) => {
    const start = String(rows[i] ?? "");
    return { name, start, options: rows.length > 1 ? options : { [start]: NONE } };
  });
}

export const models: Record<ModelName, Model> = {
  proportion: {
    ...trials,
    raw: { kind: "yes_no", samples: 1 },
    data: [required("n", count, 40), required("k", count, 12)],
    names: ["name", "success"],
    asked: threshold(limits.share, 0.5),
  },
  categories: {
    part: "rows",
    raw: { kind: "labels", samples: 1 },
    columns: CATEGORIES,
    names: ["name"],
    asked: categoriesToCompare,
  },
  rate: {
    ...events,
    raw: { kind: "counts", samples: 1 },
    data: [required("total", count, 11), required("exposure", amount, 4)],
    names: ["name"],
    asked: threshold(amount),
  },
  waiting: {
    part: "rates",
    raw: { kind: "times", samples: 1 },
    data: [required("n", count, 5), required("total", amount, 43)],
    names: ["name"],
    plain: {
      guess: positive,
      prior: ({ guess, worth }) => ({ shape: worth, rate: guess * worth }),
    },
    prior: [required("shape", shape, 0), required("rate", amount, 0)],
    asked: threshold(amount),
    future: [optional("x", real)],
  },
  mean_unknown_sd: {
    ...measures,
    data: [required("n", count, 5), required("xbar", real, 12.24), required("s", amount, 0.7)],
    prior: unknownSd,
  },
  mean: {
    ...measures,
    data: [
      required("n", count, 25),
      required("xbar", real, 30_000),
      { ...required("sigma", positive, 12_000), isAssumed: true },
    ],
    plain: {
      guess: real,
      prior: ({ guess, worth, sigma }) => ({ mu0: guess, tau0: sigma / Math.sqrt(worth) }),
    },
    prior: [optional("mu0", real), optional("tau0", positive)],
  },
  paired: {
    ...measures,
    raw: { kind: "measures", samples: 2, paired: true },
    data: [required("n", count, 12), required("xbar", real, 4.5), required("s", amount, 5.2)],
    names: ["name", "name1", "name2"],
    prior: unknownSd,
    asked: threshold(real, 0),
  },
  two_proportions: {
    ...trials,
    part: "proportions",
    raw: { kind: "yes_no", samples: 2 },
    data: [
      required("n1", count, 50),
      required("k1", count, 29),
      required("n2", count, 50),
      required("k2", count, 18),
    ],
    names: ["name", "name1", "name2", "success"],
    groupPriors: forEachGroup(trials.prior),
    asked: threshold(limits.gap, 0),
  },
  two_rates: {
    ...events,
    raw: { kind: "counts", samples: 2 },
    data: [
      required("total1", count, 30),
      required("exposure1", amount, 12),
      required("total2", count, 14),
      required("exposure2", amount, 10),
    ],
    names: ["name", "name1", "name2"],
    groupPriors: forEachGroup(events.prior),
    asked: threshold(real, 0),
  },
  two_means: {
    ...measures,
    raw: { kind: "measures", samples: 2 },
    data: [
      required("n1", count, 12),
      required("xbar1", real, 24.5),
      required("s1", amount, 2.1),
      required("n2", count, 10),
      required("xbar2", real, 22.3),
      required("s2", amount, 2.6),
      choice("variances", words.variances),
    ],
    names: ["name", "name1", "name2"],
    asked: threshold(real, 0),
  },
  table: { part: "rows", columns: HYPOTHESES, asked: threshold(real) },
  formula: {
    part: "formula",
    raw: { kind: "measures", samples: 1 },
    data: [
      { name: "prior", start: "1/(1+θ^2)", isFormula: true },
      { name: "likelihood", start: "e^(-5(θ-3.5)^2)", isFormula: true },
      optional("from", real),
      optional("to", real),
      choice("whole", words.models.formula.kinds),
    ].map((field) => ({ ...field, isAssumed: true })),
    asked: threshold(real),
  },
};
