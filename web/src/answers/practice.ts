import { practice as strings } from "../../../src/bayesbook/locale/progress.json";
import { makeRunnable } from "../live/added-cells";
import { CONTENT_RESTORED } from "../page/visit";
import * as slips from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { counted } from "../text/counted";
import { connectAttempt } from "./attempt";
import { buttonOf, element, onPress, part, parts, setText } from "./dom";
import { fetchVariants, reported } from "./variants";

/**
 * "Another one like this". A variant takes the exercise's place, so no field name is doubled.
 * The store says which one is in hand, so a reload brings it back and a clear puts it away.
 */
export function connectPractice(root: HTMLElement, store: ProgressStore): void {
  const published = part(root, "[data-attempt]");
  const exercise = published.dataset.attempt ?? "";
  const status = part(root, ".practice-status");
  let variants: HTMLElement[] = [];
  let loading: Promise<void> | undefined;
  let shown = published;

  const inHand = () => store.progress.practice.get(exercise);
  const isSolved = (variant: HTMLElement) => {
    const names = parts<HTMLInputElement>(variant, ".field input").map(({ name }) => name);
    return slips.isSolved(store.progress, variant.dataset.attempt ?? "", names);
  };

  const connectVariants = async () => {
    const fetched = await reported(status, fetchVariants(root.dataset.practice ?? ""));
    if (!fetched) {
      loading = undefined;
      return;
    }
    variants = [...fetched.values()].map((html) => element(html));
    variants.forEach((variant) => connectAttempt(variant, store));
    mirror();
    if (shown !== published) dispatchEvent(new Event(CONTENT_RESTORED));
  };
  const load = () => (loading ??= connectVariants());

  const ending = () => {
    if (shown === published) return "";
    if (variants.every(isSolved)) return counted(strings.all_solved, { count: variants.length });
    return variants.slice(variants.indexOf(shown) + 1).every(isSolved) ? strings.last : "";
  };

  const mirror = () => {
    const wanted = variants.find((variant) => variant.dataset.attempt === inHand()) ?? published;
    if (wanted !== shown) {
      shown.replaceWith(wanted);
      parts(wanted, "[data-starter]").forEach((code) => makeRunnable(code, `${inHand()}/1`));
    }
    shown = wanted;
    root.parentElement?.classList.toggle("practising", shown !== published);
    buttonOf(root, "back").hidden = shown === published;
    if (variants.length) setText(status, ending());
  };

  const turnTo = (variant: HTMLElement | undefined, focus: HTMLElement) => {
    store.set("practice", exercise, variant?.dataset.attempt);
    focus.focus({ preventScroll: true });
    root.parentElement?.scrollIntoView();
  };

  const turnToNext = async () => {
    const from = shown;
    await load();
    // An earlier press, or the variant that was in hand, has come first.
    if (shown !== from) return;
    const place = variants.indexOf(shown);
    const queue = [...variants.slice(place + 1), ...variants.slice(0, Math.max(place, 0))];
    const next = queue.find((variant) => !isSolved(variant)) ?? queue[0];
    if (!next) return;
    const isRepeat = variants.indexOf(next) < place || isSolved(next);
    setText(part(next, ".variant-title small"), isRepeat ? strings.again : "");
    turnTo(next, part(next, ".variant-title"));
  };

  store.follow(inHand, (variant) => variant && load());
  store.watch(mirror);
  store.onClear(() => {
    const folds = variants.flatMap((variant) => parts<HTMLDetailsElement>(variant, "details"));
    folds.forEach((fold) => (fold.open = false));
  });
  const another = onPress(root, "another", turnToNext);
  onPress(root, "back", () => turnTo(undefined, another));
}
