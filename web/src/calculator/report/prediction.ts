// The prediction for new data, as words and read-outs.
import { equalTailed } from "../../maths/distribution";
import type { Predictive } from "../../maths/predictive";
import { fill } from "../../text/html";
import { readout, spoken } from "../format";
import type { Section, Texts, Values } from "../types";
import { words } from "../words";
import { output, present } from "./tables";

const { prediction: text } = words;

function forecast(next: Predictive, { level, x }: Values) {
  const [lower, upper] = equalTailed(next, level);
  const spread = (upper - lower) / 4;
  const written = (end: number, by: typeof spoken) => (next.pmf ? String(end) : by(end, spread));
  const readouts: Texts = {
    mean: readout(next.mean, spread || undefined),
    lower: written(lower, readout),
    upper: written(upper, readout),
  };
  if (!Number.isNaN(x)) {
    const [below, above] = next.tails(x);
    if (next.pmf) readouts.equal = readout(next.pmf(x));
    Object.assign(readouts, { below: readout(below), above: readout(above) });
  }
  const ends = { lower: written(lower, spoken), upper: written(upper, spoken) };
  return { readouts, range: lower === upper ? ends.lower : fill(text.range, ends) };
}

/** The read-outs are `next_…`, or for two groups, which have `names`, `next1_…` and `next2_…`. */
export function predictionSection(
  predictives: Predictive[],
  values: Values,
  sentence: string,
  gaps: Texts,
  names?: string[],
): Section {
  if (predictives.length === 0) return [text.too_large];
  const forecasts = predictives.map((next) => forecast(next, values));
  const rows = Object.keys(forecasts[0]!.readouts).map((row) => [
    fill((text.rows as Texts)[row]!, gaps),
    ...forecasts.map(({ readouts }, i) =>
      output(`next${names ? i + 1 : ""}_${row}`, readouts[row]!),
    ),
  ]);
  return present<Section[number]>(
    ...forecasts.map(
      ({ range }, i) => (names ? `${names[i]}: ` : "") + fill(sentence, { ...gaps, range }),
    ),
    predictives.some(({ mean }) => mean === undefined) && text.no_mean,
    { head: [text.head, ...(names ?? [words.summary.value])], rows },
  );
}
