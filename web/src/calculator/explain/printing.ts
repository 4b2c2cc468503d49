// The lines that print read-outs, in every script that defines `quantile`, `level` and `tail`.
import type { Curve } from "../../maths/distribution";

export const printing = (pairs: Record<string, string | false | undefined>) =>
  Object.entries(pairs)
    .filter(([, code]) => code)
    .map(([name, code]) => `print("${name}", ${code})`)
    .join("\n");

const HPD = `
# The HPD interval is the shortest one.
def width(p):
    return quantile(p + level) - quantile(p)

best = optimize.minimize_scalar(width, bounds=(0, 1 - level), options={"xatol": 1e-12}).x`;

export function printingHpd({ mode, support: [bottom, top], isSymmetric }: Curve): string {
  const ends = (hpd_lower: string, hpd_upper: string) => printing({ hpd_lower, hpd_upper });
  if (isSymmetric) return ends("quantile(tail)", "quantile(1 - tail)");
  if (mode === bottom) return ends(String(mode), "quantile(level)");
  if (mode === top) return ends("quantile(1 - level)", String(mode));
  return `${HPD}\n${ends("quantile(best)", "quantile(best + level)")}`;
}
