/** The part of a node of KaTeX's HTML tree that matters here. */
export interface Box {
  classes?: string[];
  children?: Box[];
  style?: object;
  attributes?: object;
  toMarkup(): string;
}

// KaTeX uses these to work out spacing, and its stylesheet never mentions them.
const ATOMS = ["mord", "mop", "mbin", "mrel", "mopen", "mclose", "mpunct", "minner"];
const UNSTYLED = new Set([...ATOMS, "mtight", "text", ""]);
// Elsewhere the stylesheet counts on the nesting, as in `.vlist > span > span`.
const ROWS = new Set([...ATOMS, "katex-base", "katex-sizing"]);

function isBare({ classes, style, attributes }: Box): boolean {
  return classes?.length === 0 && Object.keys({ ...style, ...attributes }).length === 0;
}

/** Removes the spans and classes that change nothing on screen. */
export function prune(box: Box, inRow = false): Box[] {
  const classes = box.classes ?? [];
  const isRow = classes.some((name) => ROWS.has(name));
  // An empty inline span holds a margin as well as an inline block does, and lays out faster.
  const isGap = classes.includes("mspace") && box.children?.length === 0;
  if (isRow || isGap) {
    const kept = classes.filter((name) => !UNSTYLED.has(name) && !(inRow && name === "mspace"));
    // A symbol without a class is written without its span.
    if (inRow || box.children) box.classes = kept;
  }
  // KaTeX's fragments have no markup of their own, and no attributes.
  const passesRowOn = inRow && !box.attributes;
  if (box.children) box.children = box.children.flatMap((c) => prune(c, isRow || passesRowOn));
  return inRow && box.children && isBare(box) && (isRow || isGap) ? box.children : [box];
}
