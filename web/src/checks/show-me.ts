import { ignoreRepeatedTaps, part } from "../answers/dom";
import { revealing } from "../progress/slips";
import type { ProgressStore } from "../progress/store";

/** A check is done once it is answered rightly or shown. CSS then uncovers what it holds. */
export function connectShowMe(root: HTMLElement, store: ProgressStore): void {
  const key = root.dataset.check ?? "";
  const isDone = () =>
    store.progress.choices.get(key)?.verdict === "right" || store.progress.revealed.has(key);
  const button = root.querySelector<HTMLElement>(".show-me");
  // It was pressed before this script came.
  if (button && !isDone() && root.classList.contains("done")) store.record(revealing(key));
  store.follow(isDone, (done) => root.classList.toggle("done", done));
  if (!button) return;
  button.onclick = () => {
    ignoreRepeatedTaps();
    store.record(revealing(key));
    const answer = part(root, "[data-outcome=right] > .why");
    answer.tabIndex = -1;
    answer.focus({ preventScroll: true });
  };
}
