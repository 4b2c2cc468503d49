// Bayes factors, from the identity Z = L(c) π(c) / π(c | x), which holds at any point c.
import { sum } from "d3-array";
import { fill } from "../../text/html";
import { NONE, readout, spoken } from "../format";
import type { Fit, Inputs } from "../models/model";
import type { Section, Texts } from "../types";
import { words } from "../words";
import { output, sentences } from "./tables";

const { factor: text } = words;
const LOG_LARGEST = 280 * Math.LN10;

/** The log of BF₁₀. H₀ puts one parameter at `point`, or gives two groups one parameter. */
export function logFactor({ prior, posterior, groups, pooled }: Fit, point: number) {
  const c = pooled?.mean ?? point;
  if (!prior || Number.isNaN(c) || prior.support.includes(c)) return undefined;
  const after = (groups ?? [posterior]).map((each) => each.logPdf(c));
  return prior.logPdf(c) + (pooled?.logPdf(c) ?? 0) - sum(after);
}

export function factorReadout(log: number | undefined): string {
  if (log === undefined) return NONE;
  if (Math.abs(log) < LOG_LARGEST) return readout(Math.exp(log));
  return log > 0 ? "> 1e280" : "< 1e-280";
}

/** On Kass and Raftery's scale. */
function verdict(log: number): string {
  if (Math.abs(log) < 1e-9) return text.even;
  const times = Math.exp(Math.abs(log));
  return fill(text.verdict, {
    favoured: log > 0 ? "H₁" : "H₀",
    other: log > 0 ? "H₀" : "H₁",
    times: times > 1e9 ? text.vast : spoken(times),
    strength: text.strengths[[3, 20, 150].filter((mark) => times >= mark).length]!,
  });
}

function whyNone({ model, values }: Inputs, { prior, groups }: Fit): string {
  if (model === "two_means") return text.fixed;
  if (!prior) return groups ? text.improper_pair : text.improper;
  return Number.isNaN(values.threshold) ? text.no_point : text.edge;
}

export function factorSection(inputs: Inputs, fit: Fit, rivals: Fit[], gaps: Texts): Section {
  const point = inputs.values.threshold;
  const log = logFactor(fit, point);
  const table = {
    head: ["Bayes factor", words.summary.value],
    rows: [
      [text.bf10, output("bf10", factorReadout(log))],
      [text.bf01, output("bf01", factorReadout(log && -log))],
    ],
  };
  if (log === undefined) return [whyNone(inputs, fit), table];
  const underRivals = rivals.map((rival) => {
    const value = factorReadout(logFactor(rival, point));
    return value !== NONE && fill(text.rival, { prior: rival.priorName, value });
  });
  return [
    sentences(fill(fit.groups ? text.pair : text.point, gaps), fit.precision && text.given_mean),
    table,
    verdict(log),
    sentences(text.caution, ...underRivals),
  ];
}
