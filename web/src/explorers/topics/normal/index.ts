import { Normal } from "../../../maths/normal";
import {
  brief,
  type Chart,
  countField,
  decimal,
  type Explorer,
  fill,
  fixed,
  type Interval,
  type Mark,
  nice,
  SAMPLE_SIZES,
  stepped,
  type Tone,
  updateChart,
} from "../../kit";
import text from "./words.json";

type Values = { mu0: number; tau0: number; sigma: number; n: number; xbar: number };

const SPREAD = { min: 0.001, max: 10_000, stops: stepped(0.1, 0.05, 1, 0.1, 3, 0.5, 6, 1, 10) };
/** How far the axis and the sliders of the means reach on each side of the example's centre. */
const REACH = 3;

/** A beam from μ₀ to x̄ with each precision as a load: it balances at the posterior mean. */
function balance(weight: number, priorIsLeft: boolean): Chart {
  const place = (share: number) => (priorIsLeft ? share : 1 - share);
  const hasRoom = 0.07 < weight && weight < 0.93;
  const load = (at: number, share: number, tone: Tone, label: string): Mark[] => [
    { kind: "bars", x: [at], y: [share], width: 0.09, tone },
    {
      kind: "note",
      x: [at ? 0.77 : 0.23],
      y: [0.4],
      tone,
      text: fill(label, { percent: fixed(100 * share, 1) }),
    },
  ];
  return {
    alt: text.balanceAlt,
    x: {
      label: "",
      min: -0.045,
      max: 1.045,
      ticks: [place(0), place(1), ...(hasRoom ? [place(weight)] : [])],
      names: ["μ₀", "x̄", "μₙ"],
    },
    y: { label: text.balance, min: 0, max: 1, ticks: [] },
    height: 76,
    marks: [
      ...load(place(0), 1 - weight, "prior", text.priorShare),
      ...load(place(1), weight, "likelihood", text.dataShare),
      { kind: "points", x: [place(weight)], y: [0], tone: "posterior" },
    ],
  };
}

export default function normal({ centre }: { centre: number }): Explorer<Values> {
  const anyMean = {
    min: -100_000,
    max: 100_000,
    stops: stepped(centre - REACH, 0.1, centre + REACH),
  };

  /** The axis stands still while the sliders move, and follows the means that are typed beyond. */
  function axisFor(prior: Normal, xbar: number, posterior: Normal): Interval {
    const isHome = [prior.mean, xbar].every((mean) => Math.abs(mean - centre) <= REACH);
    if (isHome) return [centre - REACH - 1, centre + REACH + 1];
    const margin = 4 * posterior.sd + 0.25 * Math.abs(prior.mean - xbar);
    return nice(Math.min(prior.mean, xbar) - margin, Math.max(prior.mean, xbar) + margin, 8);
  }

  return {
    fields: () => [
      { name: "mu0", label: text.mu0, tone: "prior", ...anyMean },
      { name: "tau0", label: text.tau0, tone: "prior", ...SPREAD },
      { name: "xbar", label: text.xbar, tone: "likelihood", ...anyMean },
      { name: "sigma", label: text.sigma, tone: "likelihood", ...SPREAD },
      countField("n", text.n, SAMPLE_SIZES),
    ],

    view({ mu0, tau0, sigma, n, xbar }) {
      const [fromPrior, fromData] = [1 / tau0 ** 2, n / sigma ** 2];
      const precision = fromPrior + fromData;
      const weight = fromData / precision;
      const pulls = [(fromPrior / precision) * mu0, weight * xbar] as const;
      // Pulls that cancel leave rounding noise, which would be shown as a tiny mean.
      const cancel = Math.abs(pulls[0] + pulls[1]) < 1e-13 * Math.abs(pulls[0]);
      const prior = new Normal(mu0, tau0);
      const posterior = new Normal(cancel ? 0 : pulls[0] + pulls[1], precision ** -0.5);
      const likelihood = n ? new Normal(xbar, sigma / Math.sqrt(n)) : undefined;
      const layout = { axis: "μ", height: 140, whole: axisFor(prior, xbar, posterior) };
      return {
        hint: text.hint,
        pictures: [
          updateChart(text.alt, { prior, likelihood, posterior }, layout),
          balance(weight, mu0 <= xbar),
        ],
        readings: [
          { name: "prior_precision", label: text.priorPrecision, value: brief(fromPrior) },
          { name: "data_precision", label: text.dataPrecision, value: brief(fromData) },
          { name: "mean", label: text.mean, value: decimal(posterior.mean) },
          { name: "variance", label: text.variance, value: brief(1 / precision) },
          { name: "weight", label: text.weight, value: decimal(weight) },
          { name: "sd", label: text.sd, value: decimal(posterior.sd) },
        ],
        note: n ? text.note : text.noData,
      };
    },
  };
}
