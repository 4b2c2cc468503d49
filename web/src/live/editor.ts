import { editor as label } from "../../../src/bayesbook/locale/live.json";
import { element } from "../answers/dom";

function indentAfter(line: string): string {
  return (/^ */.exec(line)?.[0] ?? "") + (line.trimEnd().endsWith(":") ? "    " : "");
}

/** A plain text box, which suits a phone's keyboard better than a code editor's own selection. */
export function makeEditor(code: string, onRun: () => void): HTMLTextAreaElement {
  const box = element<HTMLTextAreaElement>(
    `<textarea aria-label="${label}" wrap="off" autocapitalize="off" autocomplete="off"
      autocorrect="off" spellcheck="false"></textarea>`,
  );
  box.value = code;
  const fit = () => (box.rows = Math.min(60, box.value.split("\n").length + 1));
  fit();
  box.addEventListener("input", fit);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return onRun();
    const line = box.value.slice(0, box.selectionStart).split("\n").pop() ?? "";
    // The only way to insert text that keeps the browser's undo history.
    document.execCommand("insertText", false, `\n${indentAfter(line)}`);
  });
  return box;
}
