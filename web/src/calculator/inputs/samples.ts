// From raw values to the summary that a model's boxes hold.
import { Adder, extent } from "d3-array";
import { onceEach } from "../../maths/once";
import { fill } from "../../text/html";
import type { RawShape, Sample, Texts } from "../types";
import { Refusal, words } from "../words";
import { MOST_ROWS } from "./rows";

/** The sum of a term for each value, counted as often as the value came. */
export function sumOver(
  { values, frequencies }: Sample,
  term: (value: number, i: number) => number,
) {
  const total = new Adder();
  for (let i = 0; i < values.length; i++) {
    const times = frequencies?.[i] ?? 1;
    if (times) total.add(term(values[i]!, i) * times || 0);
  }
  return Number(total);
}

/** A long list is summed once, and not again for each box that is typed in. */
export const statisticsOf = onceEach((sample: Sample) => {
  const { values, frequencies } = sample;
  const size = frequencies ? sumOver(sample, () => 1) : values.length;
  const total = sumOver(sample, (value) => value);
  const [least, most] = extent(frequencies ? values.filter((_, i) => frequencies[i]) : values);
  // Equal values have no spread at all, whatever their sum rounds to.
  const xbar = least === most ? (least ?? 0) : total / size;
  return {
    n: size - (sample.unfinished ? sumOver(sample, (_, i) => Number(sample.unfinished![i])) : 0),
    k: total,
    total,
    exposure: sample.exposures ? sumOver(sample, (_, i) => sample.exposures![i]!) : size,
    xbar,
    s: Math.sqrt(sumOver(sample, (value) => (value - xbar) ** 2) / (size - 1 || 1)),
  };
});

/** The first column minus the second, without the binary noise of 0.3 − 0.1. */
const differencesOf = onceEach((samples: Sample[]): Sample => {
  const [first, second] = samples as [Sample, Sample];
  const values = first.values.map((value, i) => {
    const other = second.values[i]!;
    const perUnit = 10 ** (13 - Math.ceil(Math.log10(Math.abs(value) + Math.abs(other) || 1)));
    return Math.round((value - other) * perUnit) / perUnit;
  });
  return { values, frequencies: first.frequencies };
});

function categoriesOf({ labels = [], values, frequencies }: Sample): Texts {
  const count = labels.length;
  if (count > MOST_ROWS) {
    throw new Refusal(fill(words.problems.many_categories, { count, most: MOST_ROWS }));
  }
  const counts = labels.map(() => 0);
  values.forEach((place, i) => (counts[place]! += frequencies?.[i] ?? 1));
  return Object.fromEntries(
    labels.flatMap((label, i) => [
      [`name${i + 1}`, label],
      [`count${i + 1}`, String(counts[i])],
    ]),
  );
}

/** Texts by field name, which may hold more than a model has boxes for. */
export function summarise({ kind, paired, samples: groups }: RawShape, samples: Sample[]): Texts {
  if (kind === "labels") return { ...categoriesOf(samples[0]!), name: samples[0]!.name ?? "" };
  const [first, second] = samples as [Sample, Sample?];
  const texts: Texts = {
    name: (second ? first.variable : first.name) ?? "",
    success: first.labels?.[1] ?? "",
  };
  if (second) Object.assign(texts, { name1: first.name ?? "", name2: second.name ?? "" });
  (paired && second ? [differencesOf(samples)] : samples).forEach((sample, i) => {
    const group = groups === 2 && !paired ? i + 1 : "";
    for (const [name, value] of Object.entries(statisticsOf(sample))) {
      texts[name + group] = String(Number(value.toPrecision(15)));
    }
  });
  return texts;
}
