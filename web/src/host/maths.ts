import katex from "katex";

export function typeset(tex: string, displayMode: boolean): string {
  return katex.renderToString(tex, { displayMode, strict: "error" });
}
