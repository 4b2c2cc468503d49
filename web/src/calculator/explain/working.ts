// The working for each model: prose, and formulas in TeX with the reader's numbers put in.
import text from "../../../../src/bayesbook/locale/calculator_working.json";
import { tidy } from "../../maths/numeric";
import { StudentT } from "../../maths/student";
import { bengaliDigits } from "../../text/digits";
import { fill } from "../../text/html";
import { levelInWords } from "../format";
import type { Fit, Source, SourceOf } from "../models/model";
import { logFactor } from "../report/factor";
import { readoutsIn } from "../report/tables";
import type { ByBox, ModelName, Report, Texts } from "../types";
import {
  approximate,
  equation,
  given,
  minus,
  over,
  plus,
  squared,
  squareRoot,
  statement,
  type Term,
  texOf,
  times,
} from "./arithmetic";

export type Line = { prose: string } | { tex: string };

const ONE = given(1);

/** Collects the lines. */
class Working {
  readonly lines: Line[] = [];
  /** How finely a mean or an end of an interval must be printed. */
  readonly spread: number | undefined;
  readonly boxes = {} as ByBox<Term>;

  constructor(readonly source: Source) {
    const posterior = source.kind === "continuous" ? source.fit.posterior : undefined;
    this.spread =
      posterior && (posterior.sd ?? posterior.quantile(0.75) - posterior.quantile(0.25));
    for (const [name, value] of Object.entries(source.values)) {
      this.boxes[name] = given(value, /^(xbar|mu0)/.test(name) ? this.spread : undefined);
    }
  }

  has = (name: string) => Number.isFinite(this.source.values[name]);

  /** A parameter of a group's own prior, or else the shared one. */
  own = (name: string, group: string, shared: Term) =>
    group && this.has(name + group) ? this.boxes[name + group]! : shared;

  say(template: string, gaps: Record<string, string | number> = {}): void {
    const level = this.source.values.level;
    const shared = { level: levelInWords(level), tail: `${tidy(50 * (1 - level))}%` };
    this.lines.push({ prose: fill(template, { ...shared, ...gaps }) });
  }

  show(tex: string): void {
    this.lines.push({ tex });
  }

  /** Shows the arithmetic, and gives its result. */
  work(name: string, term: Term, spread?: number): Term {
    const [tex, result] = equation(name, term, spread);
    this.show(tex);
    return result;
  }
}

/** A distribution's parameter is written as its number only where that is exact. */
const exactOr = (symbol: string, term: Term) => (term.isExact ? term.printed(0).tex : symbol);
const sub = (symbol: string, group: string | number) => (group ? `${symbol}_{${group}}` : symbol);

/** The two parameters of a Beta or a Gamma prior, worked out from a guess if they came from one. */
function sharedPrior(w: Working, model: ModelName): [Term, Term] {
  const isBeta = model.includes("proportion");
  const { a, b, shape, rate, guess, worth } = w.boxes;
  if (!w.has("guess")) return isBeta ? [a, b] : [shape, rate];
  const product = times(guess, worth);
  w.say(text.guessed[isBeta ? "beta" : model === "waiting" ? "wait" : "gamma"]);
  if (isBeta) return [w.work("a", product), w.work("b", times(minus(ONE, guess), worth))];
  if (model === "waiting") {
    w.show(statement("α", worth));
    return [worth, w.work("β", product)];
  }
  const events = w.work("α", product);
  w.show(statement("β", worth));
  return [events, worth];
}

function updateBeta(w: Working, [a, b]: [Term, Term], group = ""): [Term, Term] {
  const [k, n] = [w.boxes[`k${group}`]!, w.boxes[`n${group}`]!];
  const [first, second] = [`${sub("a", group)}'`, `${sub("b", group)}'`];
  const yes = w.work(group ? first : "a' = a + k", plus(w.own("a", group, a), k));
  const no = w.work(group ? second : "b' = b + n - k", minus(plus(w.own("b", group, b), n), k));
  w.show(
    `${sub("θ", group)} \\mid x ∼ \\mathrm{Beta}(${exactOr(first, yes)}, ${exactOr(second, no)})`,
  );
  return [yes, no];
}

function updateGamma(w: Working, prior: [Term, Term], data: string[], group = ""): [Term, Term] {
  const symbols = ["α", "β"].map((symbol) => `${sub(symbol, group)}'`);
  const [shape, rate] = ["shape", "rate"].map((name, i) =>
    w.work(symbols[i]!, plus(w.own(name, group, prior[i]!), w.boxes[data[i] + group]!)),
  ) as [Term, Term];
  const parameters = `${exactOr(symbols[0]!, shape)}, ${exactOr(symbols[1]!, rate)}`;
  w.show(`${sub("λ", group)} \\mid x ∼ \\mathrm{Gamma}(${parameters})`);
  return [shape, rate];
}

function proportion(w: Working): void {
  const { k, n } = w.source.values;
  const prior = sharedPrior(w, "proportion");
  w.say(text.proportion.product, { k, misses: n - k });
  w.show("π(θ) ∝ θ^{a - 1}(1 - θ)^{b - 1}");
  w.show(`L(θ) ∝ θ^{${k}}(1 - θ)^{${n - k}}`);
  const [yes, no] = updateBeta(w, prior);
  w.say(text.mean_is);
  w.work("E[θ \\mid x] = \\frac{a'}{a' + b'}", over(yes, plus(yes, no)), w.spread);
  w.say(text.proportion.next);
}

function oneRate(w: Working): void {
  const model = w.source.model as "rate" | "waiting";
  const data = model === "rate" ? ["total", "exposure"] : ["n", "total"];
  const time = model === "rate" ? "t" : "S";
  const prior = sharedPrior(w, model);
  w.say(text[model].product);
  w.show("π(λ) ∝ λ^{α - 1}e^{-βλ}");
  w.show(statement(time, w.boxes[data[1]!]!));
  w.show(`L(λ) ∝ λ^{${w.source.values[data[0]!]}}e^{-${time}λ}`);
  const [shape, rate] = updateGamma(w, prior, data);
  w.say(text.mean_is);
  w.work("E[λ \\mid x] = \\frac{α'}{β'}", over(shape, rate), w.spread);
  w.say(text[model].next);
}

function twoGroups(w: Working): void {
  const model = w.source.model as "two_proportions" | "two_rates";
  const prior = sharedPrior(w, model);
  w.say(text[model]);
  for (const group of ["1", "2"]) {
    if (model === "two_proportions") updateBeta(w, prior, group);
    else updateGamma(w, prior, ["total", "exposure"], group);
  }
}

function meanKnownSd(w: Working): void {
  const { n, xbar, sigma, mu0, worth } = w.boxes;
  let [centre, variance] = [xbar, over(squared(sigma), n)];
  if (w.has("tau0")) {
    let { tau0 } = w.boxes;
    if (w.has("guess")) {
      w.say(text.guessed.normal);
      w.show(statement("μ_{0}", mu0));
      tau0 = w.work("τ_{0}", over(sigma, squareRoot(worth)));
    }
    w.say(text.mean.precisions);
    const before = w.work("\\frac{1}{τ_{0}^{2}}", over(ONE, squared(tau0)));
    const added = w.work("\\frac{n}{σ^{2}}", over(n, squared(sigma)));
    variance = w.work("τ_{n}^{2}", over(ONE, plus(before, added)));
    w.say(text.mean.weights);
    const weight = w.work("w", over(added, plus(before, added)));
    const rest = w.work("1 - w", over(before, plus(before, added)));
    const weighted = plus(times(weight, xbar), times(rest, mu0));
    centre = w.work("μ_{n} = w\\bar{x} + (1 - w)μ_{0}", weighted, w.spread);
  } else {
    w.say(text.mean.flat);
    w.show(statement("μ_{n} = \\bar{x}", xbar));
    variance = w.work("τ_{n}^{2} = \\frac{σ^{2}}{n}", variance);
  }
  w.show(`μ \\mid x ∼ \\mathrm{N}(${exactOr("μ_{n}", centre)}, ${exactOr("τ_{n}^{2}", variance)})`);
  w.say(text.mean.next);
}

/** The interval of a Student-t posterior, as one would work it from a table. */
function tInterval(w: Working, degrees: Term, centre: Term, scale: Term): void {
  const tail = (1 - w.source.values.level) / 2;
  const point = approximate(new StudentT(degrees.value).quantile(tail, "above"));
  const quantile = (p: number) => `q_{${texOf(String(Number(p.toFixed(12))))}}`;
  w.say(text.t.point);
  w.show(statement("t", point));
  w.say(text.t.ends);
  w.work(quantile(tail), minus(centre, times(point, scale)), w.spread);
  w.work(quantile(1 - tail), plus(centre, times(point, scale)), w.spread);
}

function meanUnknownSd(w: Working): void {
  const { n, xbar, s, sigma0 } = w.boxes;
  const [knowsMean, knowsSd] = [w.has("kappa0"), w.has("nu0")];
  if (w.source.model === "paired") w.say(text.paired);
  if (!knowsMean && !knowsSd) {
    w.say(text.unknown_sd.plain);
    const degrees = w.work("ν = n - 1", minus(n, ONE));
    const scale = w.work("\\frac{s}{\\sqrt{n}}", over(s, squareRoot(n)));
    w.show("\\frac{μ - \\bar{x}}{s/\\sqrt{n}} \\mid x ∼ t_{ν}");
    tInterval(w, degrees, xbar, scale);
    w.say(text.unknown_sd.next);
    return;
  }
  const [mu0, kappa0] = knowsMean ? [w.boxes.mu0, w.boxes.kappa0] : [xbar, given(0)];
  const nu0 = knowsSd ? w.boxes.nu0 : given(0);
  w.say(knowsMean ? text.unknown_sd.mean : text.unknown_sd.flat_mean);
  const kappa = w.work("κ_{n} = κ_{0} + n", plus(kappa0, n));
  let centre = xbar;
  if (knowsMean) {
    const weighted = over(plus(times(kappa0, mu0), times(n, xbar)), kappa);
    centre = w.work("μ_{n} = \\frac{κ_{0}μ_{0} + n\\bar{x}}{κ_{n}}", weighted, w.spread);
  } else w.show(statement("μ_{n} = \\bar{x}", xbar));

  w.say(text.unknown_sd.squares);
  const parts: Term[] = [];
  if (knowsSd) parts.push(w.work("ν_{0}σ_{0}^{2}", times(nu0, squared(sigma0))));
  if (n.value) parts.push(w.work("(n - 1)s^{2}", times(minus(n, ONE), squared(s))));
  if (knowsMean) {
    const conflict = times(over(times(kappa0, n), kappa), squared(minus(xbar, mu0)));
    parts.push(w.work("\\frac{κ_{0}n}{κ_{n}}(\\bar{x} - μ_{0})^{2}", conflict));
  }
  const degrees = knowsMean
    ? w.work("ν_{n} = ν_{0} + n", plus(nu0, n))
    : w.work("ν_{n} = ν_{0} + n - 1", minus(plus(nu0, n), ONE));
  const variance = w.work("σ_{n}^{2}", over(plus(...parts), degrees));
  w.say(text.unknown_sd.posterior);
  const scale = w.work("\\frac{σ_{n}}{\\sqrt{κ_{n}}}", squareRoot(over(variance, kappa)));
  w.show("\\frac{μ - μ_{n}}{σ_{n}/\\sqrt{κ_{n}}} \\mid x ∼ t_{ν_{n}}");
  tInterval(w, degrees, centre, scale);
  w.say(text.unknown_sd.sigma);
}

function twoMeans(w: Working): void {
  const { n1, xbar1, s1, n2, xbar2, s2 } = w.boxes;
  w.say(text.two_means.gap);
  const gap = w.work("\\bar{x}_{1} - \\bar{x}_{2}", minus(xbar1, xbar2), w.spread);
  if (w.source.shown.variances === "unequal") {
    w.say(text.two_means.unequal);
    for (const i of [1, 2] as const) {
      const [n, s] = [w.boxes[`n${i}`], w.boxes[`s${i}`]];
      const scale = `\\frac{s_{${i}}}{\\sqrt{n_{${i}}}}`;
      w.work(scale, over(s, squareRoot(n)));
      w.show(
        `\\frac{μ_{${i}} - \\bar{x}_{${i}}}{s_{${i}}/\\sqrt{n_{${i}}}} \\mid x ∼ t_{${n.value - 1}}`,
      );
    }
    return;
  }
  w.say(text.two_means.equal);
  const degrees = w.work("ν = n_{1} + n_{2} - 2", minus(plus(n1, n2), given(2)));
  const squares = (n: Term, s: Term) => times(given(n.value - 1), squared(s));
  const pooled = w.work("s_{p}^{2}", over(plus(squares(n1, s1), squares(n2, s2)), degrees));
  w.say(text.two_means.scale);
  const scale = w.work("h", squareRoot(plus(over(pooled, n1), over(pooled, n2))));
  w.show("\\frac{Δ - (\\bar{x}_{1} - \\bar{x}_{2})}{h} \\mid x ∼ t_{ν}");
  tInterval(w, degrees, gap, scale);
}

function factor(w: Working, { prior, posterior }: Fit): void {
  const c = w.source.values.threshold;
  const logs = [prior!.logPdf(c), posterior.logPdf(c)];
  if (logs.some((log) => Math.abs(log) > 100)) return;
  const [before, after] = logs.map((log) => approximate(Math.exp(log))) as [Term, Term];
  w.say(text.factor);
  w.work("\\mathrm{BF}_{10} = \\frac{π(c)}{π(c \\mid x)}", over(before, after));
}

/** Each model's own steps, and its symbol for what is asked. */
const STEPS: Partial<Record<ModelName, [steps: (w: Working) => void, symbol: string]>> = {
  proportion: [proportion, "θ"],
  rate: [oneRate, "λ"],
  waiting: [oneRate, "λ"],
  mean: [meanKnownSd, "μ"],
  mean_unknown_sd: [meanUnknownSd, "μ"],
  paired: [meanUnknownSd, "μ"],
  two_proportions: [twoGroups, "Δ"],
  two_rates: [twoGroups, "Δ"],
  two_means: [twoMeans, "Δ"],
};

function continuous(w: Working, { model, fit, values }: SourceOf<"continuous">, readouts: Texts) {
  const [steps, symbol] = STEPS[model]!;
  const readout = (name: string) => texOf(readouts[name]!);
  steps(w);
  if (!("family" in fit.posterior)) {
    w.say(text.difference.average);
    w.show("P(Δ \\le d \\mid x) = ∫F_{1}(y + d)f_{2}(y)dy");
    w.say(text.difference.numerically);
  } else w.say(text.interval);
  w.show(
    `P(${readout("lower")} \\le ${symbol} \\le ${readout("upper")} \\mid x) \\approx ${values.level}`,
  );
  if (fit.groups) w.show(`P(Δ > 0 \\mid x) \\approx ${readout("greater")}`);
  if (fit.others?.ratio) w.say(text.difference[fit.others.odds_ratio ? "odds" : "ratio"]);
  if (!fit.groups && logFactor(fit, values.threshold) !== undefined) factor(w, fit);
}

function categories(
  w: Working,
  { rows, priors, pair }: SourceOf<"categories">,
  readouts: Texts,
): void {
  w.say(text.categories.update);
  const shapes = rows.map((row, i) =>
    w.work(`α_{${row}}'`, plus(given(priors[i]!), w.boxes[`count${row}`]!)),
  );
  const total = w.work("A", plus(...shapes));
  const [first, second] = pair.map((place) => rows[place]!) as [number, number];
  const [one, two] = pair.map((place) => exactOr(`α_{${rows[place]}}'`, shapes[place]!));
  w.say(text.categories.share, { row: bengaliDigits(first) });
  w.show(`θ_{${first}} \\mid x ∼ \\mathrm{Beta}(α_{${first}}', A - α_{${first}}')`);
  w.work(`E[θ_{${first}} \\mid x]`, over(shapes[pair[0]]!, total));
  w.say(text.categories.pair, { first, second });
  w.show(`r \\mid x ∼ \\mathrm{Beta}(${one}, ${two})`);
  w.show(`P(θ_{${first}} > θ_{${second}} \\mid x) \\approx ${texOf(readouts.greater!)}`);
}

function table(w: Working, { rows, columns }: SourceOf<"table">): void {
  const weights = columns.prior.map((weight) => given(weight));
  const total = plus(...weights);
  const isScaled = total.isExact && total.value === 1;
  if (!isScaled) w.say(text.table.scale);
  const sum = isScaled ? ONE : w.work("W", total);
  w.say(text.table.products);
  const products = rows.map((row, i) => {
    const prior = isScaled ? weights[i]! : over(weights[i]!, sum);
    return w.work(
      `P(H_{${row}})P(x \\mid H_{${row}})`,
      times(prior, given(columns.likelihood[i]!)),
    );
  });
  w.say(text.table.evidence);
  const evidence = w.work("Z", plus(...products));
  rows.forEach((row, i) => w.work(`P(H_{${row}} \\mid x)`, over(products[i]!, evidence)));
}

export function linesOf(report: Report): Line[] {
  const { source } = report;
  if (source.kind === "formula") return source.working();
  const readouts = readoutsIn(report.summary());
  const w = new Working(source);
  if (source.kind === "continuous") continuous(w, source, readouts);
  else if (source.kind === "categories") categories(w, source, readouts);
  else table(w, source);
  return w.lines;
}
