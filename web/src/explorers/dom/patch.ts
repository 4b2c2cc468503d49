import type { Tree } from "../../chart/tree";

const SVG = "http://www.w3.org/2000/svg";

function create(tree: Tree | string, parent: Element): ChildNode {
  if (typeof tree === "string") return document.createTextNode(tree);
  const element = document.createElementNS(
    tree.tag === "svg" ? SVG : parent.namespaceURI,
    tree.tag,
  );
  patch(element, tree);
  return element;
}

/** Makes an element match a tree by touching only what differs, which keeps focus and is quick. */
export function patch(element: Element, { attributes, children }: Tree): void {
  for (const name of element.getAttributeNames()) {
    // Whether a fold is open is the reader's business.
    if (!(name in attributes) && name !== "open") element.removeAttribute(name);
  }
  for (const name in attributes) {
    const value = attributes[name]!;
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (element instanceof HTMLInputElement) {
    if (element.value !== element.defaultValue) element.value = element.defaultValue;
    if (element.checked !== element.defaultChecked) element.checked = element.defaultChecked;
  }

  let node = element.firstChild;
  for (const child of children) {
    const next = node?.nextSibling ?? null;
    if (typeof child === "string" && node instanceof Text) {
      if (node.data !== child) node.data = child;
    } else if (
      typeof child !== "string" &&
      node instanceof Element &&
      node.localName === child.tag
    ) {
      patch(node, child);
    } else if (node) {
      node.replaceWith(create(child, element));
    } else {
      element.append(create(child, element));
    }
    node = next;
  }
  while (element.childNodes.length > children.length) element.lastChild!.remove();
}
