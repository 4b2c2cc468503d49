// Sets a paper and marks its numbers. Nothing here knows the page.
import { shuffle } from "d3-array";
import { judgeAll, type Rules } from "../answers/judge";
import type { Progress } from "../progress/format";
import { exerciseOf } from "../progress/slips";

/** A written question, or an exercise with variants. `sphinxext/practice/revision.py` writes these. */
export interface Source {
  key: string;
  topic: string;
  script: string;
}

export interface Section {
  title: string;
  count: number;
  /** For each question. */
  marks: number;
  /** Of those, the marks for a calculation's written working. */
  working: number;
  pool: Source[];
}

export interface Plan {
  minutes: number;
  sections: Section[];
}

/** Takes what earlier sittings asked least, and among those, a topic that the paper lacks. */
export function chooseSources(plan: Plan, { sittings }: Progress): Source[] {
  const asked = [...sittings.values()].flatMap(({ questions }) => questions.map(exerciseOf));
  const chosen: Source[] = [];
  const times = ({ key }: Source) => asked.filter((each) => each === key).length;
  const alike = ({ topic }: Source) => chosen.filter((each) => each.topic === topic).length;
  for (const { pool, count } of plan.sections) {
    const left = shuffle([...pool]);
    while (left.length > Math.max(pool.length - count, 0)) {
      left.sort((one, other) => times(one) - times(other) || alike(one) - alike(other));
      chosen.push(...left.splice(0, 1));
    }
  }
  return chosen;
}

/** Whole marks, as even as can be. The later steps get what is left over. */
export function shares(marks: number, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => Math.floor((marks + step) / steps));
}

/** What each field earns. An error costs once, however many answers it is carried into or spoils. */
export function fieldMarks(typed: Record<string, string>, rules: Rules, marks: number): number[] {
  const { fields } = judgeAll(typed, rules);
  const judged = rules.fields.map(({ name }) => fields[name]);
  return shares(marks, judged.length).map((share, place) => {
    const { verdict, mistake } = judged[place] ?? {};
    const wasCharged = mistake && judged.slice(0, place).some((each) => each?.mistake === mistake);
    return verdict === "right" || verdict === "carried" || wasCharged ? share : 0;
  });
}

/** Where a question or a variant comes from. */
export function sourceOf({ sections }: Plan, key: string) {
  return sections
    .flatMap((section) => section.pool.map((source) => ({ section, source })))
    .find(({ source }) => source.key === exerciseOf(key));
}
