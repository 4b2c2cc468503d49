import { practice as strings } from "../../../src/bayesbook/locale/progress.json";
import { bundleUrl, loadScript, siteUrl } from "../page/site";
import { escapeHtml } from "../text/html";
import { element, setText } from "./dom";
import { formulas } from "./formulas";

declare global {
  interface Window {
    /** Each practice script leaves its variants' HTML here, under its own path. */
    bayesbookPractice?: Record<string, string[]>;
  }
}

/** Each question's HTML, under the key that its answers are stored by. */
export type Variants = Map<string, string>;

export async function fetchVariants(path: string): Promise<Variants> {
  if (!window.bayesbookPractice?.[path]) await loadScript(siteUrl(path));
  const pages = window.bayesbookPractice?.[path];
  if (!pages) throw new Error(`${path} holds no variants`);
  const needsFormulas = pages.some((html) => html.includes('data-module="formulas"'));
  if (needsFormulas && !formulas()) await loadScript(bundleUrl("formulas"));
  return new Map(pages.map((html) => [/data-attempt="([^"]+)"/.exec(html)?.[1] ?? "", html]));
}

/** Says in `status` that questions are on their way, or that they could not be fetched. */
export async function reported<T>(status: HTMLElement, fetching: Promise<T>) {
  setText(status, strings.loading);
  const fetched = await fetching.catch(() => undefined);
  setText(status, fetched ? "" : strings.failed);
  return fetched;
}

/** A variant as another attempt, whose answers and ids are its own. */
export function renamed(html: string, key: string, attempt: string): HTMLElement {
  return element(html.split(key).join(escapeHtml(attempt)));
}
