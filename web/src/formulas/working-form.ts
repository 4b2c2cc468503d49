import { working as strings } from "../../../src/bayesbook/locale/formulas.json";
import { part } from "../answers/dom";
import type { ProgressStore } from "../progress/store";
import { counted } from "../text/counted";
import { fill } from "../text/html";
import { addKeys } from "./editor";
import { type CheckedLine, checkWorking, type Working } from "./working";

const MOST_LINES = 30;

function summary(checked: CheckedLine[]): string {
  const first = (...wanted: CheckedLine["verdict"][]) =>
    checked.findIndex(({ verdict }) => wanted.includes(verdict));
  const about = (at: number, sentence: string) => counted(sentence, { line: at + 1 });
  const [faulty, unchecked] = [first("wrong", "unreadable"), first("unchecked")];
  if (faulty >= 0) {
    return about(faulty, faulty === first("wrong") ? strings.first_wrong : strings.first_unread);
  }
  if (unchecked >= 0) return about(unchecked, strings.first_unchecked);
  return first("right") < 0 ? strings.empty : strings.all_follow;
}

/** "Check my working". The text is stored as an answer that is never marked. */
export function connectWorking(root: HTMLElement, attempt: string, store: ProgressStore): void {
  const working = JSON.parse(root.dataset.steps ?? "") as Working;
  const box = part<HTMLTextAreaElement>(root, "textarea");
  const [list, status] = [part(root, "[data-working]"), part(root, "[role=status]")];
  const key = `${attempt}/working`;
  const clear = () => (list.textContent = status.textContent = "");

  const save = () => store.set("answers", key, { text: box.value, verdict: "unchecked" });
  if (box.value) save();
  box.oninput = () => {
    // The verdicts stay in sight while a line is mended, but are no longer current.
    list.classList.add("stale");
    status.textContent = "";
    save();
  };
  store.watch(() => {
    const text = store.progress.answers.get(key)?.text ?? "";
    if (box.value === text) return;
    box.value = text;
    clear();
  });

  addKeys(box, working.symbols, ["exp(", "B(", "C(", "=", "∝"]);
  part(root, "[data-check-working]").onclick = () => {
    const lines = box.value.split("\n").filter((line) => line.trim());
    clear();
    list.classList.remove("stale");
    if (lines.length > MOST_LINES) {
      status.textContent = fill(strings.too_many, { limit: MOST_LINES });
      return;
    }
    const checked = checkWorking(lines, working);
    const item = ({ verdict, shown, remark }: CheckedLine) =>
      `<li data-verdict="${verdict}"><div class="formula-echo">${shown}</div><p>${remark}</p></li>`;
    list.innerHTML = checked.map(item).join("");
    status.textContent = summary(checked);
  };
}
