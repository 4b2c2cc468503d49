// From the log of a density, known up to a constant, to its distribution.
import { bisectLeft, cumsum, maxIndex } from "d3-array";
import { type Curve, highestDensity, type Side } from "../../maths/distribution";
import { bisect, clamp, type Interval } from "../../maths/numeric";
import type { Steps } from "../../page/long-tasks";
import { type End, endsOf, gridOf, NO_TAIL, type Range, type Tail, tailOf, trusted } from "./ends";
import { cover, heightIn, logSum, type Panel, shareBelow } from "./panels";
import {
  ascending,
  climb,
  type LogDensity,
  peaksOf,
  remembered,
  Unsolved,
  valuesAt,
} from "./search";

export interface Problem extends Range {
  logDensity: LogDensity;
  /** Where the density may have a feature too narrow for a scan to meet. */
  landmarks: number[];
}

/** The density, cut into panels and two tails. */
export interface Covered {
  f: LogDensity;
  whole: boolean;
  ends: End[];
  tails: Tail[];
  breaks: number[];
  panels: Panel[];
  /** The log of the whole area. */
  total: number;
}

export interface Solution extends Curve {
  covered: Covered;
  /** A moment that is missing may yet exist: its tail could not be judged. */
  isMomentInDoubt: boolean;
  /** False if that quantile falls in a gap between two hills, where any point would do. */
  isSettled(p: number): boolean;
  /** Undefined unless the region of highest density is one interval. */
  shortest(level: number): Interval | undefined;
}

const lastOf = <T>(list: T[]) => list[list.length - 1]!;
const areaOf = (panels: Panel[], ...tails: number[]) =>
  logSum([...panels.map(({ area }) => area), ...tails]);
const isKnown = ({ log, error }: Tail, total: number) => !(log + Math.log(error) > total - 14);

function* coverAll({ logDensity, landmarks, ...range }: Problem): Steps<Covered> {
  const { from, to, whole } = range;
  const f = remembered((theta) => {
    const log = logDensity(theta);
    if (log === Infinity) throw new Unsolved("pole", theta);
    return log;
  });
  const hasTail = ({ limit }: End) => !whole || !Number.isFinite(limit);
  const ends: End[] = [];
  for (const end of endsOf(range)) ends.push(hasTail(end) ? yield* trusted(end, f) : end);
  const [first, last] = ends.map((end) => (hasTail(end) ? lastOf(end.points) : end.limit));
  const scan = [...gridOf(ends), ...landmarks, first!, last!];
  const within = (points: number[]) =>
    ascending(whole ? points.map(Math.round) : points).filter((at) => at >= first! && at <= last!);
  const points = within(scan);

  const tails = ends.map((end) => (hasTail(end) ? tailOf(end, f) : NO_TAIL));
  const values = yield* valuesAt(f, points);
  const endless = tails.findIndex(({ log }) => log === Infinity);
  if (endless >= 0) throw new Unsolved("improper", [from, to][endless]);

  const atNearest = whole ? (theta: number) => f(Math.round(theta)) : f;
  const marks = within([...points, ...(yield* peaksOf(atNearest, points, values))]);
  const breaks = whole ? ascending(marks.flatMap((at) => [at - 0.5, at + 0.5])) : marks;
  const panels = yield* cover(f, breaks, whole);
  const total = areaOf(panels, ...tails.map(({ log }) => log || -Infinity));
  const unknown = tails.findIndex((tail) => Number.isNaN(tail.log) || !isKnown(tail, total));
  if (unknown >= 0) throw new Unsolved("tail", [from, to][unknown]);
  if (total === -Infinity) throw new Unsolved("zero");
  // So large a log has no digits left for the density's shape.
  if (Math.abs(total) > 1e10) throw new Unsolved("narrow", points[maxIndex(values)]);
  return { f, whole, ends, tails, breaks, panels, total };
}

function quantilesOf({ panels, ends, tails, total, whole }: Covered) {
  const share = (log: number) => Math.exp(log - total);
  const sides = [panels, [...panels].reverse()].map((ordered, i) => ({
    ordered,
    running: cumsum([tails[i]!.log, ...ordered.map(({ area }) => area)], share),
  }));
  function fromEnd(p: number, i: number): number {
    const { ordered, running } = sides[i]!;
    if (p > running[ordered.length]! && tails[1 - i]!.log > -Infinity) {
      return fromEnd(1 - p, 1 - i);
    }
    const place = Math.min(bisectLeft(running, p), ordered.length);
    if (place === 0) {
      const { origin, limit, points } = ends[i]!;
      const power = (Number.isFinite(limit) ? 1 : -1) / tails[i]!.rate;
      return origin + (lastOf(points) - origin) * (p / running[0]!) ** power;
    }
    const panel = ordered[place - 1]!;
    const part = (p - running[place - 1]!) / share(panel.area);
    return bisect((at) => shareBelow(panel, at) >= (i ? 1 - part : part), panel.from, panel.to);
  }
  return (p: number, side: Side = "below") => {
    const i = side === "below" ? 0 : 1;
    // The least integer at which the chance reaches p, even where it does so exactly.
    return whole ? Math.round(fromEnd(p * (i ? 1 + 1e-9 : 1 - 1e-9), i)) + 0 : fromEnd(p, i);
  };
}

/** E[(θ − centre)^power]: Infinity if it diverges, and NaN if there is no telling. */
function* moment(covered: Covered, centre: number, power: 1 | 2): Steps<number> {
  const { f, ends, breaks, whole, total } = covered;
  const weight = (theta: number) => power * Math.log(Math.abs(theta - centre));
  const weighted = (theta: number) => f(theta) + weight(theta);
  const tails = ends.map((end, i) => {
    const tail = covered.tails[i]!;
    if (!Number.isFinite(end.limit)) return tailOf(end, weighted);
    return { ...tail, log: tail.log + weight(end.limit) };
  });
  const logs = tails.map(({ log }) => log);
  if (logs.includes(Infinity)) return Infinity;
  if (logs.includes(NaN)) return NaN;
  // The weight is 0 at the centre, so the panels already found must show where the area is.
  const found = covered.panels.filter(({ logs }) => logs.length !== 2).map(({ from }) => from);
  const split = whole ? [] : [clamp(centre, breaks[0]!, lastOf(breaks))];
  const panels = yield* cover(weighted, ascending([...breaks, ...found, ...split]), whole);
  if (!tails.every((tail) => isKnown(tail, areaOf(panels, ...logs)))) return NaN;
  const isBelow = ({ from, to }: Panel) => (from + to) / 2 < centre;
  const below = areaOf(panels.filter(isBelow), logs[0]!);
  const above = areaOf(
    panels.filter((panel) => !isBelow(panel)),
    logs[1]!,
  );
  return Math.exp(above - total) + (-1) ** power * Math.exp(below - total);
}

/** P(θ < c) and P(θ > c), each integrated by itself, so that a minute one keeps its digits. */
export function* chancesAround(covered: Covered, c: number): Steps<[number, number]> {
  const { f, ends, tails, breaks, whole, total } = covered;
  /** The share of tail `i` that lies farther out than c. */
  function beyond(i: number): number {
    const { origin, limit, points } = ends[i]!;
    const ratio = Math.max(0, (c - origin) / (lastOf(points) - origin));
    const isFinite = Number.isFinite(limit);
    return Math.min(1, ratio ** (isFinite ? tails[i]!.rate : -tails[i]!.rate)) || 0;
  }
  const chances: number[] = [];
  for (const i of [0, 1]) {
    const edge = !whole ? c : i ? Math.floor(c) + 0.5 : Math.ceil(c) - 0.5;
    const kept = breaks.filter((at) => (i ? at > edge : at < edge));
    const cut = clamp(edge, breaks[0]!, lastOf(breaks));
    const panels = yield* cover(f, ascending([...kept, cut]), whole);
    const own = tails[i]!.log + Math.log(beyond(i));
    const other = tails[1 - i]!.log + Math.log1p(-beyond(1 - i));
    chances.push(Math.min(1, Math.exp(areaOf(panels, own, other) - total)));
  }
  return chances as [number, number];
}

type Node = [theta: number, log: number];

function nodesOf({ from, to, logs }: Panel): Node[] {
  if (logs.length === 1) return [[from + 0.5, logs[0]!]];
  const last = logs.length - 1;
  return logs.slice(0, -1).map((log, i) => [from + ((to - from) * i) / last, log]);
}

/** Where the density is not 0, which bounds in the formula may make less than θ's range. */
function supportOf({ f, ends, tails, whole }: Covered, nodes: Node[]): Interval {
  return [nodes, [...nodes].reverse()].map((ordered, i) => {
    const place = ordered.findIndex(([, log]) => log > -Infinity);
    if (place === 0 || tails[i]!.log > -Infinity) return ends[i]!.limit;
    const [outside, inside] = [ordered[place - 1]![0], ordered[place]![0]];
    if (whole) return Math.round(inside);
    const edge = bisect((theta) => f(theta) > -Infinity, outside, inside);
    return Math.abs(edge) < 1e-14 * Math.abs(inside - outside) ? 0 : edge;
  }) as Interval;
}

/** Undefined where no one point is highest. */
function* modeOf(covered: Covered, nodes: Node[], support: Interval): Steps<number | undefined> {
  const { ends, tails, whole } = covered;
  const poles = ends.filter(({ limit }, i) => Number.isFinite(limit) && tails[i]!.rate < 1 - 1e-5);
  if (poles.length > 0) return poles[1] ? undefined : poles[0]!.limit;
  const f = whole ? (theta: number) => covered.f(clamp(Math.round(theta), ...support)) : covered.f;
  const i = maxIndex(nodes, ([, log]) => log);
  const at = (place: number) => nodes[clamp(place, 0, nodes.length - 1)]![0];
  const best = yield* climb(f, at(i - 1), at(i), at(i + 1));
  const slack = 1e-8 + 1e-14 * Math.abs(f(best));

  /** The stretch around the top that is within `drop` of it, if no other is. */
  function* summit(drop: number): Steps<Interval | undefined> {
    const floor = f(best) - drop;
    const isHigh = (place: number) => (nodes[place]?.[1] ?? -Infinity) >= floor;
    const edges: number[] = [];
    for (const step of [-1, 1]) {
      let place = (at(i) - best) * step > 0 ? i : i + step;
      while (isHigh(place)) place += step;
      if (nodes.some((_, other) => (other - place) * step > 0 && isHigh(other))) return undefined;
      const end = support[step < 0 ? 0 : 1];
      edges.push(nodes[place] ? bisect((theta) => f(theta) >= floor, at(place), best) : end);
      yield;
    }
    return edges as Interval;
  }
  const top = yield* summit(slack);
  if (!top) return undefined;
  const [left, right] = top;
  if (whole) {
    const [least, most] = [left + 0.01, right - 0.01].map((at) =>
      clamp(Math.round(at), ...support),
    );
    return least === most ? least! + 0 : undefined;
  }
  // A plateau is as wide a little lower down. Rounding blurs a peak, but not its two flanks.
  const wider = yield* summit(1000 * slack);
  const isPlateau = wider && right - left > 0.9 * (wider[1] - wider[0]);
  if (isPlateau && right - left > 1e-12 * Math.abs(best)) return undefined;
  const isAt = (end: number) =>
    Math.abs(best - end) <= (right - left) * 1.001 + 1e-13 * Math.abs(best);
  return support.find(isAt) ?? (left + right) / 2;
}

/** Throws `Unsolved`. */
export function* solve(problem: Problem): Steps<Solution> {
  const covered = yield* coverAll(problem);
  const { panels, total, whole } = covered;
  const nodes = panels.flatMap(nodesOf);
  const support = supportOf(covered, nodes);
  yield;
  const exact = quantilesOf(covered);
  const scale = exact(0.25, "above") - exact(0.25);
  if (!Number.isFinite(scale))
    throw new Unsolved("tail", exact(0.75) > 1e99 ? Infinity : -Infinity);
  // The centre of a symmetric density is 0, and not the 1e-12 that rounding leaves.
  const spansZero = exact(0.001) < 0 && exact(0.001, "above") > 0;
  const snapped = (value: number) => (spansZero && Math.abs(value) < 1e-7 * scale ? 0 : value);
  const quantile = (p: number, side?: Side) =>
    p > 0 ? clamp(snapped(exact(p, side)), ...support) : support[side === "above" ? 1 : 0];

  const median = exact(0.5);
  const mean = median + (yield* moment(covered, median, 1));
  const variance = Number.isFinite(mean) ? yield* moment(covered, mean, 2) : mean;
  const mode = yield* modeOf(covered, nodes, support);
  const starts = panels.map(({ from }) => from);
  const panelAt = (theta: number) => panels[Math.max(0, bisectLeft(starts, theta) - 1)]!;

  const solution: Solution = {
    covered,
    support,
    quantile,
    mean: Number.isFinite(mean) ? snapped(mean) : undefined,
    sd: Number.isFinite(variance) ? Math.sqrt(variance) : undefined,
    mode: mode === undefined || support.includes(mode) ? mode : snapped(mode),
    isMomentInDoubt: Number.isNaN(variance),
    logPdf(theta) {
      if (theta < support[0] || theta > support[1]) return -Infinity;
      const panel = panelAt(theta);
      return Math.log(heightIn(panel, clamp(theta, panel.from, panel.to))) + panel.area - total;
    },
    isSettled(p) {
      const [nudge, wide] = [1e-8, 1e-2].map((share) => share * Math.min(p, 1 - p));
      const shift = (by: number) => exact(p + by) - exact(p - by);
      return whole || !(shift(nudge!) > 1e-3 * shift(wide!) + 1e-10 * (Math.abs(exact(p)) + scale));
    },
    shortest(level) {
      const interval = whole ? undefined : highestDensity(solution, level);
      if (!interval) return undefined;
      const [lower, upper] = interval;
      const free = interval.filter((end) => !support.includes(end));
      const height = total + Math.min(...free.map(solution.logPdf));
      const isMisplaced = ([theta, log]: Node) =>
        theta > lower && theta < upper
          ? log < height - 1e-4
          : log > height + 1e-4 && theta !== lower && theta !== upper;
      const inside = nodes.filter(([theta]) => theta > support[0] && theta < support[1]);
      return inside.some(isMisplaced) ? undefined : interval;
    },
  };
  return solution;
}
