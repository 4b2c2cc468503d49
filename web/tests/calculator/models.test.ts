// From boxes, links and raw values to an outcome. Its numbers are held to SciPy in tests/calculator.
import { expect, test } from "vitest";
import {
  categories,
  means,
  rates,
  table,
} from "../../../src/bayesbook/locale/calculator_models.json";
import { MODEL_NAMES, swapped, withText } from "../../src/calculator/calculate";
import { readLink, writeLink } from "../../src/calculator/inputs/link";
import { calculate } from "../../src/calculator/models/all";
import type { ModelName, Texts } from "../../src/calculator/types";
import { words } from "../../src/calculator/words";
import { outcomeOf, readoutsOf, reportOf } from "./reports";

const problems = { ...words.problems, ...rates.problems, ...means.problems };

function follow(link: string) {
  const { model, texts } = readLink(link);
  return calculate(model, texts);
}

function typing(model: ModelName, ...keys: [name: string, text: string][]) {
  let texts: Texts = {};
  for (const key of keys) texts = withText(calculate(model, texts), texts, ...key);
  return calculate(model, texts);
}

test.each([
  ["proportion&guess=30%25&worth=10", { a: 3, b: 7 }],
  ["rate&guess=5&worth=2", { shape: 10, rate: 2 }],
  ["waiting&guess=5&worth=2", { shape: 2, rate: 10 }],
  ["mean&guess=২৫,০০০&worth=4&sigma=12,000", { mu0: 25_000, tau0: 6000 }],
  ["proportion&level=90", { level: 0.9 }],
  ["rate&total=3&n=7", { exposure: 7 }],
])("%s is read as people mean it", (query, values) => {
  expect(outcomeOf(query).values).toMatchObject(values);
});

test.each(["rate&total=3&exposure=", "waiting&n=3&total=", "mean&xbar=0&sigma="])(
  "the default prior of %s gives one answer in any unit",
  (query) => {
    const upper = (size: string) => Number(readoutsOf(reportOf(query + size)).upper);
    const digits = ["2e-9", "2", "2e9"].map((size) => upper(size).toExponential(2).slice(0, 4));
    expect(new Set(digits).size).toBe(1);
  },
);

test.each([
  ["proportion&k=41", "এখন মোট 40"],
  ["proportion&k=0&a=0", problems.improper_beta],
  ["proportion&guess=30&worth=10", problems.share],
  ["proportion&guess=1&worth=10", problems.certain],
  ["two_proportions&guess=0&worth=10", problems.certain],
  ["proportion&guess=0.3", problems.both],
  ["rate&total=0&exposure=0", problems.improper_gamma],
  ["rate&exposure=0", problems.no_time],
  ["waiting&n=0", problems.improper_gamma],
  ["mean&n=0", problems.improper_normal],
  ["mean&mu0=3", problems.both],
  ["mean&sigma=0", problems.positive],
  ["mean_unknown_sd&n=1", problems.too_few],
  ["mean_unknown_sd&s=0", problems.no_spread],
  ["mean_unknown_sd&mu0=12&kappa0=2&nu0=4", problems.both],
  ["two_means&n2=1", problems.too_few],
  ["two_means&n1=0&variances=equal", problems.empty_group],
  ["two_means&s1=0", problems.no_spread_group],
  ["two_means&variances=same", problems.choice],
  ["two_rates&shape=0.001&total1=0", "0.05"],
  ["categories&count1=3", categories.too_few],
  ["categories&count1=3&name2=b", problems.blank],
  ["categories&count1=3&count2=0&prior2=0", categories.improper],
  ["categories&first=2", categories.same],
  ["table&likelihood1=0&likelihood2=0", table.impossible],
  ["table&likelihood1=0.2", table.too_few],
  ["table&likelihood1=90&likelihood2=8%25", table.mixed],
  ["table&likelihood1=0.9&likelihood2=0.1&prior1=2%25&prior2=98", table.mixed],
])("%s has no answer and says why, also through its link", (query, cause) => {
  for (const outcome of [outcomeOf(query), follow(writeLink(outcomeOf(query)))]) {
    expect(outcome.report).toBeUndefined();
    expect([outcome.refusal, ...Object.values(outcome.problems)].join()).toContain(cause);
  }
});

test.each(MODEL_NAMES)("a link to %s gives its answer, and a cut one is told", (model) => {
  const outcome = outcomeOf(`${model}&level=0.8&threshold=0.25&success=পাস&a2=3&variances=equal`);
  const link = writeLink(outcome);
  expect(readLink(`${link}&fbclid=x`).damage).toBeUndefined();
  expect(follow(link).report!.conclusion()).toBe(outcome.report!.conclusion());
  for (let cut = 1; cut < link.lastIndexOf("&"); cut++) {
    expect(readLink(link.slice(0, cut)).damage).toBe(words.damaged.cut);
  }
  expect(readLink(link.replace("v=1", "v=2")).damage).toBe(words.damaged.cut);
});

test("a link of format 1 opens, and carries the summary but not the values", () => {
  const link = "v=1&model=waiting&n=3&total=60&shape=0&rate=0&level=0.95&end=1";
  expect(writeLink(outcomeOf("waiting", [17, 19, 24]))).toBe(link);
  expect(readoutsOf(follow(link).report!).mean).toBe("0.05000");
});

test("raw values are weighed by their frequencies, exposures and unfinished waits", () => {
  const values = [1, 2, 6];
  const frequencies = [2, 0, 3];
  expect(outcomeOf("mean_unknown_sd", { values, frequencies }).values).toEqual(
    outcomeOf("mean_unknown_sd", [1, 1, 6, 6, 6]).values,
  );
  expect(outcomeOf("rate", { values, exposures: [1, 1.5, 4] }).values.exposure).toBe(6.5);
  const unfinished = [false, true, false];
  expect(outcomeOf("waiting", { values, unfinished }).values).toMatchObject({ n: 2, total: 9 });
  const poll = { values: [0, 1, 0], labels: ["ক", "খ", "গ"], frequencies: [2, 4, 3] };
  expect(outcomeOf("categories", poll).shown).toMatchObject({
    count1: "5",
    name3: "গ",
    count3: "0",
  });
});

test("raw values are not given the example's σ", () => {
  expect(outcomeOf("mean", [1, 2, 6]).problems).toEqual({ sigma: problems.blank });
});

test("pairs that all differ by the same amount have no spread, whatever floats make of it", () => {
  expect(outcomeOf("paired", [0.3, 1.3, 100.3], [0.1, 1.1, 100.1]).problems.s).toBe(
    problems.no_spread,
  );
});

test("too many categories are refused, and no box is blamed", () => {
  expect(outcomeOf("categories", { values: [0], labels: [..."abcdefghijklm"] })).toMatchObject({
    refusal: expect.stringContaining("13"),
    problems: {},
  });
});

test.each(["two_proportions&a1=2", "two_rates&rate2=1", "two_means&n1=5", "paired&mu0=1&kappa0=2"])(
  "swapping the groups of %s turns the difference round, names and priors with it",
  (query) => {
    const { model, texts } = readLink(`model=${query}&name1=নতুন`);
    const before = calculate(model, texts);
    const after = calculate(model, swapped(before, texts));
    expect(after.shown).toMatchObject({ name1: "", name2: "নতুন" });
    const [one, other] = [readoutsOf(before.report!), readoutsOf(after.report!)];
    expect([-Number(other.upper), other.below]).toEqual([Number(one.lower), one.above]);
  },
);

test("typing a prior's parameter takes over from the guess, starting at what it gave", () => {
  const { shown } = typing("proportion", ["guess", "30%"], ["worth", "10"], ["b", "17"]);
  expect(shown).toMatchObject({ guess: "", a: "3", b: "17" });
});

test("the example's numbers do not stay under the reader's own names", () => {
  const own = typing("table", ["likelihood1", "0.4"], ["name1", "বৃষ্টি"]);
  expect(own.shown).toMatchObject({ prior1: "", prior2: "", likelihood1: "0.4" });
  expect(own.report!.prior).toBe(table.all_equal);
  expect(typing("table", ["likelihood1", "0.4"]).examples).toEqual(["prior1", "prior2"]);
  expect(typing("categories", ["name2", "খ"]).shown).toMatchObject({ count1: "", count3: "" });
});

test("a list has one blank row to go on in, up to twelve", () => {
  expect(outcomeOf("categories").form.rows).toHaveLength(4);
  expect(outcomeOf("categories&count12=1").form.rows).toHaveLength(12);
});
