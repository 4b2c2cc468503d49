// What a model declares, and what it hands to the report.
import type { Beta } from "../../maths/beta";
import type { Distribution, Parametric, Quantiles } from "../../maths/distribution";
import type { Gamma } from "../../maths/gamma";
import type { Predictive } from "../../maths/predictive";
import type { Line } from "../explain/working";
import type { Field, Limits } from "../inputs/fields";
import type { Column } from "../inputs/rows";
import type { Steps } from "../../page/long-tasks";
import type { ModelName, RawShape, Report, Sample, Texts, Values } from "../types";

/** The boxes once they have been read. */
export interface Inputs {
  model: ModelName;
  /** What each box holds, some of it worked out from samples or from a prior in plain terms. */
  shown: Texts;
  values: Values;
  samples?: Sample[];
}

/** A prior's parameters, by the names of their boxes. */
export type Prior = Record<string, number>;

export interface Model {
  /** The script that holds its reporter. The first model's comes with the page. */
  part?: "proportions" | "rates" | "means" | "rows" | "formula";
  raw?: RawShape;
  data?: Field[];
  /** Of a list that grows. */
  columns?: Column[];
  names?: string[];
  /** The prior's parameters from a guess, and the amount of data that it is worth. */
  plain?: { guess: Limits; prior(values: Values): Prior };
  prior?: Field[];
  /** `a1` stands in for `a` in the first group, unless it is blank. */
  groupPriors?: Field[];
  /** What may be asked beside the level. */
  asked(shown: Texts): Field[];
  future?: Field[];
}

/** Throws a `Refusal` where there is no posterior. A long computation goes in steps. */
export type Reporter = (inputs: Inputs) => Report | Steps<Report>;
export type Reporters = Partial<Record<ModelName, Reporter>>;

export type Standard = Distribution & Parametric;

/** One quantity's posterior, under one prior. */
export interface Fit {
  /** Of the parameter, or of the first group's minus the second's. */
  posterior: Distribution;
  priorName: string;
  /** Absent if it is improper, or if each group has its own. */
  prior?: Standard;
  /** Rescaled to an area of 1, where it has an area. */
  likelihood?: Standard;
  groups?: [Standard, Standard];
  /** Of two groups with one prior, taken as one. */
  pooled?: Beta | Gamma;
  /** Of 1/σ², where σ is unknown. */
  precision?: Gamma;
  /** Other quantities to give a median and an interval for. */
  others?: Partial<Record<"ratio" | "odds_ratio" | "sigma", Quantiles>>;
  /** One for each group, or none where the counts would be too large. */
  predict(): Predictive[];
  hasData: boolean;
}

export type Source = Inputs &
  (
    | { kind: "continuous"; fit: Fit }
    | { kind: "formula"; working(): Line[]; python(): string }
    | { kind: "categories"; rows: number[]; priors: number[]; pair: [number, number] }
    | {
        kind: "table";
        rows: number[];
        /** The columns of numbers, as typed. `theta` holds the names, if they are all numbers. */
        columns: Record<"prior" | "likelihood", number[]> &
          Partial<Record<"theta" | "chance", number[]>>;
      }
  );

export type SourceOf<Kind> = Extract<Source, { kind: Kind }>;
