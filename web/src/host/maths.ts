import katex, { type KatexOptions } from "katex";
import { type Box, prune } from "../maths/lean";

// Exported for custom output, but left out of KaTeX's types.
const { __renderToDomTree: toTree } = katex as unknown as {
  __renderToDomTree(tex: string, options: KatexOptions): Box;
};

export function typeset(tex: string, displayMode: boolean): string {
  const tree = toTree(tex, { displayMode, strict: "error" });
  prune(tree);
  // HTML needs no namespace, and a page has hundreds of formulas.
  return tree.toMarkup().replace(' xmlns="http://www.w3.org/1998/Math/MathML"', "");
}
