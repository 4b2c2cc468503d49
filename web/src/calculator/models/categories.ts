// Counts in several categories, with a Dirichlet prior. Each share alone is then a Beta.
import { fsum, range } from "d3-array";
import { categories as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import type { Mark } from "../../chart/types";
import { Beta } from "../../maths/beta";
import { equalTailed } from "../../maths/distribution";
import { tidy } from "../../maths/numeric";
import { fill } from "../../text/html";
import {
  bracketed,
  chanceInWords,
  intervalHead,
  intervalName,
  levelInWords,
  readout,
  shareInWords,
} from "../format";
import { possessive, quoted, rowName } from "../inputs/names";
import { columnOf, rowsInUse } from "../inputs/rows";
import { barChart } from "../report/bars";
import { aboutData, output, present, sentences } from "../report/tables";
import type { Report } from "../types";
import { Refusal, words } from "../words";
import { CATEGORIES } from "./index";
import type { Inputs } from "./model";

/** A share's mean and interval, with the words for them. */
function shareOf(shapes: number[], place: number, level: number) {
  const share = new Beta(shapes[place]!, fsum(shapes.filter((_, i) => i !== place)));
  const [lower, upper] = equalTailed(share, level);
  const { mean, sd } = share;
  const say = (value: number) => shareInWords(value, sd);
  const said = { mean: say(mean), lower: say(lower), upper: say(upper) };
  return { mean, sd, lower, upper, said };
}

/** Of two shares taken together, the first one's part is a Beta. */
const chanceGreater = (shapes: number[], [first, second]: [number, number]) =>
  new Beta(shapes[first]!, shapes[second]!).tails(0.5)[1];

const dirichlet = (priors: number[]) => `Dirichlet(${priors.map(tidy).join(", ")})`;

export function categoriesReport(inputs: Inputs): Report {
  const { shown, values } = inputs;
  const rows = rowsInUse(CATEGORIES, shown);
  if (rows.length < 2) throw new Refusal(text.too_few);
  const counts = columnOf("count", rows, values);
  if (shown.first === shown.second) throw new Refusal(text.same, "second");
  const placeOf = (row?: string) => rows.indexOf(Number(row));
  const pair: [number, number] = [placeOf(shown.first), placeOf(shown.second)];
  const priors = rows.map((row) =>
    Number.isNaN(values[`prior${row}`]) ? 1 : values[`prior${row}`]!,
  );
  const updated = (prior: number[]) => prior.map((each, i) => each + counts[i]!);
  const shapes = updated(priors);
  const empty = shapes.indexOf(0);
  if (empty >= 0) throw new Refusal(text.improper, `prior${rows[empty]}`);

  const level = values.level;
  const names = rows.map((row) => rowName("categories", shown, row));
  const places = range(rows.length);
  const shares = places.map((place) => shareOf(shapes, place, level));
  const greater = chanceGreater(shapes, pair);
  const gaps = {
    ...shares[pair[0]]!.said,
    first: quoted(names[pair[0]]!),
    second: quoted(names[pair[1]]!),
    of_first: possessive(names[pair[0]]!),
    of_second: possessive(names[pair[1]]!),
    level: levelInWords(level),
    greater: chanceInWords(greater),
    prior: dirichlet(priors),
    n: fsum(counts),
  };
  const sentence = fill(text.sentence, gaps);
  const listed = (template: string) =>
    places
      .map((i) =>
        fill(template, { ...shares[i]!.said, name: quoted(names[i]!), count: counts[i]! }),
      )
      .join("; ");

  const means = shares.map(({ mean }) => mean);
  const marks: Mark[] = [
    { kind: "bars", x: places, y: means, tone: "posterior", label: text.bars, width: 0.6 },
    {
      kind: "segments",
      x: places.flatMap((place) => [place, place]),
      y: shares.flatMap((share) => [share.lower, share.upper]),
      tone: "ink",
      label: intervalName(level),
    },
  ];

  function summary() {
    const cell = (name: "mean" | "lower" | "upper", i: number) =>
      output(name + rows[i], readout(shares[i]![name], shares[i]!.sd));
    const { value, lower, upper, rows: labels } = words.summary;
    return [
      {
        head: [text.axis, labels.mean],
        rows: places.map((i) => [names[i]!, cell("mean", i)]),
      },
      {
        head: [intervalHead(level), lower, upper],
        rows: places.map((i) => [names[i]!, cell("lower", i), cell("upper", i)]),
      },
      {
        head: [text.comparison, value],
        rows: [[fill(text.greater, gaps), output("greater", readout(greater))]],
      },
    ];
  }

  function sensitivity() {
    const others: [string, number[]][] = [
      [words.priors.flat, priors.map(() => 1)],
      [words.priors.jeffreys, priors.map(() => 0.5)],
      [words.priors.doubled, priors.map((each) => 2 * each)],
    ];
    const differing = others.filter(([, other]) => String(other) !== String(priors)).slice(0, 2);
    const rows = [[words.priors.own, priors] as const, ...differing].map(([label, prior]) => {
      const { said } = shareOf(updated(prior), pair[0], level);
      const chance = chanceInWords(chanceGreater(updated(prior), pair));
      return [`${label}: ${dirichlet(prior)}`, bracketed(said), chance];
    });
    const head = ["Prior", `${gaps.first}: ${intervalHead(level)}`, fill(text.greater, gaps)];
    return [words.sensitivity.lead, { head, rows }];
  }

  function conclusion() {
    const seen = fill(text.seen, { ...gaps, list: listed(text.count) });
    return sentences(
      aboutData(inputs, gaps.n ? seen : words.conclusion.no_data),
      fill(text.method, gaps),
      sentence,
      fill(text.all, { ...gaps, list: listed(text.share) }),
    );
  }

  return {
    sentence,
    interval: { label: `${gaps.first}: ${intervalName(level)}`, ends: bracketed(gaps) },
    warnings: [],
    prior: fill(priors.every((each) => each === 1) ? text.default : words.prior.own, gaps),
    ...barChart(rows, names, { alt: sentence, axis: text.axis, marks }),
    summary,
    sensitivity,
    prediction: () => [fill(text.next, { list: listed("{name} {mean}") })],
    factor: () => [],
    conclusion,
    advice: present(words.conclusion.advice, text.caution),
    source: { ...inputs, kind: "categories", rows, priors, pair },
  };
}
