// Marks each page's link with how much of it is done. Only a reader with some progress loads it.
import { done as words } from "../../../src/bayesbook/locale/checks.json";
import { progressSummary, PROGRESS_CHANGED } from "../progress/summary";
import { counted } from "../text/counted";

/** `sphinxext/practice/progress.py` puts each page's questions here, as their keys. */
declare const QUESTIONS: Record<string, string[][] | undefined>;
const pages = QUESTIONS;

function mark(): void {
  const { answers, choices, revealed } = progressSummary();
  const isDone = (key: string) =>
    (choices.get(key) ?? answers.get(key))?.verdict === "right" || revealed.has(key);
  for (const link of document.querySelectorAll<HTMLElement>("nav a[data-page]")) {
    const questions = pages[link.dataset.page ?? ""] ?? [];
    const done = questions.filter((keys) => keys.length && keys.every(isDone)).length;
    link.toggleAttribute("data-done", done > 0);
    link.style.setProperty("--done", String(done && done / questions.length));
    link.title = done ? counted(words, { done, count: questions.length }) : "";
  }
}

addEventListener(PROGRESS_CHANGED, mark);
addEventListener("pageshow", mark);
mark();
