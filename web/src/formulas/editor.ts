// What helps to type a formula: a row of the question's symbols, and an echo of what was read.
import { field as strings } from "../../../src/bayesbook/locale/formulas.json";
import { element } from "../answers/dom";
import { escapeHtml } from "../text/html";
import { type FormulaKind, readAnswer, typesetAnswer } from "./answer";
import { FAMILIES } from "./distribution";
import { attempt, BadFormula } from "./refusal";
import { unclosed } from "./spelling";
import styles from "./styles.css" with { type: "text" };
import { typesetSymbol } from "./typeset";

type Box = HTMLInputElement | HTMLTextAreaElement;

/** A key that ends in a bracket types the pair, and leaves the caret inside. */
const SIGNS = ["+", "-", "*", "/", "^(", "(", ")", ",", "≥"];
const LABELS: Record<string, string> = { "-": "−", "*": "×" };
for (const { name } of FAMILIES) LABELS[`${name}(`] = name.length > 1 ? name : `${name}( )`;
const FUNCTIONS = { kernel: ["exp("], expression: ["exp(", "√(", "B(", "C("] };
const UNFINISHED = ["incomplete", "unclosed", "not_a_distribution"];

function press(box: Box, key: string): void {
  if (box.readOnly || box.disabled) return;
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const stepsOver = key === ")" && start === end && box.value[start] === ")";
  const closer = key.endsWith("(") ? ")" : "";
  const held = closer ? box.value.slice(start, end) : "";
  if (!stepsOver) box.setRangeText(key + held + closer, start, end);
  const caret = start + key.length + (held ? held.length + 1 : 0);
  box.focus();
  box.setSelectionRange(caret, caret);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Puts the keys after the box. */
export function addKeys(box: Box, symbols: string[], others: string[]): HTMLElement {
  const page = box.ownerDocument;
  if (!page.getElementById("formula-styles")) {
    page.head.insertAdjacentHTML("beforeend", `<style id="formula-styles">${styles}</style>`);
  }
  const key = (text: string, html = LABELS[text] ?? text.replace(/(.)\($/, "$1( )")) =>
    `<button type="button" tabindex="-1" value="${escapeHtml(text)}">${html}</button>`;
  const keys = (texts: string[]) => texts.map((text) => key(text)).join("");
  const letters = symbols.map((name) => key(name, `<i>${typesetSymbol(name)}</i>`)).join("");
  const rows = [letters + keys(others), keys(SIGNS), keys([..."1234567890"])];
  const pad = element(`<div class="formula-keys" role="group" aria-label="${strings.keys}"></div>`);
  pad.innerHTML = rows.map((row) => `<div>${row}</div>`).join("");
  // Keys that have opened stay open, or the page would move under a finger that leaves the box.
  const open = () => pad.classList.add("opened");
  box.addEventListener("focus", open);
  if (page.activeElement === box) open();
  // The box keeps the focus, so that a phone's keyboard stays open.
  pad.onmousedown = (event) => event.preventDefault();
  pad.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) press(box, button.value);
  };
  // A bracket typed on the keyboard also steps over the one that a key supplied.
  box.addEventListener("beforeinput", (event) => {
    const isBalanced = unclosed(box.value) === 0;
    const isNext = box.value[box.selectionEnd ?? 0] === ")";
    if ((event as InputEvent).data !== ")" || !isBalanced || !isNext || !event.cancelable) return;
    event.preventDefault();
    press(box, ")");
  });
  (box.closest("label") ?? box).after(pad);
  return pad;
}

/** How the text reads so far. What is merely unfinished is not yet a fault. */
function echoOf(text: string, kind: FormulaKind): string {
  const open = Math.max(0, unclosed(text));
  const read = attempt(() => readAnswer(text + ")".repeat(Math.min(open, 20)), kind));
  if (!(read instanceof BadFormula)) {
    return read ? `<small>${strings.read_as}:</small> ${typesetAnswer(read)}` : "";
  }
  return UNFINISHED.includes(read.reason) ? "…" : `<small>${escapeHtml(read.message)}</small>`;
}

const echoes = new WeakMap<Box, HTMLElement>();

/** Shows what the box holds now. The first call gives it its keys. */
export function showEcho(box: HTMLInputElement, kind: FormulaKind): void {
  let echo = echoes.get(box);
  if (!echo) {
    const names = FAMILIES.map(({ name }) => `${name}(`).filter((name) => !name.includes("-"));
    const others = kind.formula === "distribution" ? names : FUNCTIONS[kind.formula];
    const keys = addKeys(box, kind.symbols, others);
    echo = element(`<div class="formula-echo"></div>`);
    // Below the keys, which would otherwise move under the finger as it grows.
    keys.after(echo);
    echoes.set(box, echo);
    box.addEventListener("input", () => showEcho(box, kind));
    // The keys stand between the box and its verdict, which a phone's keyboard may then cover.
    const showVerdict = () =>
      box.parentElement
        ?.querySelector(".feedback:not(:empty)")
        ?.scrollIntoView({ block: "nearest" });
    box.addEventListener("keydown", ({ key }) => key === "Enter" && setTimeout(showVerdict));
  }
  if (echo.dataset.of !== box.value) echo.innerHTML = echoOf((echo.dataset.of = box.value), kind);
}
