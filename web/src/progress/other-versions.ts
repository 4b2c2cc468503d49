import { spares as strings } from "../../../src/bayesbook/locale/progress.json";
import { element, onPress, part, parts, setChildren } from "../answers/dom";
import { bengaliDigits } from "../text/digits";
import { escapeHtml } from "../text/html";
import type { Draft } from "./format";
import { exchange } from "./merge";
import { isFinal } from "./sittings";
import type { ProgressStore } from "./store";

type Kind = "answers" | "code";
const KEY = /^(ex|sol|sec)-([\d-]+?)(-[\da-f]{8}(?:~\w+)?)?\/(.+)$/;
const IN_PAPER = /^paper-\w+-(\d+)\/(.+)$/;

/** Where an answer or a program belongs, as HTML in the book's words. */
function describe(kind: Kind, key: string): string {
  const [, question, field = ""] = IN_PAPER.exec(key) ?? [];
  if (question) return `${strings.paper} ${bengaliDigits(question)} · ${escapeHtml(field)}`;
  const [, type, number = "", variant, name = ""] = KEY.exec(key) ?? [];
  if (!type) return escapeHtml(key);
  const place = strings.places[type as keyof typeof strings.places];
  const input = document.getElementById(`${type}-${number}-${name}`) as HTMLInputElement | null;
  return [
    `${place} ${bengaliDigits(number.replace(/-/g, "."))}`,
    ...(variant ? [strings.variant] : []),
    kind === "code" ? strings.code : (input?.labels?.[0]?.innerHTML ?? escapeHtml(name)),
  ].join(" · ");
}

function row(kind: Kind, key: string, spare: Draft, store: ProgressStore): HTMLElement {
  const version = (name: string, draft?: Draft) =>
    draft?.text
      ? `<small>${name}</small><pre class="typed" tabindex="0">${escapeHtml(draft.text)}</pre>`
      : "";
  const item = element(`<li><p>${describe(kind, key)}</p>
    <button type="button" data-action="exchange">${strings.use}</button>
    <div>${version(strings.spare, spare)}</div>
    <div>${version(strings.now, store.progress[kind].get(key))}</div></li>`);
  const use = () => store.record(exchange(store.progress, kind, key, spare));
  onPress(item, "exchange", use).hidden = isFinal(store.progress, key);
  return item;
}

/** Lists what an import or a cell's reset put aside, each beside its rival. */
export function connectSpares(root: HTMLElement, store: ProgressStore): void {
  const list = part(root, "ul");
  store.watch(() => {
    const rows = (kind: Kind, spares: Map<string, Draft[]>) =>
      [...spares].flatMap(([key, drafts]) => drafts.map((each) => row(kind, key, each, store)));
    const { spareAnswers, spareCode } = store.progress;
    const focused = parts(list, "button").findIndex((button) => button === document.activeElement);
    setChildren(list, [...rows("answers", spareAnswers), ...rows("code", spareCode)]);
    parts(list, "button")[focused]?.focus();
    root.hidden = !list.firstChild;
  });
}
