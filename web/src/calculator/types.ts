// What passes between the models and the page. `calculate.ts` goes from the first half to the second.
import type { Chart } from "../chart/types";
import type { Field } from "./inputs/fields";
import type { Inputs, Source } from "./models/model";

export type ModelName =
  | "proportion"
  | "categories"
  | "rate"
  | "waiting"
  | "mean"
  | "mean_unknown_sd"
  | "paired"
  | "two_proportions"
  | "two_rates"
  | "two_means"
  | "table"
  | "formula";

type OfData = "n" | "k" | "total" | "exposure" | "xbar" | "s" | "sigma";
type OfPrior = "a" | "b" | "shape" | "rate" | "mu0" | "tau0" | "kappa0" | "sigma0" | "nu0";
type OtherBox = "guess" | "worth" | "level" | "threshold" | "m" | "x" | "from" | "to";

/** Something for each box of a model, which has only some of those named here. */
export type ByBox<T> = Record<string, T> & Record<`${OfData}${"" | 1 | 2}` | OfPrior | OtherBox, T>;

/** What boxes hold, by name. */
export type Texts = Record<string, string>;
/** The numbers that they come to. A blank box, or one of words, holds NaN. */
export type Values = ByBox<number>;

/** The raw data that a model takes in place of its summary. */
export interface RawShape {
  kind: "yes_no" | "labels" | "counts" | "times" | "measures";
  samples: 1 | 2;
  /** The two samples are columns of the same rows. */
  paired?: boolean;
}

/** One group's values, without the missing ones. The optional lists run beside `values`. */
export interface Sample {
  /** The group's name, or else the column's heading. */
  name?: string;
  /** The heading of the values, where `name` is a group's. */
  variable?: string;
  /** How many rows gave no value: blank, or left out by the reader as wild or unreadable. */
  missing?: number;
  /** 1 or 0 for `yes_no`, and a place in `labels` for `labels`. */
  values: number[];
  /** The categories in order; for `yes_no`, the reader's words for 0 and for 1. */
  labels?: string[];
  frequencies?: number[];
  /** For `counts`. Without it, each count has an exposure of 1. */
  exposures?: number[];
  /** For `times`: the wait had not ended. */
  unfinished?: boolean[];
}

/** A box as the page draws it: `select[name]` for a choice, and otherwise `input[name]`. */
export interface Box extends Field {
  label: string;
  /** What a blank box stands for. */
  placeholder?: string;
}

/** Each list may be empty. Labels already hold the groups' names. */
export interface Form {
  /** The summary of the data, and choices such as `variances`. */
  data: Box[];
  /** Categories or hypotheses: those in use, and one blank row while there is room. */
  rows: { legend: string; boxes: Box[] }[];
  /** Optional words for the report: the groups' names, or what was measured or counted. */
  names: Box[];
  /** `guess` and `worth`, which fill in `prior`. */
  plain: Box[];
  prior: Box[];
  /** A prior for each group, in place of the shared one. */
  groupPriors: Box[];
  /** `level`, `threshold`, and the two categories to compare. */
  asked: Box[];
  future: Box[];
}

/** Words, or a read-out: `<output name={output}>{text}</output>`. */
export type Cell = string | { output: string; text: string };

export interface Table {
  head: string[];
  rows: Cell[][];
}

/** Paragraphs and tables, in order. */
export type Section = (string | Table)[];

/** The plain members are the answer. Each method computes one of the other parts. */
export interface Report {
  /** One sentence that could go in a report. */
  sentence: string;
  /** The main interval, as a reader would write it. */
  interval?: { label: string; ends: string };
  /** To stand beside the answer: the model does not fit, or the prior decides the result. */
  warnings: string[];
  /** The prior in use, in words. */
  prior: string;
  chart(): Chart | undefined;
  /** To stand under the chart, where that has numbers in place of long names. */
  key?: string;
  summary(): Section;
  /** The answer under other priors. */
  sensitivity(): Section;
  prediction(): Section;
  /** Empty where the model has no Bayes factor. */
  factor(): Section;
  /** A paragraph for a report: the data, the method, the result and its limits. */
  conclusion(): string;
  /** What to bear in mind before copying it. */
  advice: string[];
  /** Calling these first, each in a task of its own, keeps a slow part from freezing the page. */
  slowSteps?: Record<string, (() => unknown)[]>;
  /** What `explain/` writes the working and the Python from. */
  source: Source;
}

export interface Outcome extends Inputs {
  form: Form;
  /** What is wrong, by the name of the box. */
  problems: Texts;
  /** The boxes of data that still hold the example's numbers. */
  examples: string[];
  /** A report, or why there is none. A form that has only been read may have neither. */
  report?: Report;
  refusal?: string;
}
