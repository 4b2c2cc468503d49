import { isEnding, stems } from "./stems";
import { splitWords } from "./words";

export interface Idea {
  names: string[];
  /** Of the section that teaches it. */
  anchor: string;
}

/** Consecutive words, by their keys. */
export type Phrase = string[];

/** One thing that a section must mention, by any of its names; the first is as typed. */
export interface Wanted {
  phrases: Phrase[];
  anchor?: string;
}

/** The keys of a query or a name, without endings that stand apart from their word. */
function phraseOf(text: string): Phrase {
  const keys = splitWords(text).map((word) => word.key);
  return keys.filter((key, position) => position === 0 || !isEnding(key));
}

function namesOf(idea: Idea): Phrase[] {
  const phrases = idea.names.map(phraseOf);
  const runTogether = phrases.filter((words) => words.length > 1).map((words) => [words.join("")]);
  return [...phrases, ...runTogether];
}

/** Splits a query into the glossary's ideas, longest name first, and plain words. */
export function readQuery(query: string, ideas: Idea[]): Wanted[] {
  const names = ideas
    .flatMap((idea) => namesOf(idea).map((name) => ({ name, idea })))
    .sort((first, second) => second.name.length - first.name.length);
  const wanted: Wanted[] = [];
  for (let rest = phraseOf(query); rest.length;) {
    const forms = rest.map(stems);
    const known = names.find(({ name }) => name.every((key, i) => forms[i]?.includes(key)));
    const typed = rest.slice(0, known?.name.length ?? 1);
    wanted.push({
      phrases: [typed, ...(known ? namesOf(known.idea) : [])],
      anchor: known?.idea.anchor,
    });
    rest = rest.slice(typed.length);
  }
  return wanted;
}
