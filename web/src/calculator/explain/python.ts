// A SciPy script that prints the read-outs under their own names.
import type { Distribution, Parametric } from "../../maths/distribution";
import { tidy } from "../../maths/numeric";
import type { Predictive } from "../../maths/predictive";
import type { Fit, Source, SourceOf } from "../models/model";
import { logFactor } from "../report/factor";
import type { Report } from "../types";
import { printing, printingHpd } from "./printing";

type Lines = (string | false | undefined)[];

/** SciPy's moments overflow when large shapes are given as integers. */
const float = (value: number) => String(tidy(value)).replace(/^\d+$/, "$&.0");

function inScipy({ family, parameters }: Parametric): string {
  const [first, second, third] = parameters as [number, number, number];
  switch (family) {
    case "Beta":
      return `stats.beta(${float(first)}, ${float(second)})`;
    case "Gamma":
      return `stats.gamma(${float(first)}, scale=1 / ${tidy(second)})`;
    case "Normal":
      return `stats.norm(${first}, ${second})`;
    case "t":
      return `stats.t(${first}, ${second}, ${third})`;
    case "BetaBinomial":
      return `stats.betabinom(${first}, ${float(second)}, ${float(third)})`;
    case "NegativeBinomial":
      return `stats.nbinom(${tidy(first)}, ${tidy(second)} / (${tidy(second)} + ${third}))`;
    case "Lomax":
      return `stats.lomax(${tidy(first)}, scale=${tidy(second)})`;
  }
}

// Plainer than the calculator's: it resolves chances to 1e-10, and the rest to a millionth of an sd.
const QUADRATURE = `# Tanh-sinh quadrature over the quantiles of the narrower posterior.
t = np.linspace(-3, 3, 241)
nodes = (1 + np.tanh(np.pi / 2 * np.sinh(t))) / 2
weights = np.cosh(t) / np.cosh(np.pi / 2 * np.sinh(t)) ** 2
weights /= weights.sum()
bottom, top = first.support()

@cache
def spread(x):
    return x.ppf(0.9) - x.ppf(0.1)

@cache
def points(y, a, b):
    return y.ppf(a + (b - a) * nodes)

def integral(f, y, low, high):
    a, b = y.cdf([low, high])
    heights = np.nan_to_num(f(points(y, a, b)), posinf=0)
    return (b - a) * (weights @ heights)

def exceeds(x, y, r, d):
    """P(x > r * y + d)"""
    if r * spread(y) > 1.01 * spread(x):
        return 1 - exceeds(y, x, 1 / r, -d / r)
    low, high = (bottom - d) / r, (top - d) / r
    return y.cdf(low) + integral(lambda v: x.sf(r * v + d), y, low, high)

centre, size = first.median() - second.median(), spread(first) + spread(second)

def quantile(p):
    def gap(z):
        return exceeds(first, second, 1, centre + size * np.sinh(z)) - (1 - p)
    return centre + size * np.sinh(optimize.brentq(gap, -17, 17))
`;

const PEAK = `def density(d, x=first, y=second):
    if spread(y) > spread(x):
        return density(-d, y, x)
    return integral(lambda v: x.pdf(v + d), y, -d, top - d)

peak = optimize.minimize_scalar(
    lambda z: -density(centre + z * size), bounds=(-1, 1), options={"xatol": 1e-10}
).x
`;

const RATIO = `def ratio(p):
    def gap(log):
        return exceeds(first, second, np.exp(log), 0) - (1 - p)
    return np.exp(optimize.brentq(gap, -300, 300))
`;

const ODDS_RATIO = `@cache
def odds_at_nodes(y):
    return stats.betaprime.ppf(nodes, *y.args)

def odds_exceed(x, y, log):
    """P(log odds of x > log odds of y + log)"""
    if special.polygamma(1, y.args).sum() > 1.01 * special.polygamma(1, x.args).sum():
        return 1 - odds_exceed(y, x, -log)
    return weights @ stats.betaprime.sf(odds_at_nodes(y) * np.exp(log), *x.args)

def odds_ratio(p):
    def gap(log):
        return odds_exceed(first, second, log) - (1 - p)
    return np.exp(optimize.brentq(gap, -300, 300))
`;

const EACH_ROW = `for i, number in enumerate(row):
    rest = row != number
    print(f"posterior{number}", posterior[i])
    print(f"factor{number}", likelihood[i] * prior[rest].sum() / (prior[rest] @ likelihood[rest]))`;

/** For a posterior that has a name. */
function direct(fit: Fit, hasPoint: boolean, hasFactor: boolean): Lines {
  const posterior = fit.posterior as Distribution & Parametric;
  const { family, mode, support } = posterior;
  const isInside = mode !== undefined && !support.includes(mode);
  const peak = { Beta: "(a - 1) / (a + b - 2)", Gamma: "posterior.mean() * (1 - 1 / shape)" };
  const formula = peak[family as keyof typeof peak] ?? "quantile(0.5)";
  return [
    `posterior = ${inScipy(posterior)}`,
    "quantile = posterior.ppf",
    isInside && family === "Beta" && "a, b = posterior.args",
    isInside && family === "Gamma" && "shape = posterior.args[0]",
    hasFactor && `prior = ${inScipy(fit.prior!)}`,
    fit.precision && `precision = ${inScipy(fit.precision)}  # of 1 / sigma ** 2\n`,
    fit.precision && "def sigma(p):\n    return precision.isf(p) ** -0.5",
    "",
    printing({
      mean: posterior.mean !== undefined && "posterior.mean()",
      sd: posterior.sd !== undefined && "posterior.std()",
      map: mode !== undefined && (isInside ? formula : `quantile(${mode})`),
      above: hasPoint && "posterior.sf(c)",
      below: hasPoint && "posterior.cdf(c)",
      greater: fit.groups && "posterior.sf(0)",
      bf10: hasFactor && "np.exp(prior.logpdf(c) - posterior.logpdf(c))",
      bf01: hasFactor && "np.exp(posterior.logpdf(c) - prior.logpdf(c))",
    }),
  ];
}

/** For the difference of two groups. */
function integrated(fit: Fit, hasPoint: boolean, hasFactor: boolean): Lines {
  const { mean, sd, mode, support, isSymmetric } = fit.posterior;
  const known = isSymmetric ? "centre" : [0, ...support].includes(mode!) && String(mode);
  return [
    `first = ${inScipy(fit.groups![0])}`,
    `second = ${inScipy(fit.groups![1])}\n`,
    QUADRATURE,
    mode !== undefined && !known && PEAK,
    fit.others?.ratio && RATIO,
    fit.others?.odds_ratio && ODDS_RATIO,
    hasFactor && `prior, pooled = ${inScipy(fit.prior!)}, ${inScipy(fit.pooled!)}`,
    hasFactor && "logs = [each.logpdf(pooled.mean()) for each in (prior, pooled, first, second)]",
    printing({
      mean: mean !== undefined && "first.mean() - second.mean()",
      sd: sd !== undefined && "np.hypot(first.std(), second.std())",
      map: mode !== undefined && (known || "centre + peak * size"),
      above: hasPoint && "exceeds(first, second, 1, c)",
      below: hasPoint && "exceeds(second, first, 1, -c)",
      greater: "exceeds(first, second, 1, 0)",
      bf10: hasFactor && "np.exp(logs[0] + logs[1] - logs[2] - logs[3])",
      bf01: hasFactor && "np.exp(logs[2] + logs[3] - logs[0] - logs[1])",
    }),
  ];
}

const estimate = (prefix: string, quantile: string) =>
  printing({
    [`${prefix}median`]: `${quantile}(0.5)`,
    [`${prefix}lower`]: `${quantile}(tail)`,
    [`${prefix}upper`]: `${quantile}(1 - tail)`,
  });

function future(next: Predictive, prefix: string, x: number): string {
  const asks = !Number.isNaN(x);
  // SciPy takes a Beta-binomial's upper tail from 1, which loses a small one.
  const summed = `future.pmf(k := np.arange(${next.parameters[0]! + 1})) @ (k > ${x})`;
  const above = next.family === "BetaBinomial" ? summed : `future.sf(${x})`;
  return `\nfuture = ${inScipy(next)}\n${printing({
    [`${prefix}_mean`]: next.mean !== undefined && "future.mean()",
    [`${prefix}_lower`]: "future.ppf(tail)",
    [`${prefix}_upper`]: "future.ppf(1 - tail)",
    [`${prefix}_equal`]: asks && next.pmf && `future.pmf(${x})`,
    [`${prefix}_below`]: asks && `future.cdf(${x})`,
    [`${prefix}_above`]: asks && above,
  })}`;
}

function continuous({ fit, values }: SourceOf<"continuous">): Lines {
  const hasFactor = logFactor(fit, values.threshold) !== undefined;
  const hasPoint = !Number.isNaN(values.threshold);
  const isNamed = "family" in fit.posterior;
  return [
    !isNamed && "from functools import cache\n",
    `import numpy as np\nfrom scipy import optimize, ${fit.others?.odds_ratio ? "special, " : ""}stats\n`,
    `level = ${values.level}\ntail = (1 - level) / 2`,
    hasPoint && `c = ${values.threshold}`,
    ...(isNamed ? direct : integrated)(fit, hasPoint, hasFactor),
    estimate("", "quantile"),
    ...Object.keys(fit.others ?? {}).map((name) => estimate(`${name}_`, name)),
    fit.posterior.mode !== undefined && printingHpd(fit.posterior),
    ...fit.predict().map((next, i) => future(next, `next${fit.groups ? i + 1 : ""}`, values.x)),
  ];
}

const categories = ({ rows, priors, pair, values }: SourceOf<"categories">): Lines => [
  `import numpy as np
from scipy import stats

tail = (1 - ${values.level}) / 2
row = [${rows.join(", ")}]
counts = np.array([${rows.map((row) => values[`count${row}`]).join(", ")}])
prior = np.array([${priors.map(float).join(", ")}])
shapes = prior + counts

# Each share of a Dirichlet is a Beta, and so is one share's part of two.
for number, shape in zip(row, shapes):
    share = stats.beta(shape, shapes.sum() - shape)
    print(f"mean{number}", share.mean())
    print(f"lower{number}", share.ppf(tail))
    print(f"upper{number}", share.isf(tail))
print("greater", stats.beta(shapes[${pair[0]}], shapes[${pair[1]}]).sf(0.5))`,
];

function table({ rows, columns, values }: SourceOf<"table">): Lines {
  const { theta, chance } = columns;
  const hasPoint = theta && !Number.isNaN(values.threshold);
  const at = (share: string) => theta && `theta[order][np.searchsorted(running, ${share} - 1e-12)]`;
  return [
    "import numpy as np\n",
    ...Object.entries({ row: rows, ...columns }).map(
      ([name, column]) => column && `${name} = np.array([${column.join(", ")}])`,
    ),
    "\nprior = prior / prior.sum()\nevidence = prior @ likelihood",
    "posterior = prior * likelihood / evidence",
    EACH_ROW,
    theta && `\ntail = (1 - ${values.level}) / 2\nmean = posterior @ theta`,
    theta && "order = np.argsort(theta)\nrunning = np.cumsum(posterior[order])",
    printing({
      evidence: "evidence",
      next: chance && "posterior @ chance",
      mean: theta && "mean",
      sd: theta && "np.sqrt(posterior @ (theta - mean) ** 2)",
      map: theta && "theta[posterior.argmax()]",
      median: at("0.5"),
      lower: at("tail"),
      upper: at("1 - tail"),
      above: hasPoint && `posterior[theta > ${values.threshold}].sum()`,
      below: hasPoint && `posterior[theta < ${values.threshold}].sum()`,
    }),
  ];
}

function linesOf(source: Source): Lines {
  if (source.kind === "formula") return [source.python()];
  if (source.kind === "continuous") return continuous(source);
  return source.kind === "table" ? table(source) : categories(source);
}

export const pythonOf = ({ source }: Report): string =>
  linesOf(source)
    .filter((line) => typeof line === "string")
    .join("\n");
