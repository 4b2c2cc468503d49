import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  empty,
  type Entry,
  improvements,
  LARGEST_FILE,
  overlay,
  parse,
  parseFile,
  serialise,
} from "../../src/progress/format";
import { ProgressStore } from "../../src/progress/store";

const SAMPLE = readFileSync("../tests/answers/progress-v1.json", "utf8");
const changed = (changes: object) => JSON.stringify({ ...JSON.parse(SAMPLE), ...changes });
const answer = (key: string, text: string, verdict: Entry["verdict"]) =>
  overlay(empty(), { answers: new Map([[key, { text, verdict }]]) });

function device(stored?: string) {
  const items = new Map(stored === undefined ? [] : [["key", stored]]);
  const shelf = {
    full: false,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, value: string) {
      if (this.full) throw new Error("quota");
      items.set(key, value);
    },
  };
  return { items, shelf, tab: () => new ProgressStore(() => shelf, "key") };
}

test("a version 1 file opens whole, also with a byte order mark", async () => {
  const { progress, fault } = await parseFile(new Blob([`\ufeff${SAMPLE}`]));
  expect(fault).toBeUndefined();
  expect(JSON.parse(serialise(progress))).toEqual(JSON.parse(SAMPLE));
});

test.each([
  ["too_large", SAMPLE + " ".repeat(LARGEST_FILE)],
  ["unreadable", new Uint8Array([0xff, 0xfe, 0x7b, 0])],
  ["not_json", SAMPLE.slice(0, -20)],
  ["foreign", "[]"],
  ["newer", changed({ version: 2 })],
  ["damaged", changed({ version: "1" })],
  ["damaged", changed({ answers: { x: { text: 1, verdict: "right" } } })],
  ["damaged", changed({ hints: undefined })],
])("a bad file is refused as %s", async (fault, content) => {
  expect((await parseFile(new Blob([content]))).fault).toBe(fault);
});

test("any key and any text survive a round trip", () => {
  const keys = fc.oneof(fc.string(), fc.constantFrom("__proto__", "constructor"));
  const survives = fc.property(keys, fc.string({ unit: "binary" }), (key, text) => {
    const progress = answer(key, text, "wrong");
    expect(parse(serialise(progress))).toEqual({ progress });
  });
  fc.assert(survives, { seed: 1 });
});

test.each<[Entry["verdict"], string, Entry["verdict"], boolean]>([
  ["right", "1", "wrong", false],
  ["right", "1", "right", false],
  ["unchecked", "1", "wrong", false],
  ["wrong", "1", "right", true],
  ["unchecked", "", "wrong", true],
])("is %s '%s' replaced by an imported %s answer? %s", (ours, text, theirs, replaced) => {
  const taken = improvements(answer("x", text, ours), answer("x", "2", theirs));
  expect(taken.answers.has("x")).toBe(replaced);
});

test("two tabs keep each other's work", () => {
  const { tab } = device();
  const [first, second] = [tab(), tab()];
  first.record(answer("x", "1", "right"));
  second.record(answer("y", "2", "wrong"));
  expect([...tab().progress.answers.keys()]).toEqual(["x", "y"]);
});

test("what a newer version stored is never overwritten", () => {
  const { items, tab } = device(changed({ version: 2 }));
  const store = tab();
  store.record(answer("x", "1", "right"));
  expect(items.get("key")).toBe(changed({ version: 2 }));
  expect([store.trouble, store.progress.answers.size]).toEqual(["newer", 1]);
});

test("work waits in memory while the storage is full", () => {
  const { shelf, tab } = device();
  const store = tab();
  shelf.full = true;
  store.record(answer("x", "1", "right"));
  expect(store.trouble).toBe("full");
  shelf.full = false;
  store.record(answer("y", "1", "right"));
  expect([store.trouble, tab().progress.answers.size]).toEqual([undefined, 2]);
});

test("damaged storage keeps its sound entries, and a copy until it is cleared", () => {
  const damaged = changed({ hints: 7 });
  const { items, tab } = device(damaged);
  tab().record(answer("x", "1", "right"));
  expect(tab().progress.answers.size).toBe(parse(SAMPLE).progress.answers.size + 1);
  expect(items.get("key-damaged")).toBe(damaged);
  expect([tab().clear(), items.size]).toEqual([true, 0]);
});
