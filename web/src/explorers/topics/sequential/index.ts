import { cumsum, pairs } from "d3-array";
import {
  Beta,
  betaName,
  countField,
  curve,
  decimal,
  densityChart,
  type Explorer,
  fill,
  type Mark,
  nextSeed,
  type Problems,
  reusing,
  rule,
  seedField,
  shapeField,
  stepped,
  tidy,
  topFor,
  UNIT,
  words,
} from "../../kit";
import { inOrder, readShuffles, type Shuffle, SHUFFLES, withShuffleOf } from "./shuffles";
import text from "./words.json";

/** `a` and `b` are the second person's prior. */
type Values = { n: number; a: number; b: number; shuffled: string; seed: number };

interface Example {
  /** 1 for a head, 0 for a tail. */
  tosses: number[];
  theta: number;
  first: { a: number; b: number };
}

const TONES = ["posterior", "accent"] as const;
const LATEST = 16;
const PATH_POINTS = 120;

/** Where a path of n tosses is drawn: at every early toss, where it swings, and then less often. */
function stagesOf(n: number): number[] {
  const stride = Math.ceil(n / PATH_POINTS);
  const stages = [];
  for (let seen = 0; seen < n; seen += Math.min(stride, 1 + (seen >> 5))) stages.push(seen);
  return [...stages, n];
}

export default function sequential({ tosses, theta, first }: Example): Explorer<Values> {
  const total = tosses.length;
  const stops = stepped(0, 1, 40, 5, total);
  const reused = reusing<number[]>();
  /** The number of heads after each number of tosses, from none to all. */
  const headsAlong = (place: string, shuffles: Shuffle[]) =>
    reused(place, [JSON.stringify(shuffles)], () => [0, ...cumsum(inOrder(tosses, shuffles))]);

  return {
    defaults: { n: 0, shuffled: "0" },
    fields: () => [
      { ...countField("n", text.n, stops), max: total },
      shapeField("a", text.a, "accent"),
      shapeField("b", text.b, "accent"),
      { name: "shuffled", pattern: SHUFFLES },
      seedField,
    ],

    check: ({ shuffled, seed }): Problems =>
      readShuffles(shuffled, seed).some(({ length }) => length > total)
        ? { shuffled: fill(words.problems.range, { min: 0, max: total }) }
        : {},

    actions: ({ n, shuffled, seed }) => [
      ...[1, 10, total].map((count) => ({
        name: count < total ? `toss-${count}` : "all",
        label: count < total ? fill(words.tosses.add, { count }) : text.all,
        primary: count === 1,
        disabled: n === total,
        counter: count > 1 ? ("n" as const) : undefined,
        changes: () => ({ n: Math.min(total, n + count) }),
      })),
      {
        name: "shuffle",
        label: text.shuffle,
        disabled: n < 2,
        changes: () => ({
          shuffled: withShuffleOf(n, readShuffles(shuffled, seed)),
          seed: nextSeed(seed),
        }),
      },
    ],

    view({ n, a, b, shuffled, seed }) {
      const shuffles = readShuffles(shuffled, seed);
      const earlier = shuffles.slice(0, -1);
      const reordered = shuffles[earlier.length]?.length;
      const heads = headsAlong("now", shuffles);
      const k = heads[n]!;
      const priors = [new Beta(first.a, first.b), new Beta(a, b)];
      const posteriors = priors.map((prior) => prior.update(k, n));
      const curves = posteriors.map((each, i) => ({
        ...curve(each, UNIT, TONES[i]!, text.people[i]),
        dash: i === 1,
      }));
      const stages = stagesOf(n);
      const paths = (counts: number[], faded: boolean) =>
        priors.map((prior, i): Mark => ({
          kind: "line",
          x: stages,
          y: stages.map((seen) => (prior.a + counts[seen]!) / (prior.a + prior.b + seen)),
          tone: faded ? "muted" : TONES[i]!,
          thin: faded,
          dash: !faded && i === 1,
        }));
      const length = Math.max(10, n);
      const top = Math.max(...curves.map((each) => topFor(each)));
      const marks = [...curves, rule(theta, "truth", text.truth)];
      const latest = pairs(heads.slice(Math.max(0, n - LATEST), n + 1), (before, after) =>
        after > before ? "H" : "T",
      );
      const means = posteriors.map(({ mean }) => mean);
      return {
        hint: text.hint,
        pictures: [
          densityChart(text.alt, UNIT, top, marks, { height: 135 }),
          {
            alt: text.pathAlt,
            x: { label: "n", min: 0, max: length },
            y: { label: text.path, min: 0, max: 1 },
            height: 115,
            remark: reordered ? (earlier.length ? text.earlier : text.original) : undefined,
            marks: [
              {
                kind: "line",
                x: [0, length],
                y: [theta, theta],
                tone: "truth",
                dash: true,
                thin: true,
              },
              ...(reordered ? paths(headsAlong("earlier", earlier), true) : []),
              ...paths(heads, false),
              ...means.map((mean, i): Mark => ({
                kind: "points",
                x: [n],
                y: [mean],
                tone: TONES[i]!,
              })),
            ],
          },
        ],
        caption: n ? `${n > LATEST ? "… " : ""}${latest.join(" ")}` : text.none,
        readings: {
          columns: ["a", "b", words.mean, "sd"],
          rows: posteriors.map((posterior, i) => ({
            label: text.people[i]!,
            tone: TONES[i],
            cells: [
              { name: `a${i + 1}`, value: String(tidy(posterior.a)) },
              { name: `b${i + 1}`, value: String(tidy(posterior.b)) },
              { name: `mean${i + 1}`, value: decimal(posterior.mean) },
              { name: `sd${i + 1}`, value: decimal(posterior.sd) },
            ],
          })),
        },
        note: n
          ? fill(reordered && reordered <= n ? text.shuffled : text.note, {
              n,
              k,
              gap: decimal(Math.abs(means[0]! - means[1]!)),
            })
          : fill(text.priors, { first: betaName(priors[0]!), second: betaName(priors[1]!) }),
      };
    },
  };
}
