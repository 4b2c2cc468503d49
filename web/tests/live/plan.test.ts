import { describe, expect, it } from "vitest";
import { readNames } from "../../src/live/names";
import { planRun } from "../../src/live/plan";
import { runLabel } from "../../src/live/runtime";

const reads = (code: string) => [...readNames(code).reads];

describe("readNames", () => {
  it.each([
    ["y = x + 1", ["x"]],
    ["x = 1\ny = x", []],
    ["x += 1", ["x"]],
    ["x = x * 2", ["x"]],
    ["x[0] = y", ["y", "x"]],
    ["a, b = f(size=n)", ["f", "n"]],
    ["f(\n  size=n,\n  rng=rng,\n)", ["f", "n", "rng"]],
    ["y = x.mean  # or median", ["x"]],
    ['y = "a # b" + z', ["z"]],
    ['f"mean = {x.mean():.4f} {y=}"', ["x", "y"]],
    ["same = a == b", ["a", "b"]],
    ["from scipy import stats\nstats.beta", []],
    ["import numpy as np\nnp.pi", []],
    ["মান = তথ্য + 1", ["তথ্য"]],
  ])("%j reads %j", (code, expected) => expect(reads(code)).toEqual(expected));

  it("keeps a function's parameters and locals to itself", () => {
    const names = readNames("def f(a, n=3):\n    w = a * n\n    return w + data\nz = w");
    expect([...names.sets]).toEqual(["f", "z"]);
    expect([...names.reads].filter((name) => name !== "return")).toEqual(["data", "w"]);
  });

  it("does not take a loop's variable for an earlier cell's", () => {
    expect(reads("y = [t * 2 for t in grid]")).not.toContain("t");
    expect(reads("for k in grid:\n    y = k")).not.toContain("k");
  });
});

describe("planRun", () => {
  const page = [
    "import numpy as np\nrng = np.random.default_rng(1)",
    "from scipy import stats\na = stats.norm()",
    "first = rng.normal()",
    "a = 2",
    "second = rng.normal() + a",
    "import matplotlib.pyplot as plt\nplt.plot(second)",
    "print(1)  # scipy",
  ];

  it("replays earlier draws and the last setting of each name, and nothing else", () => {
    expect(planRun(page, 4)).toEqual({ cells: [0, 2, 3, 4], parts: ["core", "numpy"] });
  });

  it("follows dependencies of dependencies", () => {
    expect(planRun(page, 5).cells).toEqual([0, 2, 3, 4, 5]);
  });

  it("states the size of only what is imported", () => {
    expect(runLabel(planRun(page, 6).parts, false)).toContain("5.8 MB");
    expect(runLabel(planRun(page, 1).parts, false)).toContain("28.5 MB");
    expect(runLabel([], false)).not.toContain("MB");
  });
});
