/// <reference types="vite/client" />
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toHtml } from "../../src/chart/tree";
import { decimal } from "../../src/explorers/format";
import { readLink, writeLink } from "../../src/explorers/link";
import type { Setup, Topic, Values } from "../../src/explorers/model";
import { panelTree } from "../../src/explorers/panel";
import {
  change,
  enter,
  hasSlider,
  openExplorer,
  problemsOf,
  type State,
} from "../../src/explorers/state";

const byFolder = <T>(files: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path.split("/")[5]!, file as T]));
const TOPICS = byFolder<Topic>(
  import.meta.glob("../../src/explorers/topics/*/index.ts", { eager: true, import: "default" }),
);
const SETUPS = byFolder<Setup>(
  import.meta.glob("../../src/explorers/topics/*/trial.json", { eager: true, import: "setup" }),
);

function open(name: string) {
  const { explorer, start } = openExplorer(TOPICS[name]!, SETUPS[name]!);
  const type = (...entries: [string, string][]) =>
    entries.reduce<State>((state, entry) => enter(explorer, state, ...entry), {
      values: start,
      typed: {},
    });
  return { explorer, start, type };
}

test.each([
  [0.6275, 3, "0.628"],
  [1.005, 2, "1.01"],
  [-0.12345, 4, "-0.1235"],
  [0, 4, "0.0000"],
  [0.000018, 4, "1.8e-5"],
  [0.0000996, 4, "1.0e-4"],
  [25_000_000, 4, "2.5000e7"],
])("%d to %d places reads %s", (value, places, text) => {
  expect(decimal(value, places)).toBe(text);
});

describe("typing", () => {
  const { explorer, type } = open("update");

  test.each([
    ["a", "২,৫", 2.5],
    ["a", "1/2", 0.5],
    ["a", ".5", 0.5],
    ["n", "১০,০০,০০০", 1e6],
    ["n", "1,000", 1000],
    ["n", "1e3", 1000],
  ])("%s = %s is %d", (name, text, value) => {
    const state = type([name, text]);
    expect([state.values[name], problemsOf(explorer, state)]).toEqual([value, {}]);
  });

  test.each(["", "-1", "0", "1,250", "0x10", "Infinity", "1/0", "10001"])(
    "a = %s is refused",
    (text) => {
      expect(Object.keys(problemsOf(explorer, type(["a", text])))).toEqual(["a"]);
    },
  );

  test("n and k end right in either order, key by key", () => {
    const n = ["1", "10", "100"].map((text): [string, string] => ["n", text]);
    const k = ["7", "70"].map((text): [string, string] => ["k", text]);
    for (const state of [type(...n, ...k), type(...k, ...n)]) {
      expect(state.values).toMatchObject({ n: 100, k: 70 });
      expect(problemsOf(explorer, state)).toEqual({});
    }
  });
});

test.each([
  ["tail", "2.5%", 2.5],
  ["tail", "১.১ শতাংশ", 1.1],
  ["tail", "1.1", 1.1],
  ["tolerance", "2%", 0.02],
  ["estimate", "60%", 0.6],
])("the interval's %s reads %s as %d", (name, text, value) => {
  const { explorer, type } = open("interval");
  const state = type(["tail", "1"], ["loss", "zeroOne"], [name, text]);
  expect([state.values[name], problemsOf(explorer, state)]).toEqual([value, {}]);
});

test("no shuffle changes the posterior, whatever came before it", () => {
  const { explorer, start } = open("sequential");
  const property = fc.property(fc.array(fc.integer({ min: 2, max: 60 })), (sizes) => {
    let values = start;
    for (const n of sizes) {
      const before = { ...values, n };
      const shuffle = explorer.actions!(before).find(({ name }) => name === "shuffle")!;
      values = { ...before, ...shuffle.changes() } as Values;
      expect(explorer.view(values).readings).toEqual(explorer.view(before).readings);
    }
  });
  fc.assert(property, { seed: 2 });
});

test("a second shuffle, of fewer tosses, draws another path to the same posterior", () => {
  const { explorer, start } = open("sequential");
  const pressed = (values: Values, button: string) =>
    ({
      ...values,
      ...explorer.actions!(values)
        .find(({ name }) => name === button)!
        .changes(),
    }) as Values;
  const before = { ...pressed(pressed(start, "all"), "shuffle"), n: 20 };
  const [first, second] = [explorer.view(before), explorer.view(pressed(before, "shuffle"))];
  expect(second.readings).toEqual(first.readings);
  expect(second.pictures).not.toEqual(first.pictures);
});

test("the slider for the groups' size keeps their shares, and its box keeps their counts", () => {
  const { explorer, type } = open("difference");
  expect(enter(explorer, type(), "n", "1", true).values).toEqual({ k1: 70, k2: 30, n: 100 });
  expect(type(["n", "100"]).values).toEqual({ k1: 7, k2: 3, n: 100 });
  expect(Object.keys(problemsOf(explorer, type(["n", "5"])))).toEqual(["k1"]);
});

test("a chain cannot start where the target has no density", () => {
  const { explorer, type } = open("metropolis");
  for (const start of ["0.25", "0", "3"]) {
    const state = type(["target", "rippled"], ["start", start]);
    expect(Object.keys(problemsOf(explorer, state))).toEqual(["start"]);
  }
});

describe.each(Object.keys(TOPICS))("%s", (name) => {
  const { explorer, start } = open(name);
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const text = fc.constantFrom(
    "0",
    "1",
    "0.1",
    "0.001",
    "-3",
    "9",
    "4000",
    "10000",
    "1e6",
    "x",
    "",
  );
  const deeds = fc.array(fc.tuple(fc.nat(3), fc.nat(), share, share, text), { maxLength: 8 });

  test("whatever a reader does, the panel holds no NaN and its link restores it", () => {
    const property = fc.property(deeds, (list) => {
      let state: State = { values: start, typed: {} };
      let view = explorer.view(start);
      for (const [kind, which, x, y, typed] of list) {
        const pick = <T>(items: T[]) => items[which % items.length];
        const field = pick(
          explorer.fields(state.values).filter((each) => "label" in each && !each.hidden),
        )!;
        const action = pick(
          explorer.actions?.(state.values).filter((each) => !each.disabled) ?? [],
        );
        const isFree = Object.keys(problemsOf(explorer, state)).length === 0;
        if ("options" in field) {
          const options = Object.keys(field.options);
          state = enter(
            explorer,
            state,
            field.name,
            options[Math.round(x * (options.length - 1))]!,
          );
        } else if (kind === 0 && action && isFree) {
          state = change(state, action.changes());
        } else if (kind === 1 && explorer.drag && isFree) {
          const [from, to] = [
            { x: y, y: 0 },
            { x, y: 100 * y },
          ];
          state = change(state, explorer.drag.changes(state.values, { origin: from, from, to }));
        } else if (kind === 2 && hasSlider(field)) {
          state = enter(
            explorer,
            state,
            field.name,
            String(Math.round(x * (field.stops.length - 1))),
            true,
          );
        } else {
          state = enter(explorer, state, field.name, typed);
        }

        const problems = problemsOf(explorer, state);
        if (Object.keys(problems).length === 0) {
          view = explorer.view(state.values);
          expect(readLink(explorer, start, writeLink(name, state.values))).toEqual(state.values);
        }
        const html = toHtml(panelTree(name, explorer, { state, problems, view }));
        expect(html).not.toMatch(/NaN|Infinity|undefined|\{\w+\}/);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
  }, 60_000);

  test("a link cut short anywhere is refused", () => {
    const query = String(writeLink(name, start));
    for (let end = 0; end < query.length; end++) {
      expect(readLink(explorer, start, new URLSearchParams(query.slice(0, end)))).toBeUndefined();
    }
  });
});

test("a link of the first format still opens", () => {
  const { explorer, start } = open("update");
  const query = new URLSearchParams("explorer=update&a=0.5&b=2&n=40&k=28&v=1&fbclid=x");
  expect(readLink(explorer, start, query)).toEqual({ a: 0.5, b: 2, n: 40, k: 28 });
});

test("a link with one shuffle, as the first format wrote it, still opens", () => {
  const { explorer, start } = open("sequential");
  const read = (shuffled: number) =>
    readLink(explorer, start, new URLSearchParams(`n=9&shuffled=${shuffled}&a=2&b=3&seed=4&v=1`));
  expect(read(40)).toEqual({ n: 9, shuffled: "40", a: 2, b: 3, seed: 4 });
  expect(read(61)).toBeUndefined();
});
