import words from "../../../src/bayesbook/locale/calculator.json";
import { catching } from "../catching";
import type { ModelName, Texts } from "./types";

export { words };

interface ModelWords {
  title: string;
  about: string;
  paste?: string;
  boxes: Texts;
  row?: string;
}

export const wordsOf = (model: ModelName): ModelWords => words.models[model];

/** Why there is no answer, in words for the reader, and the box that it concerns. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The result, or the refusal in its place. */
export const attempt = catching(Refusal);

export function unlessRefused<T>(compute: () => T): T | undefined {
  const result = attempt(compute);
  return result instanceof Refusal ? undefined : result;
}
