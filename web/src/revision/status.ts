// What there is to revise, and which numbers a reader has not met. Nothing here knows the page.
import { sum } from "d3-array";
import type { Progress } from "../progress/format";
import { inOrder, marksOf } from "../progress/sittings";
import { isMended, isSolved, slipsIn } from "../progress/slips";
import { type Plan, type Source, sourceOf } from "./plan";

/** Stands where a field's name would, in the slip of a calculation whose working was given 0. */
export const WORKING = "written-working";

/** `sphinxext/practice/revision.py` writes these. Titles and names are HTML. */
export interface Place {
  key: string;
  title: string;
  href: string;
}

export interface Exercise extends Place {
  lesson: string;
  fields: string[];
  mistakes: Record<string, string>;
  /** Its practice variants, if it has any. */
  script: string | null;
}

export interface Status {
  isDone: boolean;
  /** The names of the misunderstandings: those that are left, or all once it is done. */
  names: string[];
}

/** Nothing if no field of the exercise was ever wrong. */
export function statusOf(exercise: Exercise, progress: Progress): Status | undefined {
  const { key, fields, mistakes, script } = exercise;
  const parts = [...fields, WORKING];
  const slips = slipsIn(progress, key).filter(([at]) => parts.includes(at.split("/")[1] ?? ""));
  if (!slips.length) return undefined;
  const left = slips.filter(([at]) => !isMended(progress, at));
  const isDone = script ? !left.length : isSolved(progress, key, fields);
  const met = (isDone ? slips : left).flatMap(([, reasons]) => reasons);
  const names = Object.entries(mistakes).flatMap(([at, name]) => (met.includes(at) ? [name] : []));
  return { isDone, names };
}

export interface Missed extends Status {
  source: Source;
  marks: number;
  /** The numbers of the paper and of the question in it. */
  sitting: number;
  question: number;
  /** The attempt that holds the marks for writing it again. */
  retry: string;
}

/** The written questions with a step that was given 0. Full marks at a later try mend one. */
export function missedQuestions(plan: Plan, progress: Progress): Missed[] {
  const missed = new Map<string, Missed>();
  inOrder(progress).forEach(([id, { questions }], index) => {
    questions.forEach((key, place) => {
      const found = sourceOf(plan, key);
      if (found?.source.key !== key) return;
      const [attempt, { marks }] = [`${id}-${place + 1}`, found.section];
      const given = (name: string) => Object.values(marksOf(progress, name)).flat();
      const isFull = (name: string) => sum(given(name)) >= marks;
      const [earlier, retry] = [missed.get(key), `again-${attempt}`];
      if (given(attempt).includes(0)) {
        const where = { source: found.source, sitting: index + 1, question: place + 1 };
        missed.set(key, { ...where, marks, retry, isDone: isFull(retry), names: [] });
      } else if (earlier && isFull(attempt)) earlier.isDone = true;
    });
  });
  return [...missed.values()];
}

/** The first of the variants that the reader has met least often, in practice or in a paper. */
export function leastMet(variants: string[], progress: Progress): { key: string; times: number } {
  const { answers, hints, practice, revealed, sittings } = progress;
  const attempts = [...answers.keys(), ...hints.keys(), ...revealed.keys(), ...practice.values()];
  const met = [
    ...new Set([
      ...attempts.map((key) => key.split("/")[0] ?? ""),
      ...[...sittings].flatMap(([id, { questions }]) => questions.map((key) => `${key}~${id}`)),
    ]),
  ];
  return variants
    .map((key) => ({ key, times: met.filter((each) => variantOf(each) === key).length }))
    .reduce((best, each) => (each.times < best.times ? each : best));
}

/** A later attempt at a variant has the variant's key, a tilde and a name of its own. */
export function variantOf(attempt: string): string {
  return attempt.split("~")[0] ?? "";
}
