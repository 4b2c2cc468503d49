import { showCurrentEntry } from "./contents";
import { returnToEntry } from "./place";

/** The menu opens without a script. This makes it an entry of the history, so that Back closes it. */
export function connectMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>(".menu");
  const bar = menu?.parentElement;
  if (!menu || !bar) return;
  const isMenuEntry = () => Boolean(history.state?.menu);
  let wasMenuEntry = (menu.open ||= isMenuEntry()) && isMenuEntry();
  let isLeaving = false;
  let focused: HTMLElement | null = null;

  menu.addEventListener("toggle", () => {
    showCurrentEntry(menu.querySelector("nav"));
    if (isLeaving || menu.open === isMenuEntry()) return;
    if (menu.open) {
      history.pushState({ ...history.state, menu: (wasMenuEntry = true) }, "");
    } else {
      [isLeaving, focused] = [true, document.activeElement as HTMLElement];
      history.back();
    }
  });
  addEventListener("popstate", (event) => {
    if (!wasMenuEntry && !isMenuEntry()) return;
    // A tool that follows the history has nothing to do here.
    event.stopImmediatePropagation();
    menu.open = wasMenuEntry = isMenuEntry();
    isLeaving = false;
    returnToEntry();
    setTimeout(() => focused?.focus({ preventScroll: true }));
  });
  bar.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || !menu.open || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The link takes the menu's entry, so that one Back returns to the text.
    event.preventDefault();
    menu.open = wasMenuEntry = false;
    history.replaceState({ ...history.state, menu: false }, "");
    location.replace(link.href);
  });
  document.addEventListener("focusin", (event) => {
    const target = event.target as HTMLElement;
    if (!bar.contains(target)) menu.open = false;
    // Going back takes a moment, in which the reader may move on. It may also focus the anchor.
    if (isLeaving && !target.matches(":target")) focused = target;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
