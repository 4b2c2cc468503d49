/**
 * Which global names a cell reads and sets. The run button states the download before any Python
 * exists, so this is a light reading of the text rather than a parse.
 */
export interface Names {
  /** Read before the cell sets them. */
  reads: Set<string>;
  sets: Set<string>;
  /** Those that it sets to a random generator. */
  generators: Set<string>;
  /** Every name in its import statements. */
  imports: Set<string>;
}

const STRING_OR_COMMENT =
  /#.*|(?:\b[rbf]{1,2})?(?:"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/gi;
const NAME = /(?<![\p{L}\p{M}\d_.])[\p{L}_][\p{L}\p{M}\d_]*/gu;

const namesIn = (text: string): string[] => text.match(NAME) ?? [];

/** Statements on one line each, without comments, and with only the code parts of strings. */
function statements(code: string): string[] {
  const bare = code.replace(STRING_OR_COMMENT, (text) => {
    const gaps = /^r?f/i.test(text) ? [...text.matchAll(/\{([^{}:!]*)/g)] : [];
    return text.startsWith("#") ? "" : `(${gaps.map((gap) => gap[1]?.replace("=", "")).join()})`;
  });
  let depth = 0;
  return bare
    .replace(/\\\n/g, " ")
    .replace(/[([{]|[)\]}]|\n|[\p{L}\w]+\s*=(?!=)/gu, (token) => {
      if ("([{".includes(token)) depth += 1;
      else if (")]}".includes(token)) depth = Math.max(0, depth - 1);
      // Inside brackets, a line break is a space and `name=` is a keyword, not a variable.
      else if (depth > 0) return token === "\n" ? " " : `=${token.replace(/\s*=$/, "")}=`;
      return token;
    })
    .split(/\n|;/)
    .filter((line) => line.trim());
}

function splitStatement(statement: string): { reads: string[]; sets: string[] } {
  const line = statement.replace(/(?<=[(,]\s*)=[\p{L}\w]+=/gu, " ");
  if (/^\s*(from|import)\s/.test(line)) {
    const imported = line.replace(/^.*?\bimport\b/, "").split(",");
    return { reads: [], sets: imported.flatMap((part) => namesIn(part).slice(-1)) };
  }
  const looped = [...line.matchAll(/\bfor\b(.*?)\bin\b|\blambda\b(.*?):|\bas\s+(\w+)/g)].flatMap(
    (found) => namesIn(found[1] ?? found[2] ?? found[3] ?? ""),
  );
  const [, targets = "", operator = "", value = line] =
    /^([^=:]*?)([-+*/%&|^@]*)(?<![<>!])=(?!=)(.*)/.exec(line) ?? [];
  // `x += 1` and `x[0] = 1` change what is there already.
  const changed = operator || /\w[.[]/.test(targets) ? namesIn(targets) : [];
  return {
    reads: [...namesIn(value).filter((name) => !looped.includes(name)), ...changed],
    sets: [...namesIn(targets), ...(/^\s*(for|with)\b/.test(line) ? looped : [])],
  };
}

export function readNames(code: string): Names {
  const names: Names = {
    reads: new Set(),
    sets: new Set(),
    generators: new Set(),
    imports: new Set(),
  };
  let locals: Set<string> | undefined;
  for (const statement of statements(code)) {
    if (/^\S/.test(statement)) locals = undefined;
    if (/\bimport\s/.test(statement)) namesIn(statement).forEach((name) => names.imports.add(name));
    const [, defined, rest = ""] = /^(?:def|class)\s+([^\s(:]+)(.*)/.exec(statement) ?? [];
    if (defined) {
      names.sets.add(defined);
      locals = new Set(namesIn((rest.match(/[(,]\s*[*=]*[\p{L}\w]+/gu) ?? []).join(" ")));
    }
    const { reads, sets } = splitStatement(defined ? rest : statement);
    for (const name of reads)
      if (!names.sets.has(name) && !locals?.has(name)) names.reads.add(name);
    for (const name of sets) {
      (locals ?? names.sets).add(name);
      if (!locals && statement.includes("default_rng")) names.generators.add(name);
    }
  }
  return names;
}
