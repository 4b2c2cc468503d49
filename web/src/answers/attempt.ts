import type { ProgressStore } from "../progress/store";
import { ignoreRepeatedTaps, part, parts } from "./dom";
import { connectFields } from "./fields";
import { formulas, whenJudgeable } from "./formulas";

function connectHints(hints: HTMLDetailsElement[], attempt: string, store: ProgressStore): void {
  const stored = () => store.progress.hints.get(attempt) ?? 0;
  const openedEarly = hints.filter((hint) => hint.open).length;
  if (openedEarly > stored()) store.set("hints", attempt, openedEarly);

  // Clicks and not toggles, since printing unfolds every hint.
  hints.forEach((hint, index) => {
    part(hint, "summary").onclick = (event) => {
      event.preventDefault();
      ignoreRepeatedTaps();
      hint.open = !hint.open;
      store.set("hints", attempt, hint.open ? index + 1 : index);
    };
  });
  store.follow(stored, (count) => hints.forEach((hint, index) => (hint.open = index < count)));
}

/** One set of numbers for an exercise: the published ones, or a practice variant. */
export function connectAttempt(root: HTMLElement, store: ProgressStore): void {
  const key = root.dataset.attempt ?? "";
  for (const each of parts(root, ".fields, .working")) {
    whenJudgeable(each, () => {
      if (each.dataset.rules) connectFields(each, key, store);
      else formulas().connectWorking(each, key, store);
    });
  }
  connectHints(parts(root, "details.hint"), key, store);
}
