import { copies as strings } from "../../../src/bayesbook/locale/progress.json";
import { element, onPress, part } from "../answers/dom";
import { saveFile } from "../page/save-file";
import { serialise } from "./format";
import type { ProgressStore } from "./store";
import { asMessage } from "./transfer";

/** The two ways to keep a copy. Some in-app browsers ignore a download, and do not say so. */
export function copyControls(store: ProgressStore): HTMLElement {
  const root = element(`<div class="copies"><div class="actions">
    <button type="button" data-action="export">${strings.export}</button>
    <button type="button" data-action="copy">${strings.copy}</button></div>
    <p role="status"></p>
    <textarea readonly hidden rows="3" aria-label="${strings.label}"></textarea></div>`);
  const status = part(root, "[role=status]");
  const box = part<HTMLTextAreaElement>(root, "textarea");

  onPress(root, "export", () => {
    saveFile("bayesbook-progress.json", serialise(store.progress), "application/json");
    status.textContent = strings.exported;
  });
  onPress(root, "copy", () => {
    box.hidden = false;
    box.value = asMessage(store.progress);
    box.focus();
    box.setSelectionRange(0, box.value.length);
    // Unlike `navigator.clipboard`, this works over plain HTTP and in those browsers.
    status.textContent = document.execCommand("copy") ? strings.copied : strings.copy_by_hand;
  });
  store.watch(() => {
    if (!box.hidden && box.value === asMessage(store.progress)) return;
    box.hidden = true;
    box.value = status.textContent = "";
  });
  return root;
}

/** Whether the browser has not promised to keep this site's storage. */
export async function mayBeCleared(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
