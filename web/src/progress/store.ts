import {
  type Changes,
  combine,
  empty,
  overlay,
  parse,
  parseFirstEdit,
  type Progress,
  removal,
  type Section,
  serialise,
  type Values,
} from "./format";
import { merge } from "./merge";

export type Trouble = "blocked" | "full" | "newer" | "damaged";
export type KeyValueStorage = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/**
 * Progress in the browser's storage. Each change is laid over what is stored at that moment, so
 * tabs keep each other's work. What cannot be stored stays in memory for as long as the page.
 */
export class ProgressStore {
  progress = empty();
  trouble?: Trouble;
  readonly key: string;
  private unsaved?: Changes;
  private listeners: (() => void)[] = [];
  private clearListeners: (() => void)[] = [];

  /** `storage` is a function because even naming `localStorage` throws where it is blocked. */
  constructor(
    private storage: () => KeyValueStorage,
    private prefix: string,
  ) {
    this.key = `${prefix}progress`;
    this.refresh();
  }

  /** Whether all of `progress` will outlast the page. */
  get isSaved(): boolean {
    return !this.unsaved;
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** Calls `listener` now, and after each change that alters what `read` gives. */
  follow<T>(read: () => T, listener: (value: T) => void): void {
    let last: string | undefined;
    this.watch(() => {
      const value = read();
      const state = JSON.stringify([value]);
      if (state === last) return;
      last = state;
      listener(value);
    });
  }

  /** For whatever holds a reader's work outside the store, and must let go of it too. */
  onClear(listener: () => void): void {
    this.clearListeners.push(listener);
  }

  record(changes: Changes): void {
    this.unsaved = combine(this.unsaved ?? {}, changes);
    this.refresh();
  }

  /** Records one entry, which `undefined` removes. */
  set<Name extends Section>(section: Name, key: string, value: Values[Name] | undefined): void {
    this.record({ [section]: new Map([[key, value]]) });
  }

  replace(progress: Progress): void {
    this.record(combine(removal(this.progress), progress));
  }

  /** Reads the storage again, and saves what is waiting to be saved. */
  refresh(): void {
    const { stored, text, trouble, moved } = this.load();
    this.progress = overlay(stored, this.unsaved ?? {});
    // Saving mends the storage, yet the reader has still to learn that some of it was lost.
    this.trouble = trouble ?? (this.trouble === "damaged" ? "damaged" : undefined);
    if ((this.unsaved || moved.length) && trouble !== "blocked" && trouble !== "newer") {
      try {
        if (trouble === "damaged") this.storage().setItem(`${this.key}-damaged`, text);
        this.storage().setItem(this.key, serialise(this.progress));
        moved.forEach((key) => this.storage().removeItem(key));
        this.unsaved = undefined;
      } catch {
        this.trouble = "full";
      }
    }
    this.listeners.forEach((listener) => listener());
  }

  /**
   * Removes everything. The function that it returns brings it all back, and is the only copy
   * left. There is none if the browser would not let go of what it stored.
   */
  clear(): (() => void) | undefined {
    this.refresh();
    const before = this.progress;
    let items: [string, string][] = [];
    try {
      items = ["progress", "code:", "bookmark"].flatMap((start) => this.items(start));
      items.forEach(([key]) => this.storage().removeItem(key));
    } catch {
      if (this.trouble !== "blocked") return undefined;
    }
    this.forget();
    return () => {
      const { progress } = merge(this.progress, before);
      try {
        // As they were, for the sake of what this version cannot read.
        items.forEach(([key, text]) => this.storage().setItem(key, text));
      } catch {
        // The next line meets the same trouble, and reports it.
      }
      this.replace(progress);
    };
  }

  /** Drops what this page holds, once the storage has been cleared here or in another tab. */
  forget(): void {
    this.unsaved = this.trouble = undefined;
    this.refresh();
    this.clearListeners.forEach((listener) => listener());
  }

  private items(start: string): [string, string][] {
    const storage = this.storage();
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(this.prefix + start))
      .map((key) => [key, storage.getItem(key) ?? ""]);
  }

  /** `moved` names version 1's code edits, which `stored` has taken in. */
  private load(): { stored: Progress; text: string; moved: string[]; trouble?: Trouble } {
    let text, edits;
    try {
      text = this.storage().getItem(this.key) ?? serialise(empty());
      edits = this.items("code:");
    } catch {
      return { stored: empty(), text: "", moved: [], trouble: "blocked" };
    }
    const { progress, fault } = parse(text);
    const first = empty();
    const moved = [];
    for (const [key, edit] of edits) {
      const draft = parseFirstEdit(edit);
      if (!draft) continue;
      first.code.set(key.slice(`${this.prefix}code:`.length), draft);
      moved.push(key);
    }
    const stored = moved.length ? merge(progress, first).progress : progress;
    return { stored, text, moved, trouble: fault && (fault === "newer" ? fault : "damaged") };
  }
}
