/**
 * Keeps an element as tall as it is now. The browser then lays out only its inside, and a note
 * that gains a line does not move, and so repaint, the rest of the chapter.
 */
export function holdHeight(element: HTMLElement): void {
  if (element.style.height) return;
  element.style.height = `${element.getBoundingClientRect().height}px`;
  element.style.contain = "strict";
}

export function releaseHeight(element: HTMLElement): void {
  element.removeAttribute("style");
}
