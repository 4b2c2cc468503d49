// The ways in which people type signs and symbols.
import { respelt } from "../answers/spelling";
import { latinDigits } from "../text/digits";

const GREEK_NAMES =
  "αalpha βbeta γgamma δdelta εepsilon ηeta θtheta κkappa λlambda μmu νnu πpi ρrho σsigma τtau φphi ψpsi ωomega";
export const GREEK = new Map(GREEK_NAMES.split(" ").map((each) => [each[0]!, each.slice(1)]));

const SPELLINGS: [RegExp, string][] = [
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff$]/g, ""],
  [/\\(?:cdot|times)/g, "*"],
  [/\\propto/g, "∝"],
  [/\\mathrm\{(\w+)\}/g, " $1"],
  [/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "(($1)/($2))"],
  [/Θ/g, "θ"],
  [/\\(?:left|right|[,;! ])|\\/g, " "],
  [/\s+/g, " "],
  [/[\u2010-\u2014\u2212]/g, "-"],
  [/[\u2044\u2215÷]/g, "/"],
  [/\*\*/g, "^"],
  [/[×⋅∗∙•]/g, "*"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/_\((\w)\)/g, "_$1"],
  [/[’‘′`]/g, "'"],
  [/\u0305/g, "\u0304"],
  [/∑/g, "Σ"],
  [/∣/g, "|"],
  [/∼/g, "~"],
  [/<=/g, "≤"],
  [/>=/g, "≥"],
  // On a Bengali keyboard the full stop's key gives a danda.
  [/[।\u09f7](?=[0-9])/g, "."],
  [/^[ ']+|[ .,;।\u09f7]+$/g, ""],
];

/** Case is kept, since s and S may both be symbols. */
export function tidy(text: string): string {
  // NFKC alone would turn σ² into σ2, and ½a into 1/2a.
  const guarded = latinDigits(text)
    .replace(/[²³¹⁰ⁱ⁴-ⁿʰ-ʸˡ-ˣᵃ-ᵡᶜᶠᶻᶿ]+/g, (raised) => (raised[1] ? `^(${raised})` : `^${raised} `))
    .replace(/[₀-₉ₐ-ₜᵢ]+/g, "_$&")
    .replace(/([0-9] ?)?([¼-¾⅐-⅞])/g, (_, whole = "", part) =>
      whole ? `${whole} ${part}` : `(${part})`,
    )
    .normalize("NFKD");
  return respelt(guarded, SPELLINGS);
}

/** How many more brackets are opened than closed. */
export function unclosed(text: string): number {
  return text.split("(").length - text.split(")").length;
}

export const capitalised = (word: string) =>
  `[${word[0]}${word[0]!.toUpperCase()}]${word.slice(1)}`;

function spelt(name: string, others: string[]): string {
  return name.replace(/.\u0304|_.+|[^]/g, (piece, at: number) => {
    const letter = piece[0]!;
    if (piece[1] === "\u0304") {
      const bare = spelt(letter, []);
      return `(?:${bare}(?:\u0304|[_ ]?bar)|bar ?\\(${bare}\\)|bar ${bare})`;
    }
    if (letter === "_") {
      // Where μ and n are both symbols, μn is their product.
      const isProduct = others.includes(name.slice(0, at)) && others.includes(piece.slice(1));
      return `_${isProduct ? "" : "?"}${spelt(piece.slice(1), [])}`;
    }
    if (GREEK.has(letter)) return `(?:${letter}|${capitalised(GREEK.get(letter)!)})`;
    if (letter === " ") return " ?";
    return /[-+*|^().?]/.test(letter) ? ` ?\\${letter}${letter === ")" ? "" : " ?"}` : letter;
  });
}

/** A pattern for a symbol however it is typed: μ₀ as mu0 or μ_0, x̄ as xbar, Σx as sum(x_i). */
export function patternOf(symbol: string, all: string[]): string {
  const name = tidy(symbol);
  if (!/^Σ./.test(name)) return spelt(name, all.map(tidy));
  const term = spelt(name.slice(1).trim(), [])
    .replace(/[xy]/g, " ?(?:$&(?:_?i)?|\\($&(?:_?i)?\\))")
    .replace("ln", "(?:ln|log)");
  return `(?:Σ|[sS]um_?) ?(?:${term}|\\(${term} ?\\))`;
}
