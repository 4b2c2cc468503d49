// What a paper says under a field. Nothing here knows the page.
import { reasons, verdicts } from "../../../src/bayesbook/locale/answers.json";
import { paper as strings } from "../../../src/bayesbook/locale/revision.json";
import { type Feedback, feedbackAlone, unitOf } from "../answers/feedback";
import { formulas } from "../answers/formulas";
import { type Field, isFormula } from "../answers/judge";
import { read } from "../answers/read";
import { counted } from "../text/counted";
import { fill } from "../text/html";

const INVITES_ANOTHER_TRY = [verdicts.try_again, verdicts.unreadable];
const isStatement = (sentence: string) => !INVITES_ANOTHER_TRY.includes(sentence);

/** While the paper runs: that an entry has no reading, or two. The right answer plays no part. */
export function warning(text: string, field: Field): Feedback | undefined {
  if (isFormula(field)) {
    const refusal = formulas().refusalOf(text, field);
    return refusal ? { verdict: "unreadable", sentences: [refusal] } : undefined;
  }
  const { verdict, sentences } = feedbackAlone(text, { ...field, bounds: [] });
  if (verdict === "unreadable") return { verdict, sentences: sentences.filter(isStatement) };
  // A bare number is in the unit that the label names, and a sentence may repeat the question.
  const doubt = read(text, field)?.otherwise?.find(
    ([, reason]) => reason !== "unit_missing" && reason !== "two_numbers",
  );
  return doubt && { verdict: "unreadable", sentences: [reasons[doubt[1]]] };
}

function rightAnswer(field: Field): string {
  if (isFormula(field)) return fill(strings.answer, { answer: field.answer });
  // The nudge rounds a tie up, as the solutions do.
  const value = (field.answer * (1 + 1e-12)).toFixed(field.decimals);
  return fill(strings.answer, { answer: `${value} ${unitOf(field)}`.trim() });
}

/** Once the paper has ended. */
export function remarks(said: Feedback, field: Field, earned: number, marks: number): Feedback {
  const reworded = {
    [verdicts.carried]: strings.carried,
    [verdicts.blank]: strings.blank,
    [verdicts.same_mistake]: earned ? strings.charged : verdicts.same_mistake,
  };
  const sentences = said.sentences.filter(isStatement).map((each) => reworded[each] ?? each);
  if (said.verdict !== "right") sentences.push(rightAnswer(field));
  return { ...said, sentences: [...sentences, counted(strings.earned, { earned, marks })] };
}
