// Bayes' theorem over a few named hypotheses.
import { fsum, greatest, range } from "d3-array";
import { table as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import type { Mark } from "../../chart/types";
import { fill } from "../../text/html";
import { chanceInWords, levelInWords, readout, step } from "../format";
import { limits, optional, readField } from "../inputs/fields";
import { quoted, rowName } from "../inputs/names";
import { columnOf, optionalColumnOf, rowsInUse } from "../inputs/rows";
import { barChart } from "../report/bars";
import { factorReadout } from "../report/factor";
import { output, present } from "../report/tables";
import type { Report, Values } from "../types";
import { Refusal, unlessRefused, words } from "../words";
import { HYPOTHESES } from "./index";
import type { Inputs } from "./model";

/** Weights and densities may exceed 1, but 90 beside 8% has surely lost its sign. */
function checkPercents(column: string, rows: number[], { shown, values }: Inputs): void {
  const boxes = rows.map((row) => column + row);
  const isPercent = (box: string) => /[%％]|শতাংশ/.test(shown[box]!);
  const bare = boxes.find((box) => values[box]! > 1 && !isPercent(box));
  if (bare && boxes.some(isPercent)) throw new Refusal(text.mixed, bare);
}

function scaled(weights: number[]): number[] {
  const total = fsum(weights);
  return weights.map((weight) => weight / total);
}

/** The hypotheses as values of a parameter, if every name is a bare number. */
function valuesNamed(names: string[]): number[] | undefined {
  if (!names.every((name) => /^[-−]?[\d০-৯./%]+$/.test(name))) return undefined;
  const field = optional("", { ...limits.real, share: true });
  return unlessRefused(() => names.map((name) => readField(field, name)));
}

function parameterReadouts(theta: number[], posterior: number[], { level, threshold }: Values) {
  const mass = (holds: (value: number) => boolean) =>
    fsum(posterior.filter((_, i) => holds(theta[i]!)));
  const quantile = (p: number) =>
    Math.min(...theta.filter((end) => mass((value) => value <= end) >= p - 1e-12));
  const mean = fsum(theta, (value, i) => value * posterior[i]!);
  const peaks = theta.filter((_, i) => posterior[i]! >= Math.max(...posterior) * (1 - 1e-12));
  const asks = !Number.isNaN(threshold);
  return {
    mean,
    median: quantile(0.5),
    map: peaks.length === 1 ? peaks[0] : undefined,
    sd: Math.sqrt(fsum(theta, (value, i) => (value - mean) ** 2 * posterior[i]!)),
    above: asks ? mass((value) => value > threshold) : undefined,
    below: asks ? mass((value) => value < threshold) : undefined,
    lower: quantile((1 - level) / 2),
    upper: quantile((1 + level) / 2),
  };
}

/** The most probable hypotheses that together reach the level, with any that tie with the last. */
function credibleSet(posterior: number[], level: number): boolean[] {
  return posterior.map((p) => fsum(posterior.filter((q) => q > p * (1 + 1e-12))) < level - 1e-12);
}

export function hypothesesReport(inputs: Inputs): Report {
  const { shown, values } = inputs;
  const rows = rowsInUse(HYPOTHESES, shown);
  if (rows.length < 2) throw new Refusal(text.too_few);
  const names = rows.map((row) => rowName("table", shown, row));
  const likelihood = columnOf("likelihood", rows, values);
  const equal = rows.map(() => 1);
  const weights = optionalColumnOf("prior", rows, values) ?? equal;
  const chance = optionalColumnOf("chance", rows, values);
  for (const column of ["prior", "likelihood"]) checkPercents(column, rows, inputs);
  const theta = valuesNamed(names);

  const update = (prior: number[]) => scaled(prior.map((p, i) => p * likelihood[i]!));
  const prior = scaled(weights);
  const products = prior.map((p, i) => p * likelihood[i]!);
  const evidence = fsum(products);
  if (!(evidence > 0)) throw new Refusal(text.impossible);
  const posterior = update(prior);

  const places = range(rows.length);
  const best = greatest(places, (i) => posterior[i])!;
  const second = greatest(places, (i) => (i === best ? -1 : posterior[i]))!;
  const leaders = names.filter((_, i) => posterior[i]! >= posterior[best]! * (1 - 1e-12));
  const gaps = {
    name: leaders.map(quoted).join(", "),
    before: chanceInWords(prior[best]!),
    after: chanceInWords(posterior[best]!),
    second: quoted(names[second]!),
    trailing: chanceInWords(posterior[second]!),
    count: rows.length,
    level: levelInWords(values.level),
    c: Number.isNaN(values.threshold) ? "c" : values.threshold,
    total: step(fsum(weights)),
  };
  const sentence = fill(leaders.length > 1 ? text.tie : text.sentence, gaps);

  const bars = (y: number[], tone: "prior" | "posterior", shift: number): Mark => {
    return { kind: "bars", x: places.map((i) => i + shift), y, tone, label: tone, width: 0.36 };
  };
  const marks = [bars(prior, "prior", -0.2), bars(posterior, "posterior", 0.2)];

  function summary() {
    const labels = { ...words.summary.rows, ...text.rows };
    const extra = { evidence, ...(theta && parameterReadouts(theta, posterior, values)) };
    const isCredible = credibleSet(posterior, values.level);
    return [
      {
        head: [text.hypothesis, "Posterior"],
        rows: places.map((i) => [names[i]!, output(`posterior${rows[i]}`, readout(posterior[i]))]),
      },
      {
        head: ["Posterior", words.summary.value],
        rows: Object.entries(extra).map(([name, value]) => [
          fill(labels[name as keyof typeof extra], gaps),
          output(name, readout(value)),
        ]),
      },
      fill(text.set, { ...gaps, names: names.filter((_, i) => isCredible[i]).join("; ") }),
    ];
  }

  /** Each hypothesis against all the rest. */
  function factor() {
    const factors = places.map((i) => {
      const rest = (column: number[]) => fsum(column.filter((_, other) => other !== i));
      const log = Math.log(likelihood[i]! / (rest(products) / rest(prior)));
      const value = factorReadout(Number.isFinite(log) ? log : undefined);
      return [names[i]!, output(`factor${rows[i]}`, value)];
    });
    return [text.factor_means, { head: [text.hypothesis, "Bayes factor"], rows: factors }];
  }

  function sensitivity() {
    const tilted = (by: number) => prior.map((p, i) => (i === best ? by * p : p));
    const others: [string, number[]][] = [
      [words.priors.own, prior],
      [text.halved, tilted(0.5)],
      prior.every((p) => p === prior[0]) ? [text.doubled, tilted(2)] : [text.equal, equal],
    ];
    const head = ["Prior", `${quoted(names[best]!)}: posterior`];
    const rows = others.map(([label, other]) => [label, readout(update(other)[best])]);
    return [words.sensitivity.lead, { head, rows }];
  }

  function prediction() {
    if (!chance) return [text.no_chance];
    const next = output("next", readout(fsum(chance, (p, i) => p * posterior[i]!)));
    return [{ head: [words.prediction.head, words.summary.value], rows: [[text.next, next]] }];
  }

  const isRescaled = Math.abs(fsum(weights) - 1) > 1e-9;
  const mayLackPercent = likelihood.some((p) => p > 1) && likelihood.some((p) => p > 0 && p < 1);
  return {
    sentence,
    warnings: present(mayLackPercent && text.above_one),
    prior: weights === equal ? text.all_equal : isRescaled ? fill(text.rescaled, gaps) : "",
    ...barChart(rows, names, { alt: sentence, axis: text.probability, marks }),
    summary,
    sensitivity,
    prediction,
    factor,
    conclusion: () => `${fill(text.method, gaps)} ${sentence}`,
    advice: [words.conclusion.advice],
    source: {
      ...inputs,
      kind: "table",
      rows,
      columns: { theta, prior: weights, likelihood, chance },
    },
  };
}
