import { empty, overlay, parse, type Progress, serialise } from "./format";

export type Trouble = "blocked" | "full" | "newer" | "damaged";
export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/**
 * Progress in the browser's storage. Each change is laid over what is stored at that moment, so
 * tabs keep each other's work. What cannot be stored stays in memory for as long as the page.
 */
export class ProgressStore {
  progress = empty();
  trouble?: Trouble;
  private unsaved = empty();
  private hasUnsaved = false;
  private listeners: (() => void)[] = [];

  /** `shelf` is a function because even naming `localStorage` throws where it is blocked. */
  constructor(
    private shelf: () => Shelf,
    private key: string,
  ) {
    this.refresh();
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  record(changes: Partial<Progress>): void {
    this.unsaved = overlay(this.unsaved, changes);
    this.hasUnsaved = true;
    this.refresh();
  }

  /** Reads the storage again, and saves what is waiting to be saved. */
  refresh(): void {
    const { stored, text, trouble } = this.load();
    this.progress = overlay(stored, this.unsaved);
    this.trouble = trouble;
    if (this.hasUnsaved && trouble !== "blocked" && trouble !== "newer") {
      try {
        if (trouble === "damaged") this.shelf().setItem(`${this.key}-damaged`, text);
        this.shelf().setItem(this.key, serialise(this.progress));
        this.forgetUnsaved();
      } catch {
        this.trouble = "full";
      }
    }
    this.listeners.forEach((listener) => listener());
  }

  /** Tells whether the stored copy is gone too. */
  clear(): boolean {
    this.forgetUnsaved();
    try {
      this.shelf().removeItem(this.key);
      this.shelf().removeItem(`${this.key}-damaged`);
      return true;
    } catch {
      return this.load().trouble === "blocked";
    } finally {
      this.refresh();
    }
  }

  private forgetUnsaved(): void {
    this.unsaved = empty();
    this.hasUnsaved = false;
  }

  private load(): { stored: Progress; text: string; trouble?: Trouble } {
    let text;
    try {
      text = this.shelf().getItem(this.key);
    } catch {
      return { stored: empty(), text: "", trouble: "blocked" };
    }
    if (text === null) return { stored: empty(), text: "" };
    const { progress, fault } = parse(text);
    return { stored: progress, text, trouble: fault && (fault === "newer" ? fault : "damaged") };
  }
}
