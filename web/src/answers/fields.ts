import type { Entry } from "../progress/format";
import { isSolved, mending, slipping } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { warnIfAtRisk } from "../progress/warning";
import { onPress, part, parts, setChildren } from "./dom";
import { type Feedback, feedback, slipsOf } from "./feedback";
import { formulas, LONGEST_FORMULA } from "./formulas";
import { type Field, isFormula, judge, type Rules } from "./judge";
import { LONGEST } from "./read";

/** A huge paste is cut, yet stays long enough to be refused. */
export function typedIn(input: HTMLInputElement): string {
  const kept = 1 + ("formula" in input.dataset ? LONGEST_FORMULA : LONGEST);
  return [...input.value.slice(0, 2 * kept)].slice(0, kept).join("");
}

export function showFeedback(
  root: HTMLElement,
  input: HTMLInputElement,
  said: Feedback | undefined,
): void {
  if (said && said.verdict !== "blank") input.dataset.verdict = said.verdict;
  else delete input.dataset.verdict;
  input.setAttribute("aria-invalid", String(said?.verdict === "unreadable"));

  const message = document.createElement("div");
  if (said) {
    message.appendChild(document.createElement("p")).textContent = said.sentences.join(" ");
    const explanation = parts<HTMLTemplateElement>(root, "template").find(
      (template) => template.dataset.mistake === said.mistake,
    );
    if (explanation) message.append(explanation.content.cloneNode(true));
  }
  const box = part(input.parentElement!, ".feedback");
  if (box.innerHTML !== message.innerHTML) setChildren(box, message.childNodes);
}

/** The inputs mirror the store, so an import or another tab shows in them too. */
export function connectFields(root: HTMLElement, attempt: string, store: ProgressStore): void {
  const rules = JSON.parse(root.dataset.rules ?? "") as Rules;
  const inputOf = (field: Field) => part<HTMLInputElement>(root, `input[name="${field.name}"]`);
  const keyOf = (field: Field) => `${attempt}/${field.name}`;
  const stored = (field: Field) => store.progress.answers.get(keyOf(field));
  const names = rules.fields.map(({ name }) => name);
  const checkedBlank = new Set<Field>();

  const save = (fields: Field[], check: boolean) => {
    const entries = fields.map((field): [string, Entry] => {
      const text = typedIn(inputOf(field));
      const verdict = check ? judge(text, field).verdict : "unchecked";
      if (verdict === "blank") checkedBlank.add(field);
      else checkedBlank.delete(field);
      return [keyOf(field), { text, verdict: verdict === "blank" ? "unchecked" : verdict }];
    });
    const wasSolved = isSolved(store.progress, attempt, names);
    store.record({ answers: new Map(entries) });
    if (check) noteSlips(fields);
    if (!wasSolved && isSolved(store.progress, attempt, names)) {
      store.record(mending(store.progress, attempt));
    }
  };

  const storedFeedback = () => {
    const checked: Record<string, string> = {};
    for (const field of rules.fields) {
      const { text = "", verdict = "unchecked" } = stored(field) ?? {};
      if (verdict !== "unchecked" || (checkedBlank.has(field) && !text.trim())) {
        checked[field.name] = text;
      }
    }
    return feedback(checked, rules);
  };

  const noteSlips = (checked: Field[]) => {
    const met = slipsOf(attempt, storedFeedback());
    if (met.length) store.record(slipping(store.progress, met, checked.map(keyOf)));
  };

  for (const field of rules.fields) {
    const input = inputOf(field);
    if (input.value) save([field], "early" in input.dataset);
    input.oninput = () => save([field], false);
    input.onkeydown = (event) => {
      if (event.key === "Enter") save([field], true);
    };
  }

  const state = () => rules.fields.map((field) => [stored(field), checkedBlank.has(field)]);
  store.follow(state, () => {
    const said = storedFeedback();
    for (const field of rules.fields) {
      const input = inputOf(field);
      const text = stored(field)?.text ?? "";
      if (typedIn(input) !== text) input.value = text;
      if (isFormula(field)) formulas().showEcho(input, field);
      showFeedback(root, input, said.get(field.name));
    }
  });
  warnIfAtRisk(root, store);
  onPress(root, "check", () => save(rules.fields, true));
}
