import { choices as words, reworded } from "../../../src/bayesbook/locale/answers.json";
import { choosing } from "../progress/slips";
import type { ProgressStore } from "../progress/store";
import { warnIfAtRisk } from "../progress/warning";
import { ignoreRepeatedTaps, part, parts, setChildren } from "./dom";

/** A quick check or self-check. CSS shows the explanation; this records and announces it. */
export function connectChoice(root: HTMLElement, store: ProgressStore): void {
  const key = root.dataset.choice ?? root.dataset.check ?? "";
  part(root, ".options").insertAdjacentHTML(
    "afterend",
    `<p class="press-enter">${words.press_enter}</p><div class="visually-hidden" role="status"></div>`,
  );
  const radios = parts<HTMLInputElement>(root, "input[type=radio]");
  const status = part(root, "[role=status]");
  const stored = () => store.progress.choices.get(key);
  const storedText = () => stored()?.text;
  const isReworded = () => radios.every(({ value }) => value !== storedText());
  const note = document.createElement("p");
  let arrowing = false;

  const choose = (radio: HTMLInputElement) => {
    const option = radio.parentElement as HTMLElement;
    root.classList.remove("browsing");
    radio.checked = true;
    ignoreRepeatedTaps();
    setChildren(status, part(option, ".why").cloneNode(true).childNodes);
    // The copy is there to be heard: its links must not take focus.
    parts(status, "a, button").forEach((link) => (link.tabIndex = -1));
    const verdict = option.dataset.outcome === "right" ? "right" : "wrong";
    // Reading why the other options fail does not undo a right answer, even to an earlier wording.
    if (stored()?.verdict === "right" && (verdict === "wrong" || !isReworded())) return;
    store.record(choosing(store.progress, key, { text: radio.value, verdict }, [radio.value]));
  };

  for (const radio of radios) {
    // Arrow keys click each radio on their way; only Enter or Space then makes it the answer.
    radio.onkeydown = (event) => {
      arrowing = event.key.startsWith("Arrow");
      if (event.key === "Enter" || event.key === " ") choose(radio);
    };
    radio.onkeyup = () => (arrowing = false);
    radio.onclick = () => (arrowing ? root.classList.add("browsing") : choose(radio));
  }

  const chosenEarly = radios.find((radio) => radio.checked && radio.value !== storedText());
  store.follow(storedText, (text) => {
    radios.forEach((radio) => (radio.checked = radio.value === text));
    note.textContent = stored()?.verdict === "right" ? reworded.right : reworded.wrong;
    if (text && isReworded()) status.before(note);
    else note.remove();
  });
  store.onClear(() => setChildren(status, []));
  warnIfAtRisk(root, store);
  if (chosenEarly) choose(chosenEarly);
}
