import fc from "fast-check";
import { expect, test } from "vitest";
import { MODEL_NAMES } from "../../src/calculator/calculate";
import { pythonOf, workingOf } from "../../src/calculator/parts/explain";
import { fieldsOf } from "../../src/calculator/inputs/form";
import { calculate } from "../../src/calculator/models/all";
import { toHtml } from "../../src/chart/tree";
import { everythingSaid, readoutsOf } from "./reports";

const EXTREMES = [-1e20, 0, 1e-20, 1e-6, 0.05, 0.5, 0.999999, 1, 2, 3, 1e5, 1e9, 1e20];

test.each(MODEL_NAMES)(
  "at the ends of its boxes, %s gives numbers or says why not",
  (model) => {
    const boxes = Object.values(fieldsOf(model))
      .flat()
      .filter(({ name, limits }) => limits && !/guess|worth|[4-9]$|\d\d$/.test(name))
      .map(({ name, limits }) => {
        const { min, max, whole, least = 0 } = limits!;
        const allowed = EXTREMES.filter(
          (x) => x >= min && x <= max && !(whole && x % 1) && !(x && Math.abs(x) < least),
        );
        return [name, fc.constantFrom(...allowed.map(String))] as const;
      });
    let answered = 0;
    const holds = fc.property(fc.record(Object.fromEntries(boxes)), (texts) => {
      const { report, refusal } = calculate(model, texts);
      expect(report ?? refusal).toBeTruthy();
      if (!report) return;
      answered++;
      const all = everythingSaid(report) + toHtml(workingOf(report)) + pythonOf(report);
      expect(all).not.toMatch(/NaN|undefined|Infinity/);
      const { lower = 0, median = 0, upper = 0 } = readoutsOf(report);
      expect(Number(lower)).toBeLessThanOrEqual(Number(median));
      expect(Number(median)).toBeLessThanOrEqual(Number(upper));
    });
    fc.assert(holds, { seed: 410, numRuns: 30, endOnFailure: true });
    expect(answered).toBeGreaterThan(2);
  },
  120_000,
);
