import { reports } from "../../../src/bayesbook/locale/progress.json";
import { onPress, part } from "../answers/dom";
import { serialise } from "./format";
import type { ProgressStore } from "./store";

const BRIEF_MS = 60_000;

interface Offer {
  /** What is left to say when the offer ends. */
  text: string;
  undo(): void;
  holds(): boolean;
}

export type Report = ReturnType<typeof connectReport>;

/** What the panel last did, and the way back from it. */
export function connectReport(root: HTMLElement, store: ProgressStore) {
  const status = part(root, ".report");
  const buttons = part(root, ".undo");
  let offer: Offer | undefined;

  const show = (text: string, next?: Offer) => {
    offer = next;
    status.textContent = text;
    if (!offer && buttons.contains(document.activeElement)) status.focus();
    buttons.hidden = !offer;
  };
  const withdraw = () => offer && show(offer.text);
  const review = () => offer?.holds() || withdraw();

  onPress(root, "undo", () => {
    review();
    if (!offer) return;
    offer.undo();
    show(reports.undone);
  });
  onPress(root, "settle", withdraw);
  store.watch(review);
  store.onClear(() => show(""));
  addEventListener("pagehide", withdraw);

  return {
    // A refused or repeated import leaves the way back from the step before it.
    say: (text: string) => show(text, offer),
    /** Lasts until the progress next changes, when going back would lose that change. */
    offerUndo(text: string, undo: () => void) {
      const then = serialise(store.progress);
      show(text, { text, undo, holds: () => serialise(store.progress) === then });
      status.focus();
    },
    /** Lasts a minute, and only in this page, so that a phone's next user finds nothing. */
    offerBriefUndo(text: string, undo: () => void) {
      // By the clock, because timers stop while a phone sleeps.
      const end = Date.now() + BRIEF_MS;
      show(`${text} ${reports.undo_briefly}`, { text, undo, holds: () => Date.now() < end });
      setTimeout(review, BRIEF_MS + 100);
    },
  };
}
