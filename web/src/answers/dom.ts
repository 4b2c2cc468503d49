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

export function element<T extends HTMLElement = HTMLElement>(html: string): T {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.firstElementChild as T;
}

/** The rest of a double tap must not press whatever the first tap moves under the finger. */
export function ignoreRepeatedTaps(): void {
  addEventListener("click", swallowRepeat, true);
}

function swallowRepeat(event: MouseEvent): void {
  if (event.detail < 2) return removeEventListener("click", swallowRepeat, true);
  event.preventDefault();
  event.stopPropagation();
}

export const buttonOf = (root: ParentNode, name: string) => part(root, `[data-action=${name}]`);

/** Runs `action` when a button is pressed, and at once if it was pressed before this script came. */
export function onPress(root: ParentNode, name: string, action: () => void): HTMLElement {
  const button = buttonOf(root, name);
  button.onclick = () => {
    ignoreRepeatedTaps();
    action();
  };
  if (button.dataset.early) action();
  return button;
}

/** Keeps a control under the finger while `change` alters the height of what is above it. */
export function holdInPlace(control: HTMLElement, change: () => void): void {
  const { top } = control.getBoundingClientRect();
  change();
  scrollBy(0, control.getBoundingClientRect().top - top);
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setChildren(element: HTMLElement, children: Iterable<Node>): void {
  const nodes = [...children];
  element.textContent = "";
  element.append(...nodes);
}
