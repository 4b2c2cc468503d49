import fc from "fast-check";
import { expect, test } from "vitest";
import { Beta, LEVEL } from "../../src/maths/beta";

const shape = fc.integer({ min: -100, max: 400 }).map((power) => 1 + 10 ** (power / 100));

test("an HPD interval holds 95% between two ends of equal height", () => {
  fc.assert(
    fc.property(shape, shape, (first, second) => {
      // Next to 1 a float has too few digits to tell heights apart, so the mode is kept on the left.
      const beta = new Beta(Math.min(first, second), Math.max(first, second));
      const [lower, upper] = beta.hpd()!;
      expect(beta.cdf(upper) - beta.cdf(lower)).toBeCloseTo(LEVEL, 6);
      expect(beta.pdf(lower) / beta.pdf(upper)).toBeCloseTo(1, 6);
    }),
    { seed: 1, numRuns: 500 },
  );
});
