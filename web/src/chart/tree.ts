import { escapeHtml } from "../text/html";

/** Markup as data: the build writes it out as HTML, and the browser patches a page with it. */
export interface Tree {
  tag: string;
  attributes: Record<string, string>;
  children: (Tree | string)[];
}

type Absent = false | undefined;
export type Child = Tree | string | Absent;

/** Attributes and children that are false or undefined are left out. */
export function h(
  tag: string,
  attributes: Record<string, string | number | true | Absent> = {},
  ...children: Child[]
): Tree {
  const present: Record<string, string> = {};
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== false && value !== undefined) present[name] = value === true ? "" : String(value);
  }
  return { tag, attributes: present, children: children.filter(Boolean) as Tree["children"] };
}

export function toHtml(tree: Tree | string): string {
  if (typeof tree === "string") return escapeHtml(tree);
  const attributes = Object.entries(tree.attributes).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  const start = `<${tree.tag}${attributes.join("")}>`;
  return tree.tag === "input"
    ? start
    : `${start}${tree.children.map(toHtml).join("")}</${tree.tag}>`;
}
