import { jStat } from "./special";

/** A seeded generator (Mulberry32), so that a shared link replays the same draws. */
export class Random {
  constructor(private state: number) {}

  /** Strictly between 0 and 1. */
  readonly uniform = (): number => {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (((bits ^ (bits >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };

  normal(): number {
    jStat._random_fn = this.uniform;
    return jStat.randn();
  }

  /** θ and 1 − θ. Under a small shape θ can round to 1 while 1 − θ is still known. */
  beta(a: number, b: number): [number, number] {
    jStat._random_fn = this.uniform;
    const [x, y] = [jStat.randg(a), jStat.randg(b)];
    return [x / (x + y), y / (x + y)];
  }

  binomial(n: number, theta: number): number {
    if (n > 30) {
      // The middle one of n sorted uniforms settles half of the tosses at once.
      const rank = Math.ceil(n / 2);
      const [middle] = this.beta(rank, n + 1 - rank);
      return middle < theta
        ? rank + this.binomial(n - rank, (theta - middle) / (1 - middle))
        : this.binomial(rank - 1, theta / middle);
    }
    let heads = 0;
    for (let i = 0; i < n; i++) if (this.uniform() < theta) heads++;
    return heads;
  }
}
