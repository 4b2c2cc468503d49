import {
  Beta,
  betaName,
  decimal,
  type Explorer,
  fill,
  modeNote,
  modeReading,
  shapeField,
  tosses,
  type Tosses,
  updateChart,
  words,
} from "../../kit";
import text from "./words.json";

export default (): Explorer<Tosses & { a: number; b: number }> => ({
  fields: (values) => [
    shapeField("a", text.a, "prior"),
    shapeField("b", text.b, "prior"),
    ...tosses.fields(values),
  ],
  check: tosses.check,
  follow: tosses.follow,

  view({ a, b, n, k }) {
    const prior = new Beta(a, b);
    const posterior = prior.update(k, n);
    const ends = posterior.interval();
    const likelihood = new Beta(1, 1).update(k, n);
    const name = { posterior: betaName(posterior) };
    return {
      hint: text.hint,
      pictures: [updateChart(fill(text.alt, name), { prior, likelihood, posterior, ends })],
      readings: [
        { name: "mean", label: words.mean, value: decimal(posterior.mean) },
        { ...modeReading("map", posterior), label: "MAP" },
        { name: "lower", label: text.lower, value: decimal(ends[0]) },
        { name: "upper", label: text.upper, value: decimal(ends[1]) },
      ],
      note: `${fill(text.note, name)} ${modeNote(posterior) ?? ""}`,
    };
  },
});
