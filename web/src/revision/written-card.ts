import { mistakes as strings, paper } from "../../../src/bayesbook/locale/revision.json";
import { element, onPress, part, parts, setText } from "../answers/dom";
import { fetchVariants, renamed, reported } from "../answers/variants";
import type { ProgressStore } from "../progress/store";
import { counted } from "../text/counted";
import type { Card } from "./card";
import { connectScheme } from "./scheme";
import type { Missed } from "./status";

/** A written question of a paper, to write out and mark once more. */
export function makeWrittenCard(missed: Missed, store: ProgressStore): Card {
  const { source, retry, marks, sitting, question } = missed;
  const root = element(`<div class="card" data-mistake-in="${source.key}">
    <p><strong>${counted(strings.written, { sitting, question })}</strong></p>
    <p>${strings.nought}</p>
    <div class="attempt" tabindex="-1"></div>
    <p class="outcome" role="status"></p>
    <p><button type="button" data-action="rewrite">${strings.rewrite}</button></p>
    <p class="practice-status" role="status"></p></div>`);
  const [holder, status] = [part(root, ".attempt"), part(root, ".practice-status")];
  let showMarks: (() => number) | undefined;

  const button = onPress(root, "rewrite", async () => {
    const fetching = fetchVariants(source.script).then((all) => all.get(source.key));
    const html = await reported(status, fetching);
    if (!html || showMarks) return;
    holder.append(renamed(html, source.key, retry));
    holder.querySelector(".fields")?.remove();
    const fold = element(`<details class="fold"><summary>${paper.scheme}</summary></details>`);
    fold.append(...parts(holder, ".scheme, .solution"));
    holder.append(fold);
    showMarks = connectScheme(part(fold, ".scheme"), retry, marks, store);
    showMarks();
    button.hidden = true;
    holder.focus({ preventScroll: true });
  });

  return {
    root,
    update({ isDone }) {
      showMarks?.();
      setText(part(root, ".outcome"), isDone ? strings.done : "");
      root.dataset.state = isDone ? "done" : "open";
    },
  };
}
