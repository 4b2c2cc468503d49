import { latinDigits } from "../text/digits";
import { fill } from "../text/html";
import type { NumberField } from "./model";
import { words } from "./words";

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Commas in thousands or in lakhs: 1,000,000 and 10,00,000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/;
/** 1,250 is a little over one to some readers and over a thousand to others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},(?!000)\d{3}$/;

function parse(text: string): number {
  const plain = GROUPED.test(text) ? text.replace(/,/g, "") : text.replace(",", ".");
  return PLAIN.test(plain) ? Number(plain) : NaN;
}

/** Reads a number as people type it. Gives the message to show if it cannot be used. */
export function readNumber(typed: string, field: NumberField): number | { problem: string } {
  const text = latinDigits(typed.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–]/g, "-")
    .trim();
  const { problems } = words;
  const parts = text.split(/\s*[/⁄]\s*/);
  if (!field.whole && parts.some((part) => AMBIGUOUS.test(part)))
    return { problem: problems.comma };
  const [top = NaN, bottom = 1, ...more] = parts.map(parse);
  const value = top / bottom;
  if (Number.isNaN(value) || more.length) return { problem: problems.number };
  if (value < field.min || value > field.max) {
    return { problem: fill(problems.range, { min: field.min, max: field.max }) };
  }
  return field.whole && !Number.isInteger(value) ? { problem: problems.whole } : value + 0;
}
