import { paper as strings } from "../../../src/bayesbook/locale/revision.json";
import { element, holdInPlace, part, parts, setText } from "../answers/dom";
import type { ProgressStore } from "../progress/store";
import { bengaliDigits } from "../text/digits";
import { shares } from "./plan";

/** Puts a choice of marks beside each step. Gives a function that shows them and counts the rest. */
export function connectScheme(
  root: HTMLElement,
  attempt: string,
  marks: number,
  store: ProgressStore,
  onMark?: (mark?: number) => void,
): () => number {
  const steps = parts(root, "li");
  const mirrors = shares(marks, steps.length).map((full, place) => {
    const [key, id] = [`${attempt}/${place + 1}`, `${attempt}-step-${place + 1}`];
    const label = (mark: number | string) => bengaliDigits(`${mark}/${full}`);
    const option = (mark: number) => `<option value="${mark}">${label(mark)}</option>`;
    const options = Array.from({ length: full + 1 }, (_, mark) => option(mark));
    const select = element<HTMLSelectElement>(
      `<select aria-label="${strings.own_mark}">` +
        `<option value="">${label("?")}</option>${options.join("")}</select>`,
    );
    const printed = element(`<b class="printed-mark"></b>`);
    part(steps[place]!, "span").id = id;
    select.setAttribute("aria-describedby", id);
    steps[place]!.append(select, printed);
    select.onchange = () => {
      const mark = select.value ? Number(select.value) : undefined;
      // A nought adds a card further up the page, which in Safari would push the scheme down.
      holdInPlace(select, () => {
        store.set("marks", key, mark);
        onMark?.(mark);
      });
    };
    return () => {
      const given = store.progress.marks.get(key);
      select.value = given === undefined ? "" : String(Math.min(given, full));
      setText(printed, label(select.value || "__"));
      return given;
    };
  });
  return () => mirrors.filter((mirror) => mirror() === undefined).length;
}
