import { practice } from "../../../src/bayesbook/locale/progress.json";
import { mistakes as strings } from "../../../src/bayesbook/locale/revision.json";
import { connectAttempt } from "../answers/attempt";
import { element, onPress, part, parts, setChildren, setText } from "../answers/dom";
import { fetchVariants, renamed, reported, type Variants } from "../answers/variants";
import { makeRunnable } from "../live/added-cells";
import { CONTENT_RESTORED } from "../page/visit";
import { isSolved } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { fill } from "../text/html";
import { type Exercise, leastMet, type Status, variantOf } from "./status";

export interface Card {
  root: HTMLElement;
  update(status: Status): void;
}

/** One exercise that went wrong: what was misunderstood, and a variant to answer in place. */
export function makeCard(exercise: Exercise, store: ProgressStore): Card {
  const { key, title, href, lesson, fields, script } = exercise;
  const root = element(`<div class="card" data-mistake-in="${key}">
    <p><strong><a href="${href}">${title}</a></strong></p>
    <p><span class="names"></span> <a href="${lesson}">${strings.lesson}</a></p>
    <div class="attempt" tabindex="-1"></div>
    <p class="outcome" role="status"></p>
    <p><button type="button" data-action="another"></button></p>
    <p class="practice-status" role="status"></p></div>`);
  const [holder, status] = [part(root, ".attempt"), part(root, ".practice-status")];
  const slot = `${key}/again`;
  let shown: string | undefined;
  let isLoading = false;

  const withVariants = async (use: (variants: Variants) => void) => {
    if (isLoading || !script) return;
    isLoading = true;
    const variants = await reported(status, fetchVariants(script));
    isLoading = false;
    if (variants) use(variants);
  };

  const show = (attempt: string, variants: Variants) => {
    const html = variants.get(variantOf(attempt));
    if (!html) return;
    const variant = renamed(html, variantOf(attempt), (shown = attempt));
    const heading = part(variant, ".variant-title");
    if (attempt === variantOf(attempt)) heading.remove();
    else setText(heading, practice.again);
    setChildren(holder, [variant]);
    connectAttempt(variant, store);
    parts(variant, "[data-starter]").forEach((code) => makeRunnable(code, `${attempt}/1`));
  };

  const button = onPress(root, "another", () =>
    withVariants((variants) => {
      const next = leastMet([...variants.keys()], store.progress);
      const attempt = next.times ? `${next.key}~${Date.now().toString(36)}` : next.key;
      show(attempt, variants);
      store.set("practice", slot, attempt);
      holder.focus({ preventScroll: true });
      root.scrollIntoView();
    }),
  );

  const current = store.progress.practice.get(slot);
  if (current && !isSolved(store.progress, current, fields)) {
    void withVariants((variants) => {
      show(current, variants);
      setText(button, practice.another);
      dispatchEvent(new Event(CONTENT_RESTORED));
    });
  }

  let said = "";
  const update = ({ isDone, names }: Status) => {
    const cause = names.length ? fill(strings.named, { names: names.join("; ") }) : strings.unnamed;
    if (cause !== said) part(root, ".names").innerHTML = said = cause;
    const wasCorrected = shown && isSolved(store.progress, shown, fields);
    setText(part(root, ".outcome"), isDone ? strings.done : wasCorrected ? strings.once_more : "");
    setText(button, shown ? practice.another : strings.try);
    button.hidden = isDone || !script;
    root.dataset.state = isDone ? "done" : "open";
  };
  return { root, update };
}
