import { reasons, verdicts } from "../../../src/bayesbook/locale/answers.json";
import type { Slip } from "../progress/slips";
import { fill } from "../text/html";
import { type Field, judgeAll, type Judgement, type Rules } from "./judge";

export interface Feedback {
  /** A carried answer is wrong here, since the page is for reaching the right one. */
  verdict: Judgement["verdict"];
  sentences: string[];
  /** The key of the mistake whose explanation belongs under this field. */
  mistake?: string;
}

export const unitOf = (field: Field) => ("unit" in field && field.unit) || "";

/** What to say under each checked field. A mistake is explained once, at its first field. */
export function feedback(checked: Record<string, string>, rules: Rules): Map<string, Feedback> {
  const { fields } = judgeAll(checked, rules);
  const explained = new Set<string>();
  const result = new Map<string, Feedback>();
  for (const [name, judgement] of Object.entries(fields)) {
    const { verdict, value, reason, message, mistake, unit } = judgement!;
    const said: Feedback = {
      verdict: verdict === "carried" ? "wrong" : verdict,
      sentences: [reason ? reasons[reason] : verdicts[verdict]],
    };
    if (message) said.sentences.splice(Number(verdict === "wrong"), 1, message);
    const asked = unitOf(rules.fields.find((each) => each.name === name)!);
    if (unit) said.sentences.push(fill(verdicts.units, { typed: unit, asked }));
    if (verdict === "unreadable") said.sentences.push(verdicts.unreadable);
    if (mistake && explained.has(mistake)) said.sentences.push(verdicts.same_mistake);
    else if (mistake) explained.add((said.mistake = mistake));
    else if (verdict === "wrong" && !reason && !message) said.sentences.push(verdicts.try_again);
    // A comma has two meanings, and a sum or a sentence may have been meant otherwise: say what was taken.
    const text = checked[name] ?? "";
    const worthShowing =
      verdict === "right" ? /,[0-9০-৯]/ : /[0-9০-৯)] ?[-+*×÷^(,·:]|[0-9০-৯] .*[0-9০-৯]/;
    if (value !== undefined && (unit || worthShowing.test(text))) {
      const taken = `${Number(value.toPrecision(9))} ${asked}`.trim();
      said.sentences.push(fill(verdicts.read_as, { value: taken }));
    }
    result.set(name, said);
  }
  return result;
}

/** For a field that has no others beside it. */
export function feedbackAlone(text: string, field: Field): Feedback {
  return feedback({ [field.name]: text }, { fields: [field], mistakes: [] }).get(field.name)!;
}

/** What a slip is remembered by: the known mistake that was explained, if any. */
export const reasonsOf = ({ mistake }: Feedback) => (mistake ? [mistake] : []);

/** Each wrong field of an attempt, as a slip. */
export function slipsOf(attempt: string, said: Map<string, Feedback>): Slip[] {
  return [...said]
    .filter(([, { verdict }]) => verdict === "wrong")
    .map(([name, each]) => [`${attempt}/${name}`, reasonsOf(each)]);
}
