/** An element that the build always writes. */
export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`the page lacks ${selector}`);
  return element;
}

export function parts<T extends HTMLElement = HTMLElement>(
  root: ParentNode,
  selector: string,
): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** Runs `action` when a button is pressed, and at once if it was pressed before this script came. */
export function onPress(root: ParentNode, name: string, action: () => void): HTMLElement {
  const button = part(root, `[data-action=${name}]`);
  button.onclick = () => action();
  if (button.dataset.early) action();
  return button;
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
