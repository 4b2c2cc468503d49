// A SciPy script that prints the read-outs. It works in logs, so that a large sample cannot underflow.
import type { Tree } from "../../answers/arithmetic";
import { isComparison, isNumber } from "../../formulas/evaluate";
import { printing, printingHpd } from "../explain/printing";
import { present } from "../report/tables";
import type { Values } from "../types";
import type { Typed } from "./problem";
import { ascending } from "./search";
import type { Solution } from "./solve";

const NAMES: Record<string, string> = {
  ...{ θ: "theta", x: "x", e: "np.e", π: "np.pi", "^": "**", "≤": "<=", "≥": ">=" },
  ...{ "√": "np.sqrt", exp: "np.exp", ln: "np.log", abs: "abs", sin: "np.sin", cos: "np.cos" },
  ...{ Γ: "special.gamma", B: "special.beta", C: "special.binom" },
  ...{ min: "np.minimum", max: "np.maximum" },
};

const float = (value: number) => String(value).replace("Infinity", "np.inf");
const bare = (tree: Tree): Tree => (tree[0] === "(" ? bare(tree[1]!) : tree);
const isOperator = ([head, first]: Tree) => !!first && /^[-+*/^]$/.test(head);

function plain(given: Tree): string {
  const tree = bare(given);
  const [head, first, second] = tree;
  if (!first) return isNumber(head) ? float(Number(head)) : NAMES[head]!;
  if (head === "!") return `special.gamma(${plain(first)} + 1)`;
  if (isComparison(tree)) return `float(${plain(first)} ${NAMES[head] ?? head} ${plain(second!)})`;
  if (!isOperator(tree)) return `${NAMES[head]}(${present(first, second).map(plain).join(", ")})`;
  return second
    ? `${operand(first)} ${NAMES[head] ?? head} ${operand(second)}`
    : `-${operand(first)}`;
}

const operand = (tree: Tree) => (isOperator(bare(tree)) ? `(${plain(tree)})` : plain(tree));

/** By its form alone, whatever θ is. */
function isPositive(tree: Tree): boolean {
  const [head, first, second] = bare(tree);
  if (!first) return head !== "θ" && head !== "x";
  if (head === "^") return isPositive(first);
  return head === "exp" || (/^[+*/]$/.test(head) && isPositive(first) && isPositive(second!));
}

/** The log of the formula's size. */
function logOf(given: Tree): string {
  const tree = bare(given);
  const [head, first, second] = tree as [string, Tree, Tree];
  const gammaln = (argument: string) => `special.gammaln(${argument})`;
  if (head === "*") return `${logOf(first)} + ${logOf(second)}`;
  if (head === "/") return `${logOf(first)} - (${logOf(second)})`;
  if (head === "^") {
    return first[0] === "e" ? operand(second) : `power(${logOf(first)}, ${plain(second)})`;
  }
  if (head === "exp") return operand(first);
  if (head === "Γ") return gammaln(plain(first));
  if (head === "!") return gammaln(`${plain(first)} + 1`);
  if (head === "B") return `special.betaln(${plain(first)}, ${plain(second)})`;
  if (head === "C") return `log_choose(${plain(first)}, ${plain(second)})`;
  if (head === "+" && isPositive(tree)) return `np.logaddexp(${logOf(first)}, ${logOf(second)})`;
  return `log(${plain(tree)})`;
}

/** `quad` misses what is far narrower than its range, so the range is cut where the scale changes. */
function edgesOf(posterior: Solution): number[] {
  const { support, covered } = posterior;
  const [first, last] = [posterior.quantile(1e-9), posterior.quantile(1e-9, "above")];
  const edges = covered.whole ? [first - 0.5, last + 0.5] : [];
  // A peak may be a corner.
  if (!covered.whole && posterior.mode !== undefined) edges.push(posterior.mode);
  let scale = 0;
  for (const { from, to } of covered.panels) {
    const width = to - from;
    if (to < first || from > last) continue;
    if (Math.abs(Math.log(width / scale)) < 3 && to <= last) continue;
    scale = width;
    const unit = 10 ** Math.floor(Math.log10(width));
    edges.push(covered.whole ? from : Number((Math.round(from / unit) * unit).toPrecision(15)));
  }
  const [from, to] = covered.whole ? [support[0] - 0.5, support[1] + 0.5] : support;
  const margin = (end: number) => (Number.isFinite(end) ? 1e-7 * Math.abs(end) : 0);
  const inside = edges.filter((edge) => edge > from + margin(from) && edge < to - margin(to));
  const median = posterior.quantile(0.5) + (covered.whole ? 0.5 : 0);
  return ascending([from, ...(inside.length > 1 ? inside : [median]), to]);
}

const HELPERS = {
  "log(": "def log(value):\n    return np.log(abs(float(value)))",
  "power(": "def power(log_base, exponent):\n    return exponent * log_base if exponent else 0",
  "log_choose(": `def log_choose(n, k):
    return -np.log(n + 1) - special.betaln(k + 1, n - k + 1) if 0 <= k <= n else -np.inf`,
};

const SUM = `    if b - a < 1e4:
        return sum(g(k) for k in np.arange(np.ceil(a), np.floor(b) + 1))
`;

const area = (whole: boolean) => `def area(g, a, b):
${whole ? SUM : ""}    if np.isinf(b - a):
        start, sign = (a, 1) if np.isinf(b) else (b, -1)
        size = abs(start - centre) or 1
        return size * integrate.quad(lambda s: g(start + sign * size * s), 0, np.inf, epsabs=0)[0]
    return integrate.quad(g, a, b, epsabs=0, limit=200, full_output=True)[0]

def total(g, low=-np.inf, high=np.inf):
    cuts = np.unique(np.clip(edges, low, high))
    return sum(area(g, a, b) for a, b in zip(cuts, cuts[1:]))

running = np.cumsum([0] + [area(kernel, a, b) for a, b in zip(edges, edges[1:])])
Z = running[-1]

def quantile(p):
    i = min(np.searchsorted(running, p * Z), len(edges) - 1)
    a, b = np.clip(edges[i - 1 : i + 1], *reach)
    def gap(theta):
        return running[i - 1] + area(kernel, edges[i - 1], theta) - p * Z${whole ? " * (1 - 1e-9)" : ""}
    return ${whole ? "round(optimize.brentq(gap, a, b, xtol=0.01))" : "optimize.brentq(gap, a, b, xtol=1e-13 * (b - a))"}`;

export function pythonFor(typed: Typed, posterior: Solution, values: Values, hasHpd: boolean) {
  const { whole, data } = typed;
  const { mean, sd, mode, support } = posterior;
  const [logPrior, logLikelihood] = [logOf(typed.prior), logOf(typed.likelihood)];
  const edges = edgesOf(posterior);
  const [first, last] = [edges[0]!, edges[edges.length - 1]!];
  const reach = [
    Number.isFinite(first) ? first : posterior.quantile(1e-10) - 1,
    Number.isFinite(last) ? last : posterior.quantile(1e-10, "above") + 1,
  ];
  const c = values.threshold;
  const [below, above] = whole ? ["np.ceil(c) - 0.5", "np.floor(c) + 0.5"] : ["c", "c"];
  const isAtEnd = support.includes(mode!);
  // The kernel is scaled to 1 here, so it must be neither 0 nor infinite.
  const centre = [
    isAtEnd ? undefined : mode,
    whole ? undefined : mean,
    posterior.quantile(0.5),
  ].find((at) => at !== undefined && Number.isFinite(posterior.logPdf(at)));
  const peak = whole
    ? "max(centre + np.arange(-1, 2), key=kernel)"
    : "max(centre + span * np.linspace(-1, 1, 201), key=kernel)";
  const hasPoint = !Number.isNaN(c);
  return present(
    "import numpy as np\nfrom scipy import integrate, optimize, special\n\nnp.seterr(all='ignore')",
    `level = ${values.level}\ntail = (1 - level) / 2\n`,
    ...Object.entries(HELPERS).map(
      ([call, code]) => (logPrior + logLikelihood).includes(call) && `${code}\n`,
    ),
    data.length > 0 &&
      `data = np.array([${data.map(([x]) => x).join(", ")}], float)\ncounts = [${data.map(([, count]) => count).join(", ")}]\n`,
    `def log_prior(theta):\n    return ${logPrior}\n`,
    `def log_likelihood(theta):\n    return ${data.length > 0 ? `sum(count * (${logLikelihood}) for x, count in zip(data, counts))` : logLikelihood}\n`,
    "# Where the calculator found the posterior. For other data, move these to where it then lies.",
    `centre = np.float64(${centre})\nreach = [${reach.join(", ")}]\nedges = [${edges.map(float).join(", ")}]`,
    "top = log_prior(centre) + log_likelihood(centre)\n",
    "def kernel(theta):\n    theta = np.float64(theta)",
    "    height = np.exp(log_prior(theta) + log_likelihood(theta) - top)",
    "    return height if height < np.inf else 0\n",
    `${area(whole)}\n`,
    mean !== undefined && "mean = centre + total(lambda t: (t - centre) * kernel(t)) / Z",
    mode !== undefined && !isAtEnd && !whole && "span = quantile(0.51) - quantile(0.49)",
    hasPoint && `c = ${c}`,
    printing({
      mean: mean !== undefined && "mean",
      sd: sd !== undefined && "np.sqrt(total(lambda t: (t - mean) ** 2 * kernel(t)) / Z)",
      median: posterior.isSettled(0.5) && "quantile(0.5)",
      lower: "quantile(tail)",
      upper: "quantile(1 - tail)",
      map: mode !== undefined && (isAtEnd ? String(mode) : peak),
      above: hasPoint && `total(kernel, low=${above}) / Z`,
      below: hasPoint && `total(kernel, high=${below}) / Z`,
    }),
    hasHpd && printingHpd(posterior),
  ).join("\n");
}
