import strings from "../../../src/bayesbook/locale/live.json";
import { holdInPlace, part } from "../answers/dom";
import { pageStore } from "../progress/page-store";
import { runLabel } from "./controls";
import { makeEditor } from "./editor";
import { showStatus } from "./output";
import type { Source } from "./plan";

export interface Listeners {
  run(cell: Cell): void;
  stop(): void;
  /** The code was typed in. */
  change(): void;
  /** The code was put away, and other code has taken its place. */
  replace(cell: Cell): void;
}

/** One code cell of the page: its printed listing, or the reader's edit of it. */
export class Cell implements Source {
  readonly name: string;
  readonly isSetup: boolean;
  /** The names of the cells that run before a folded one, in order. */
  readonly needs: string[];
  readonly output: Element;
  private readonly root: HTMLElement;
  private readonly listing: HTMLElement;
  private readonly original: string;
  private readonly store = pageStore();
  private editor?: HTMLTextAreaElement;
  /** The stored edit as this cell last saw it, so that it can tell a change made elsewhere. */
  private known?: string;

  constructor(
    private readonly bar: HTMLElement,
    private readonly on: Listeners,
  ) {
    this.root = bar.closest(".cell") as HTMLElement;
    this.name = bar.dataset.cell ?? "";
    this.isSetup = bar.hasAttribute("data-setup");
    this.needs = this.root.dataset.needs?.split(" ") ?? [];
    this.output = part(this.root, "[data-live-output]");
    this.listing = part(this.root, ".cell_input pre");
    this.original = (this.listing.textContent ?? "").trimEnd();
    this.root.querySelector(".cell_output")?.setAttribute("data-printed", strings.printed);

    this.button("run").onclick = () => on.run(this);
    this.button("stop").onclick = on.stop;
    this.onPress("edit", () => this.edit());
    this.onPress("reset", () => this.reset());
    this.onPress("undo", () => this.undo());
    this.known = this.stored;
    this.show(this.known);
    this.store.watch(() => {
      if (this.known !== this.stored) this.followStore();
      this.showEditButtons();
    });
    this.store.onClear(() => this.followStore());
  }

  get code(): string {
    return this.editor?.value ?? this.original;
  }

  get isEdited(): boolean {
    return this.code !== this.original;
  }

  showRunButtons(bytesToFetch: number, isBusy: boolean): void {
    const [run, stop] = [this.button("run"), this.button("stop")];
    if (!isBusy && document.activeElement === stop) run.focus({ preventScroll: true });
    run.textContent = runLabel(bytesToFetch);
    run.setAttribute("aria-disabled", String(isBusy));
    stop.disabled = !isBusy;
  }

  reveal(): void {
    this.root.closest("details")?.setAttribute("open", "");
    this.root.scrollIntoView();
    this.button("run").focus({ preventScroll: true });
  }

  private button(action: string): HTMLButtonElement {
    return part(this.bar, `[data-${action}]`);
  }

  /** `act` changes the height of the code, and gives what takes the focus. */
  private onPress(action: string, act: () => HTMLElement | undefined): void {
    this.button(action).onclick = () =>
      holdInPlace(this.bar, () => act()?.focus({ preventScroll: true }));
  }

  private get stored(): string | undefined {
    return this.store.progress.code.get(this.name)?.text;
  }

  /** Code that the reader has put aside. It is part of their progress, so it outlasts the page. */
  private get spares(): string[] {
    return (this.store.progress.spareCode.get(this.name) ?? []).map(({ text }) => text);
  }

  private saveSpares(codes: string[]): void {
    const drafts = [...new Set(codes)].map((text) => ({ text }));
    this.store.set("spareCode", this.name, drafts.length ? drafts : undefined);
  }

  private showEditButtons(): void {
    const [edit, reset, undo] = [this.button("edit"), this.button("reset"), this.button("undo")];
    edit.disabled = this.editor !== undefined;
    reset.disabled = !edit.disabled;
    undo.disabled = this.spares.length === 0;
    (reset.parentElement as HTMLElement).hidden = reset.disabled && undo.disabled;
  }

  /** Shows `code` in the editor, or without any, the book's listing. */
  private show(code: string | undefined): void {
    this.editor?.remove();
    this.editor = code === undefined ? undefined : makeEditor(code, () => this.on.run(this));
    this.listing.hidden = this.editor !== undefined;
    if (this.editor) this.listing.after(this.editor);
    this.editor?.addEventListener("input", () => {
      this.save();
      this.on.change();
    });
    this.showEditButtons();
  }

  private save(): void {
    this.known = this.isEdited ? this.code : undefined;
    this.store.set("code", this.name, this.isEdited ? { text: this.code } : undefined);
    if (!this.store.isSaved) showStatus(this.output, strings.notSaved);
  }

  /** After an import, a clear or an edit in another tab. */
  private followStore(): void {
    this.known = this.stored;
    this.replace(this.known, "");
  }

  private replace(code: string | undefined, notice: string): void {
    this.show(code);
    this.on.replace(this);
    if (notice) showStatus(this.output, notice);
    else this.output.textContent = "";
  }

  private get work(): string[] {
    return this.isEdited && this.code.trim() ? [this.code] : [];
  }

  private edit(): HTMLElement | undefined {
    this.show(this.original);
    return this.editor;
  }

  private reset(): HTMLElement {
    const { work } = this;
    this.saveSpares([...work, ...this.spares]);
    this.replace(undefined, work.length ? strings.putAside : "");
    this.save();
    return this.button("edit");
  }

  /** What was in the editor goes to the back, so each spare comes round in turn. */
  private undo(): HTMLElement {
    const { work } = this;
    const [latest, ...older] = this.spares.filter((code) => code !== this.code);
    if (latest !== undefined) {
      this.replace(latest, work.length ? strings.exchanged : "");
      this.save();
    }
    this.saveSpares(latest === undefined ? [] : [...older, ...work]);
    return this.button("run");
  }
}
