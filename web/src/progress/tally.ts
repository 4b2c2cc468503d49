import { tally as strings } from "../../../src/bayesbook/locale/progress.json";
import { part, parts, setText } from "../answers/dom";
import { counted } from "../text/counted";
import { bengaliDigits } from "../text/digits";
import type { Entry, Progress } from "./format";

/** A tile's `data-exercise`, which `sphinxext/practice/progress.py` writes. */
interface Exercise {
  key: string;
  fields: string[];
  /** Whether a field counts only once it has been typed in. */
  optional?: boolean;
  choices: string[];
}

const isRight = (entry?: Entry) => entry?.verdict === "right";

function standing({ key, fields, optional, choices }: Exercise, progress: Progress) {
  const answersOf = (attempt: string) =>
    fields.map((name) => progress.answers.get(`${attempt}/${name}`));
  const attempts = [...progress.answers, ...progress.choices, ...progress.code]
    .filter(([, { text }]) => text.trim())
    .map(([name]) => name.split("/")[0] ?? "");
  const variants = [...new Set(attempts)].filter((attempt) => attempt.startsWith(`${key}-`));
  const answers = answersOf(key).filter((entry) => !optional || entry?.text);
  const checks = [...answers, ...choices.map((name) => progress.choices.get(name))];

  let state: keyof typeof strings.states = "untouched";
  if (variants.length || attempts.includes(key)) state = checks.every(isRight) ? "done" : "started";
  const practised = variants.filter((each) => fields.length && answersOf(each).every(isRight));
  return { state, practised: practised.length };
}

export function showTally(root: HTMLElement, progress: Progress): void {
  const line = (name: "exercises" | "practice" | "quick_checks", done: number, count = 0) =>
    setText(part(root, `[data-tally=${name}]`), counted(strings[name], { done, count }));
  const tiles = parts(root, "[data-exercise]");
  let variantsSolved = 0;
  for (const tile of tiles) {
    const { state, practised } = standing(JSON.parse(tile.dataset.exercise ?? ""), progress);
    const spoken = practised ? `, ${counted(strings.practised, { done: practised })}` : "";
    tile.dataset.state = state;
    setText(part(tile, "small"), practised ? `+${bengaliDigits(practised)}` : "");
    setText(part(tile, "[data-state-text]"), `: ${strings.states[state]}${spoken}`);
    variantsSolved += practised;
  }
  const checks = JSON.parse(root.dataset.quickChecks ?? "") as string[];
  const passed = checks.filter((key) => isRight(progress.choices.get(key)));
  line("exercises", parts(root, "[data-state=done]").length, tiles.length);
  line("practice", variantsSolved);
  line("quick_checks", passed.length, checks.length);
}
