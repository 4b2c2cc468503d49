interface Special {
  gammaln(x: number): number;
  betaln(a: number, b: number): number;
  combinationln(n: number, k: number): number;
  ibeta(x: number, a: number, b: number): number;
  ibetainv(p: number, a: number, b: number): number;
  erfcinv(p: number): number;
  randn(): number;
  randg(shape: number): number;
  _random_fn(): number;
}

/** The global that jStat's source files add their functions to. */
export const jStat = { fn: {} } as unknown as Special;
Object.assign(globalThis, { jStat });
