// One question of a paper, made from the HTML that practice shows.
import { sum } from "d3-array";
import { paper as strings } from "../../../src/bayesbook/locale/revision.json";
import { element, part, parts, setText } from "../answers/dom";
import { type Feedback, feedback } from "../answers/feedback";
import { showFeedback, typedIn } from "../answers/fields";
import { formulas } from "../answers/formulas";
import { isFormula, type Rules } from "../answers/judge";
import { marksOf } from "../progress/sittings";
import type { ProgressStore } from "../progress/store";
import { bengaliDigits } from "../text/digits";
import { fieldMarks, type Section, shares } from "./plan";
import { remarks, warning } from "./remarks";
import { connectScheme } from "./scheme";

export interface Question {
  /** Shows what is stored. Gives the number of steps that the student has yet to mark. */
  update(): number;
  /** What the judge says of each field, and the marks that it earns. */
  judge(): { name: string; said: Feedback; earned: number }[];
}

const worth = (marks: number) => `<span class="worth">${bengaliDigits(marks)}</span>`;

function connectFields(
  root: HTMLElement,
  attempt: string,
  marks: number,
  isOver: boolean,
  store: ProgressStore,
) {
  const rules = JSON.parse(root.dataset.rules ?? "") as Rules;
  const full = shares(marks, rules.fields.length);
  const textOf = (name: string) => store.progress.answers.get(`${attempt}/${name}`)?.text ?? "";
  const typed = () => Object.fromEntries(rules.fields.map(({ name }) => [name, textOf(name)]));
  parts(root, ".needs-js, noscript").forEach((checking) => checking.remove());

  const inputs = rules.fields.map((field, place) => {
    const input = part<HTMLInputElement>(root, `input[name="${field.name}"]`);
    input.previousElementSibling?.prepend(element(worth(full[place] ?? 0)));
    input.readOnly = isOver;
    input.onkeydown = null;
    input.oninput = () => {
      const entry = { text: typedIn(input), verdict: "unchecked" } as const;
      store.set("answers", `${attempt}/${field.name}`, entry);
      showFeedback(root, input, undefined);
    };
    input.onchange = () => showFeedback(root, input, warning(typedIn(input), field));
    return input;
  });

  const judgeFields = () => {
    const [said, earned] = [feedback(typed(), rules), fieldMarks(typed(), rules, marks)];
    return rules.fields.map(({ name }, at) => ({
      name,
      said: said.get(name)!,
      earned: earned[at]!,
    }));
  };

  const update = () => {
    const judged = isOver ? judgeFields() : [];
    rules.fields.forEach((field, place) => {
      const [input, result] = [inputs[place]!, judged[place]];
      if (typedIn(input) !== textOf(field.name)) {
        input.value = textOf(field.name);
        showFeedback(root, input, warning(typedIn(input), field));
      }
      if (isFormula(field)) formulas().showEcho(input, field);
      if (!result) return;
      const earned = store.progress.marks.get(`${attempt}/${field.name}`) ?? 0;
      showFeedback(root, input, remarks(result.said, field, earned, full[place]!));
    });
  };

  return { update, judge: judgeFields };
}

/** Until the sitting is over, no hint, scheme or solution is in the page. */
export function connectQuestion(
  root: HTMLElement,
  { marks, working }: Section,
  isOver: boolean,
  store: ProgressStore,
  onWorkingMarked: (mark?: number) => void,
): Question {
  const { attempt = "", judged } = part(root, "[data-attempt]").dataset;
  const isWritten = judged !== undefined;
  // A paper that ended before its written questions had fields keeps the scheme that marked it.
  const hadNoFields = isWritten && isOver && !marksOf(store.progress, attempt).judged.length;
  parts(root, hadNoFields ? ".fields" : "[data-in-field]").forEach((each) => each.remove());
  const fields = root.querySelector<HTMLElement>(".fields");
  const own = !fields ? marks : isWritten ? marks - Number(judged) : working;
  if (!isWritten) {
    fields?.after(
      element(`<p class="part"><span>${strings.working}</span> ${worth(working)}</p>`),
      element(`<div class="scheme"><ul><li><span>${strings.working_step}</span></li></ul></div>`),
    );
  }
  const unwanted = `.variant-title, .working, .hint${isOver ? "" : ", .scheme, .solution"}`;
  parts(root, unwanted).forEach((each) => each.remove());
  const numbers = fields && connectFields(fields, attempt, marks - own, isOver, store);
  const scheme = root.querySelector<HTMLElement>(".scheme");
  scheme?.prepend(element(`<p><strong>${strings.scheme}</strong></p>`));
  const showOwnMarks =
    scheme && connectScheme(scheme, attempt, own, store, isWritten ? undefined : onWorkingMarked);

  return {
    judge: () => numbers?.judge() ?? [],
    update() {
      numbers?.update();
      const { judged, own } = marksOf(store.progress, attempt);
      const tally = isOver ? `${sum([...judged, ...own])}/${marks}` : marks;
      setText(part(root, "h4 .worth"), bengaliDigits(tally));
      return showOwnMarks?.() ?? 0;
    },
  };
}
