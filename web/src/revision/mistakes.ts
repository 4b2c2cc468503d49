import { mistakes as strings } from "../../../src/bayesbook/locale/revision.json";
import { part, setText } from "../answers/dom";
import type { ProgressStore } from "../progress/store";
import { counted } from "../text/counted";
import { type Card, makeCard } from "./card";
import type { Plan } from "./plan";
import { type Exercise, missedQuestions, type Place, type Status, statusOf } from "./status";
import { makeWrittenCard } from "./written-card";

function checkRow({ title, href }: Place, isDone: boolean): string {
  const state = isDone ? strings.put_right : strings.still_wrong;
  return `<li data-state="${isDone ? "done" : "open"}"><a href="${href}">${title}</a>: ${state}</li>`;
}

export function connectMistakes(root: HTMLElement, plan: Plan, store: ProgressStore): void {
  const { exercises, checks } = JSON.parse(root.dataset.mistakes ?? "") as {
    exercises: Exercise[];
    checks: Place[];
  };
  const list = part(root, ".cards");
  const cards = new Map<string, Card>();
  let listed = "";

  /** A card stays where it was put, so that nothing moves under a reader who is answering it. */
  const updateCard = (key: string, status: Status, make: () => Card) => {
    const card = cards.get(key) ?? make();
    if (!cards.has(key)) {
      const firstDone = list.querySelector(".card[data-state=done]");
      list.insertBefore(card.root, status.isDone ? null : firstDone);
      cards.set(key, card);
    }
    card.update(status);
    return { key, isDone: status.isDone };
  };

  const updateCards = (): boolean[] => {
    const shown = [
      ...exercises.flatMap((exercise) => {
        const status = statusOf(exercise, store.progress);
        return status ? updateCard(exercise.key, status, () => makeCard(exercise, store)) : [];
      }),
      ...missedQuestions(plan, store.progress).map((missed) =>
        updateCard(missed.retry, missed, () => makeWrittenCard(missed, store)),
      ),
    ];
    for (const [key, card] of cards) {
      if (shown.some((each) => each.key === key)) continue;
      card.root.remove();
      cards.delete(key);
    }
    return shown.map(({ isDone }) => isDone);
  };

  store.watch(() => {
    const { slips, choices } = store.progress;
    const missed = checks.filter(({ key }) => slips.has(key));
    const isRight = ({ key }: Place) => choices.get(key)?.verdict === "right";
    const rows = missed.map((check) => checkRow(check, isRight(check))).join("");
    if (rows !== listed) part(root, ".elsewhere ul").innerHTML = listed = rows;
    part(root, ".elsewhere").hidden = !rows;

    const items = [...updateCards(), ...missed.map(isRight)];
    const count = items.filter((isDone) => !isDone).length;
    const atRest = items.length ? strings.none_left : strings.empty;
    setText(part(root, ".standing"), count ? counted(strings.left, { count }) : atRest);
    part(root, ".invitation").hidden = items.length > 0;
  });
}
