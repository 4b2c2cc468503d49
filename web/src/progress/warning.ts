import { copies, troubles } from "../../../src/bayesbook/locale/progress.json";
import { element, setText } from "../answers/dom";
import { copyControls, mayBeCleared } from "./copies";
import { amountOfWork } from "./merge";
import type { ProgressStore } from "./store";

const REMIND_EVERY = 15;

/**
 * Once a reader works in `place`, says there if that work is not being kept. Where the browser may
 * clear it later, every so many answers bring a reminder. Both offer a copy on the spot.
 */
export function warnIfAtRisk(place: HTMLElement, store: ProgressStore): void {
  let warning: HTMLElement | undefined;
  let reminding = false;

  const update = () => {
    // Damaged storage still takes new answers.
    const trouble = store.trouble === "damaged" ? undefined : store.trouble;
    if (!trouble && !reminding) return warning?.remove();
    if (!warning) {
      warning = element(`<div><p role="alert"></p></div>`);
      warning.append(copyControls(store));
    }
    warning.className = trouble ? "unsaved" : "reminder";
    if (!place.contains(warning)) place.append(warning);
    setText(warning.firstChild as HTMLElement, trouble ? troubles[trouble] : copies.reminder);
  };

  let amount = amountOfWork(store.progress);
  store.watch(() => {
    const before = amount;
    amount = amountOfWork(store.progress);
    reminding &&= amount > 0;
    if (warning) update();
    const isDue = amount > before && amount % REMIND_EVERY === 0;
    if (!isDue || !document.hasFocus() || !place.contains(document.activeElement)) return;
    void mayBeCleared().then((answer) => {
      reminding = answer;
      update();
    });
  });
  place.addEventListener("input", update);
}
