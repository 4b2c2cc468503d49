import { type Idea, type Phrase, readQuery, type Wanted } from "./query";
import { isEnding, stems } from "./stems";
import { splitWords, type Word } from "./words";

export interface Section {
  page: string;
  anchor: string;
  title: string;
  parent: string;
  text: string;
}

export interface BookIndex {
  sections: Section[];
  ideas: Idea[];
}

/** Where a match starts and ends in a text. */
export type Span = [number, number];

export interface Hit {
  section: Section;
  inTitle: Span[];
  inText: Span[];
}

const WEIGHT = { number: 1000, teaches: 6, title: 3, wholeTitle: 2, asTyped: 0.5, glossary: 0.6 };
const TYPICAL_WORDS = 150;

/** The words of a text, without endings that hang on a hyphen. */
function wordsOf(text: string): Word[] {
  return splitWords(text).filter(
    (word) => !(/[-‐‑'’]/.test(text.charAt(word.start - 1)) && isEnding(word.key)),
  );
}

export function makeSearch(index: BookIndex): (query: string) => Hit[] {
  const entries = index.sections.map((section) => ({
    section,
    title: wordsOf(section.title),
    text: wordsOf(section.text),
  }));
  const vocabulary = new Set(entries.flatMap((e) => [...e.title, ...e.text].map((w) => w.key)));
  const inflections = new Map<string, string[]>();
  for (const key of vocabulary) {
    for (const stem of stems(key)) inflections.set(stem, [...(inflections.get(stem) ?? []), key]);
  }

  /** For each word of a phrase, the book's words that are forms of it. */
  const formsOf = (phrase: Phrase) =>
    phrase.map((key) => new Set(stems(key).flatMap((stem) => inflections.get(stem) ?? [])));

  function locate(words: Word[], phrases: Set<string>[][]): Span[] {
    return words.flatMap((word, at): Span[] => {
      const lengths = phrases
        .filter((forms) => forms.every((keys, i) => keys.has(words[at + i]?.key ?? "")))
        .map((forms) => forms.length);
      const last = lengths.length ? words[at + Math.max(...lengths) - 1] : undefined;
      return last ? [[word.start, last.end]] : [];
    });
  }

  function weigh(wanted: Wanted) {
    const phrases = wanted.phrases.map(formsOf);
    return entries.map(({ section, title, text }) => {
      const inTitle = locate(title, phrases);
      const inText = locate(text, phrases);
      const asTyped = inText.length > 0 && locate(text, phrases.slice(0, 1)).length > 0;
      const score =
        (2 * inText.length) / (inText.length + 1 + text.length / TYPICAL_WORDS) +
        (inTitle.length ? WEIGHT.title + WEIGHT.wholeTitle / title.length : 0) +
        (asTyped ? WEIGHT.asTyped : 0) +
        (section.anchor === wanted.anchor ? WEIGHT.teaches : 0);
      return { inTitle, inText, score, found: inTitle.length + inText.length > 0 };
    });
  }

  return (query) => {
    const wanted = readQuery(query, index.ideas);
    const weights = wanted.map(weigh);
    const numbers = wanted.flatMap((one) => one.phrases[0] ?? []).filter((key) => /^\d/.test(key));
    return entries
      .flatMap(({ section, title }, at) => {
        const parts = weights.flatMap((weight) => weight[at] ?? []);
        if (!parts.length || !parts.every((part) => part.found)) return [];
        const sum = parts.reduce((total, part) => total + part.score, 0);
        const score =
          sum * (section.anchor.startsWith("term-") ? WEIGHT.glossary : 1) +
          (numbers.includes(title[0]?.key ?? "") ? WEIGHT.number : 0);
        const inTitle = parts.flatMap((part) => part.inTitle);
        return [{ section, score, inTitle, inText: parts.flatMap((part) => part.inText) }];
      })
      .sort((first, second) => second.score - first.score);
  };
}
