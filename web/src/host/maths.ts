import katex, { type KatexOptions } from "katex";
import { type Box, leanMarkup } from "./katex-markup";

// Exported for custom output, but left out of KaTeX's types. The lock file pins their shape.
const { __renderToDomTree: toTree, __parse: toParse } = katex as unknown as {
  __renderToDomTree(tex: string, options: KatexOptions): Box;
  __parse(tex: string, options: KatexOptions): unknown;
};

export function typeset(tex: string, displayMode: boolean): string {
  return leanMarkup(toTree(tex, { displayMode, strict: "error" }));
}

/** What is seen comes from `marked`; what is spoken, copied or searched comes from `plain`. */
export function typesetMarked(marked: string, plain: string, displayMode: boolean): string {
  const tree = toTree(plain, { displayMode, strict: "error" });
  const seen = toTree(marked, { displayMode, strict: "ignore", trust: true });
  const halves = (box: Box) => (displayMode ? box.children?.[0] : box)?.children ?? [];
  halves(tree).splice(1, 1, ...halves(seen).slice(1));
  return leanMarkup(tree);
}

/** KaTeX's parse, as JSON without each node's pointer back into the lexer. */
export function parse(tex: string): string {
  const tree = toParse(tex, { displayMode: true, strict: "ignore" });
  return JSON.stringify(tree, (key, value: unknown) => (key === "loc" ? undefined : value));
}
