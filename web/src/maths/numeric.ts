export type Interval = [lower: number, upper: number];

export const clamp = (value: number, lower: number, upper: number) =>
  Math.min(upper, Math.max(lower, value));

/** `count` evenly spaced values, both ends included. */
export function evenly(lower: number, upper: number, count: number): number[] {
  const values = [];
  for (let i = 0; i < count - 1; i++) values.push(lower + ((upper - lower) * i) / (count - 1));
  return [...values, upper];
}

/** The place between `no` and `yes` at which `holds` turns true. */
export function bisect(holds: (x: number) => boolean, no: number, yes: number): number {
  for (let i = 0; i < 50; i++) {
    const middle = (no + yes) / 2;
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}

/** Newton's method from `upper`, for a smooth rising function. It stays within the two ends. */
export function newton(
  at: (x: number) => [value: number, slope: number],
  lower: number,
  upper: number,
): number {
  let [x, before] = [upper, Infinity];
  for (let i = 0; i < 50 && Math.abs(x - before) > 1e-9; i++) {
    const [value, slope] = at(x);
    [x, before] = [clamp(x - value / slope, lower, upper), x];
  }
  return x;
}

/** log(θ^heads (1 − θ)^tails), where 0^0 is 1. */
export function logKernel(theta: number, heads: number, tails: number): number {
  return (heads && heads * Math.log(theta)) + (tails && tails * Math.log1p(-theta));
}
