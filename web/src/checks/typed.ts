import { verdicts } from "../../../src/bayesbook/locale/answers.json";
import { ignoreRepeatedTaps, part } from "../answers/dom";
import { type Feedback, feedbackAlone, reasonsOf } from "../answers/feedback";
import { showFeedback, typedIn } from "../answers/fields";
import { formulas } from "../answers/formulas";
import { type Field, judge } from "../answers/judge";
import type { FormulaField } from "../formulas/judge";
import { choosing } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { warnIfAtRisk } from "../progress/warning";
import { TYPED } from "./restore";

/** A check's `data-asked`, which `sphinxext/practice/typed_checks.py` writes. */
type Asked =
  | FormulaField
  | { answer: number; decimals: number; probability: boolean; unit?: string; wrong: number[] };

/** A number is right if it rounds to the answer, which is known only as it is printed. */
function fieldOf(asked: Asked, other?: number): Field {
  if ("formula" in asked) return asked;
  const answer = other ?? asked.answer;
  const reach = asked.decimals ? 0.5 / 10 ** asked.decimals : 0;
  return { ...asked, name: "answer", answer, bounds: [answer - reach, answer + reach] };
}

/** A wrong answer has a reason: its own, `m0` and so on, or else the `other` one. */
function replyTo(text: string, asked: Asked): Feedback {
  const said = feedbackAlone(text, fieldOf(asked));
  if (said.verdict !== "wrong") return said;
  const known = ("wrong" in asked ? asked.wrong : []).findIndex(
    (value) => judge(text, fieldOf(asked, value)).verdict === "right",
  );
  if (known >= 0) return { verdict: "wrong", sentences: [verdicts.wrong], mistake: `m${known}` };
  const sentences = said.sentences.filter((sentence) => sentence !== verdicts.try_again);
  // One who has all but reached the answer needs no hint at how to begin.
  const { reason } = judge(text, fieldOf(asked));
  if (reason === "coarse" || reason === "last_digit") return { verdict: "wrong", sentences };
  return { verdict: "wrong", sentences, mistake: said.mistake ?? "other" };
}

/** Stored among the choices, so that the tally and "my mistakes" know it as any quick check. */
export function connectTyped(root: HTMLElement, store: ProgressStore): void {
  const key = root.dataset.check ?? "";
  const asked = JSON.parse(root.dataset.asked ?? "") as Asked;
  const input = part<HTMLInputElement>(root, "input");
  const stored = () => store.progress.choices.get(key);
  let shown = "";

  part(root, "form").onsubmit = (event) => {
    event.preventDefault();
    ignoreRepeatedTaps();
    const said = replyTo(typedIn(input), asked);
    const { verdict } = said;
    showFeedback(root, input, said);
    if (verdict === "blank" || verdict === "unreadable" || stored()?.verdict === "right") return;
    shown = typedIn(input);
    store.record(choosing(store.progress, key, { text: TYPED + shown, verdict }, reasonsOf(said)));
  };
  input.oninput = () => delete input.dataset.verdict;

  store.watch(() => {
    const entry = stored()?.text.startsWith(TYPED) ? stored() : undefined;
    const text = entry?.text.slice(TYPED.length) ?? "";
    if (text === shown) return;
    // What the reader is typing stays.
    if (input.value === shown) {
      input.value = text;
      showFeedback(root, input, undefined);
      if (entry) input.dataset.verdict = entry.verdict;
    }
    shown = text;
  });
  warnIfAtRisk(root, store);

  if (!("formula" in asked)) return;
  // The keys come with the focus, so that a question that is passed over stays small.
  input.dataset.formula = "";
  input.onfocus = () => formulas().showEcho(input, asked);
  if (document.activeElement === input) formulas().showEcho(input, asked);
}
