import { Gamma } from "../../../maths/gamma";
import {
  brief,
  countField,
  decimal,
  type Explorer,
  fill,
  type Interval,
  SAMPLE_SIZES,
  shapeField,
  stepped,
  tidy,
  updateChart,
} from "../../kit";
import text from "./words.json";

type Example = { alpha: number; beta: number; events: number; time: number };
type Values = Example & { second: string };

const TIME = {
  min: 0.001,
  max: 1_000_000,
  stops: stepped(0.1, 0.1, 0.5, 0.5, 2, 1, 20, 2, 30, 5, 60, 10, 100, 50, 500),
};

const gammaName = ({ shape, rate }: Gamma) => `Gamma(${tidy(shape)}, ${+rate.toPrecision(8)})`;

/** It holds the posterior and what it can of the prior, and ends at a round number to stay still. */
function axisFor(prior: Gamma, posterior: Gamma): Interval {
  const needed = posterior.quantile(0.995);
  const reach = Math.max(needed, Math.min(prior.quantile(0.99), 4 * needed));
  const decade = 10 ** Math.floor(Math.log10(reach));
  return [0, tidy(decade * ([2, 5].find((step) => step * decade >= reach) ?? 10))];
}

export default (examples: Record<"counts" | "waits", Example>): Explorer<Values> => ({
  defaults: { second: "rate" },
  fields: () => [
    shapeField("alpha", text.alpha, "prior"),
    { name: "beta", label: text.beta, tone: "prior", ...TIME },
    countField("events", text.events, SAMPLE_SIZES),
    { name: "time", label: text.time, tone: "likelihood", ...TIME },
    { name: "second", label: text.second, options: text.seconds },
  ],
  actions: () =>
    (["counts", "waits"] as const).map((name) => ({
      name,
      label: text[name],
      preset: true,
      changes: () => ({ ...examples[name], second: "rate" }),
    })),

  view({ alpha, beta, events, time, second }) {
    const prior = new Gamma(alpha, second === "rate" ? beta : 1 / beta);
    const posterior = prior.update(events, time);
    const ends = posterior.interval();
    const likelihood = new Gamma(events + 1, time);
    const layout = { axis: text.axis, whole: axisFor(prior, posterior) };
    const names = { prior: gammaName(prior), posterior: gammaName(posterior) };
    return {
      hint: text.hint,
      pictures: [
        updateChart(fill(text.alt, names), { prior, likelihood, posterior, ends }, layout),
      ],
      readings: [
        { name: "prior_mean", label: text.priorMean, value: brief(prior.mean) },
        { name: "mle", label: "MLE", value: brief(events / time) },
        { name: "mean", label: text.mean, value: brief(posterior.mean) },
        { name: "weight", label: text.weight, value: decimal(time / posterior.rate) },
        { name: "lower", label: text.lower, value: brief(ends[0]) },
        { name: "upper", label: text.upper, value: brief(ends[1]) },
      ],
      note: `${second === "rate" ? "" : fill(text.asScale, names)} ${fill(text.note, names)}`,
    };
  },
});
