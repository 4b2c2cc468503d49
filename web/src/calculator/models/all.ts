// Every model at once, for tests. The page fetches only the one in use.
import { answer, readForm } from "../calculate";
import { answering } from "../formula/index";
import { finish } from "../../page/long-tasks";
import * as means from "../parts/means";
import "../parts/numbers";
import * as proportions from "../parts/proportions";
import * as rates from "../parts/rates";
import * as rows from "../parts/rows";
import type { ModelName, Outcome, Sample, Texts } from "../types";
import * as proportion from "./proportion";

const reporters = Object.assign(
  { formula: answering },
  ...[proportion, proportions, rates, means, rows].map((part) => part.reporters),
);

export const calculate = (model: ModelName, texts: Texts, samples?: Sample[]): Outcome =>
  finish(answer(readForm(model, texts, samples), reporters));
