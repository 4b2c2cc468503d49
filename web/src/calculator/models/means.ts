// Normal measurements: one mean, the mean of paired differences, and two means.
import { means as text } from "../../../../src/bayesbook/locale/calculator_models.json";
import { differenceOfMeans } from "../../maths/two-groups";
import { opposite, type Quantiles } from "../../maths/distribution";
import { Gamma } from "../../maths/gamma";
import { Normal } from "../../maths/normal";
import { StudentT } from "../../maths/student";
import { reporterOf } from "../report/continuous";
import type { Values } from "../types";
import { Refusal, words } from "../words";
import { knownSdMisfit, notMeasurements, unequalSpreads } from "./misfit";
import type { Fit, Inputs, Reporters } from "./model";
import type { OtherPrior } from "./priors";

const { problems } = text;

const short = (value: number) => Number(value.toPrecision(8));

/** Whether two boxes that go together are filled. */
function hasBoth(values: Values, one: string, other: string): boolean {
  const blanks = [one, other].filter((name) => Number.isNaN(values[name]));
  if (blanks.length === 1) throw new Refusal(words.problems.both, blanks[0]);
  return blanks.length === 0;
}

function fitKnownSd({ values }: Inputs): Fit {
  const { mu0, tau0, sigma, xbar, n } = values;
  const prior = hasBoth(values, "mu0", "tau0") ? new Normal(mu0, tau0) : undefined;
  if (!prior && !n) throw new Refusal(problems.improper_normal);
  const [before, added] = [prior ? tau0 ** -2 : 0, n / sigma ** 2];
  const precision = before + added;
  const centre = prior ? (added / precision) * xbar + (before / precision) * mu0 : xbar;
  return {
    posterior: new Normal(centre, precision ** -0.5),
    priorName: prior ? `N(${short(mu0)}, ${short(tau0)}²)` : words.priors.flat,
    prior,
    likelihood: n ? new Normal(xbar, added ** -0.5) : undefined,
    predict: () => [new Normal(centre, Math.hypot(sigma, precision ** -0.5))],
    hasData: n > 0,
  };
}

function priorsOfMean({ values: { tau0, xbar, sigma } }: Inputs): OtherPrior[] {
  if (tau0) {
    return [
      ["flat", { mu0: NaN, tau0: NaN }],
      ["doubled", { tau0: tau0 / Math.SQRT2 }],
    ];
  }
  return [
    ["lower", { mu0: xbar - sigma, tau0: sigma }],
    ["higher", { mu0: xbar + sigma, tau0: sigma }],
  ];
}

/**
 * Where nothing is known of σ, its prior is σ^−power as a density of μ and σ². The power has no
 * box: it is 2 unless another prior is being tried, and each one more adds a degree of freedom.
 */
const vague = (power: number) => `1/σ${["", "²", "³"][power - 1]}`;

const sdFrom = (precision: Gamma): Quantiles => ({
  quantile: (p, side) => precision.quantile(p, opposite(side)) ** -0.5,
});

/** Given σ², μ is N(μ₀, σ²/κ₀); σ² is Inverse-Gamma(ν₀/2, ν₀σ₀²/2). Either half may be left out. */
function fitUnknownSd({ values }: Inputs): Fit {
  const { n, xbar, s, power = 2 } = values;
  const [knowsMean, knowsSd] = [hasBoth(values, "mu0", "kappa0"), hasBoth(values, "sigma0", "nu0")];
  const [mu0, kappa0] = knowsMean ? [values.mu0, values.kappa0] : [xbar, 0];
  const [sigma0, nu0] = knowsSd ? [values.sigma0, values.nu0] : [0, power - 2];
  const kappa = kappa0 + n;
  const degrees = nu0 + n - (knowsMean ? 0 : 1);
  if (!knowsSd && (n < 2 || degrees < 1)) throw new Refusal(problems.too_few, "n");
  if (!knowsSd && !s) throw new Refusal(problems.no_spread, "s");
  if (!kappa) throw new Refusal(problems.improper_normal);
  const squares =
    nu0 * sigma0 ** 2 + Math.max(0, n - 1) * s ** 2 + ((kappa0 * n) / kappa) * (xbar - mu0) ** 2;
  const centre = knowsMean ? (kappa0 / kappa) * mu0 + (n / kappa) * xbar : xbar;
  const scale = Math.sqrt(squares / degrees / kappa);
  const precision = new Gamma(degrees / 2, squares / 2);
  const ofMean = knowsMean ? `μ | σ² ~ N(${short(mu0)}, σ²/${short(kappa0)})` : "π(μ) ∝ 1";
  const ofSd = knowsSd
    ? `σ² ~ Inverse-Gamma(${short(nu0 / 2)}, ${short((nu0 * sigma0 ** 2) / 2)})`
    : `π(σ²) ∝ ${vague(power)}`;
  return {
    posterior: new StudentT(degrees, centre, scale),
    priorName: knowsMean || knowsSd ? `${ofMean}, ${ofSd}` : `π(μ, σ²) ∝ ${vague(power)}`,
    prior: knowsMean && knowsSd ? new StudentT(nu0, mu0, sigma0 / Math.sqrt(kappa0)) : undefined,
    precision,
    others: { sigma: sdFrom(precision) },
    predict: () => [new StudentT(degrees, centre, scale * Math.sqrt(kappa + 1))],
    hasData: n > 0,
  };
}

function priorsOfMeanAndSd({ values: { kappa0, nu0 } }: Inputs): OtherPrior[] {
  if (kappa0 || nu0) {
    return [
      ["reference", { mu0: NaN, kappa0: NaN, sigma0: NaN, nu0: NaN }],
      ["doubled", { kappa0: 2 * kappa0, nu0: 2 * nu0 }],
    ];
  }
  return [
    ["flat_sd", { power: 1 }],
    ["small_sd", { power: 3 }],
  ];
}

/** `sigmas` is how many σ the two groups have between them. Like `power`, it has no box. */
function fitTwoMeans({ shown, values }: Inputs): Fit {
  const { power = 2, sigmas = shown.variances === "equal" ? 1 : 2 } = values;
  const isEqual = sigmas === 1;
  const samples = [1, 2].map((group) => {
    const [n, xbar, s] = ["n", "xbar", "s"].map((name) => values[name + group]!);
    if (!n) throw new Refusal(problems.empty_group, `n${group}`);
    return { group, n, xbar: xbar!, squares: (n - 1) * s! ** 2 };
  });
  // Each σ is learnt from its own group, or one σ from both.
  const groups = samples.map((own) => {
    const [one, other = { n: 1, squares: 0 }] = isEqual ? samples : [own];
    const degrees = one!.n + other.n - 2 + (power - 2);
    const squares = one!.squares + other.squares;
    if (degrees < 1) throw new Refusal(problems.too_few, `n${own.group}`);
    if (!squares) throw new Refusal(problems.no_spread_group, `s${own.group}`);
    return new StudentT(degrees, own.xbar, Math.sqrt(squares / degrees / own.n));
  }) as [StudentT, StudentT];
  const [first, second] = groups;
  const scale = Math.hypot(first.scale, second.scale);
  return {
    posterior: isEqual
      ? new StudentT(first.degrees, first.centre - second.centre, scale)
      : differenceOfMeans(first, second),
    priorName: `${isEqual ? words.variances.equal : words.variances.unequal}, π ∝ ${vague(power)}`,
    groups,
    predict: () =>
      groups.map(
        ({ degrees, centre, scale }, i) =>
          new StudentT(degrees, centre, scale * Math.sqrt(samples[i]!.n + 1)),
      ),
    hasData: true,
  };
}

const unknownSd = { fit: fitUnknownSd, otherPriors: priorsOfMeanAndSd };

export const reporters: Reporters = {
  mean: reporterOf(text.mean, {
    fit: fitKnownSd,
    otherPriors: priorsOfMean,
    misfit: knownSdMisfit,
  }),
  mean_unknown_sd: reporterOf(text.mean_unknown_sd, { ...unknownSd, misfit: notMeasurements }),
  paired: reporterOf(text.paired, unknownSd),
  two_means: reporterOf(text.two_means, {
    fit: fitTwoMeans,
    otherPriors: ({ shown }) => [
      ["other_variances", { sigmas: shown.variances === "equal" ? 2 : 1 }],
      ["flat_sd", { power: 1 }],
    ],
    misfit: (inputs) => [...notMeasurements(inputs), ...unequalSpreads(inputs)],
  }),
};
