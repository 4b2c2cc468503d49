import { sum } from "d3-array";
import { paper as strings } from "../../../src/bayesbook/locale/revision.json";
import { element, part, setText } from "../answers/dom";
import { reasonsOf } from "../answers/feedback";
import { fetchVariants, renamed, type Variants } from "../answers/variants";
import { type Changes, combine, type Sitting } from "../progress/format";
import { marksOf } from "../progress/sittings";
import { exerciseOf, mending, revealing, type Slip, slipping } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { counted } from "../text/counted";
import { connectQuestion, type Question } from "./question";
import { type Plan, type Source, sourceOf } from "./plan";
import { WORKING } from "./status";

const MINUTE = 60_000;

export interface Paper {
  root: HTMLElement;
  /** Shows the stored answers and the clock. Gives the result, once there is one. */
  update(): string;
  /** What ending the sitting records: the judge's marks, and the news for "my mistakes". */
  results(): Changes;
}

export async function fetchSources(sources: Source[]): Promise<Variants> {
  const scripts = [...new Set(sources.map(({ script }) => script))];
  return new Map((await Promise.all(scripts.map(fetchVariants))).flatMap((each) => [...each]));
}

/** Fetches a sitting's questions and lays them out, with the scheme if it has ended. */
export async function makePaper(
  plan: Plan,
  [id, { started, ended, questions: keys }]: [string, Sitting],
  number: number,
  store: ProgressStore,
): Promise<Paper> {
  const pool = plan.sections.flatMap((section) => section.pool);
  const pages = await fetchSources(pool.filter(({ key }) => keys.map(exerciseOf).includes(key)));
  const marks = sum(plan.sections, (section) => section.count * section.marks);
  const root = element(`<div data-sitting>
    <h3 tabindex="-1">${counted(strings.title, { number })}</h3>
    <p class="terms">${counted(strings.terms, { minutes: plan.minutes, marks })}</p>
    <p class="rubric">${strings.rubric}</p><p class="clock"></p></div>`);
  const isOver = ended !== undefined;
  const questions = new Map<string, Question>();
  const attemptOf = (key: string) => `${id}-${keys.indexOf(key) + 1}`;
  const noteWorking = (key: string) => (mark?: number) =>
    store.set("slips", `${key}~${id}/${WORKING}`, mark === 0 ? [] : undefined);

  plan.sections.forEach((section, place) => {
    const letter = strings.letters[place]!;
    const title = counted(strings.section, { letter, title: section.title });
    root.append(element(`<p class="division">${title}</p>`));
    for (const key of keys) {
      const html = pages.get(key);
      if (!html || sourceOf(plan, key)?.section !== section) continue;
      const name = counted(strings.question, { number: keys.indexOf(key) + 1 });
      const box = element(
        `<div class="question"><h4>${name} <span class="worth"></span></h4></div>`,
      );
      box.append(renamed(html, key, attemptOf(key)));
      root.append(box);
      questions.set(key, connectQuestion(box, section, isOver, store, noteWorking(key)));
    }
  });
  if (questions.size < keys.length) root.append(element(`<p>${strings.gone}</p>`));

  const resultOf = (key: string, question: Question): Changes => {
    const [fields, attempt] = [question.judge(), `${key}~${id}`];
    if (!fields.length || marksOf(store.progress, attemptOf(key)).judged.length) return {};
    const wrong = fields
      .filter(({ said }) => said.verdict !== "right")
      .map(({ name, said }): Slip => [`${attempt}/${name}`, reasonsOf(said)]);
    const earned = new Map(fields.map(({ name, earned }) => [`${attemptOf(key)}/${name}`, earned]));
    // A written question comes back whole among "my mistakes", by its marks alone.
    if (sourceOf(plan, key)?.source.key === key) return { marks: earned };
    // An old paper that is marked late says nothing of the mistakes made since.
    const news =
      wrong.length || ended ? slipping(store.progress, wrong) : mending(store.progress, attempt);
    return [news, revealing(key), { marks: earned }].reduce(combine);
  };

  /** From what is stored, so that no later edition of a question or of the judge changes it. */
  const score = (minutes: number, count: number) => {
    const given = keys.map((key) => marksOf(store.progress, attemptOf(key)));
    const judged = sum(given.flatMap((each) => each.judged));
    const own = sum(given.flatMap((each) => each.own));
    const total = counted(strings.score, { earned: judged + own, marks, judged, own, minutes });
    return count ? `${total} ${counted(strings.unmarked, { count })}` : total;
  };

  return {
    root,
    results: () => [...questions].map((each) => resultOf(...each)).reduce(combine, {}),
    update() {
      const unmarked = sum(questions.values(), (question) => question.update());
      const used = Math.max((ended ?? Date.now()) - started, 0) / MINUTE;
      const minutes = Math.ceil(plan.minutes - used);
      const clock = minutes > 0 ? counted(strings.time_left, { minutes }) : strings.time_up;
      const outcome = isOver ? score(Math.ceil(used), unmarked) : "";
      setText(part(root, ".clock"), outcome || clock);
      root.classList.toggle("running", !outcome);
      return outcome;
    },
  };
}
