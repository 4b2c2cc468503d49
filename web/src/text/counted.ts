import { bengaliDigits } from "./digits";
import { fill } from "./html";

/** An interface string whose gaps are counts or marks. */
export function counted(template: string, values: Record<string, string | number>): string {
  return bengaliDigits(fill(template, values));
}
