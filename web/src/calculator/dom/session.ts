// The reader's sheets during one visit, with a way back from whatever replaces or clears one.
import { MODEL_NAMES } from "../calculate";
import { readLink } from "../inputs/link";
import { models } from "../models/index";
import { dataInUse, isEmpty, type Sheet, withData } from "../sheet";
import type { ModelName } from "../types";
import {
  clearStorage,
  fromHistory,
  fromStorage,
  only,
  storedSheet,
  storeSheet,
  toHistory,
  toStorage,
  type Work,
} from "./memory";

export class Session {
  work: Work;
  /** What `restore` would bring back. */
  previous = fromStorage("previous");
  /** What is wrong with the link that the reader came by. */
  damage?: string;
  isKept = true;
  private isCleared = false;
  private isUnsaved = false;
  private hasBegun = false;

  /** Back and reload come first, then a link, and then the last visit. */
  constructor() {
    const returned = fromHistory();
    const { model, texts, list, damage } = readLink(location.search);
    const isLinked = damage || Object.keys(texts).length > 0 || /\bmodel=/.test(location.search);
    const last = fromStorage("last")?.model ?? model;
    this.work =
      returned ??
      (isLinked ? only(model, { texts, list }) : only(last, storedSheet(last) ?? { texts }));
    this.hasBegun = !!returned;
    if (!returned) this.damage = damage;
    this.offerStored();
  }

  get model(): ModelName {
    return this.work.model;
  }

  get sheet(): Sheet {
    return this.work.sheets[this.model]!;
  }

  get hasWork(): boolean {
    return !isEmpty(this.sheet) || !!fromStorage("last");
  }

  /** The sheet on show will take the place of the stored one as soon as it is edited. */
  private offerStored(): void {
    const stored = storedSheet(this.model);
    const differs = stored && JSON.stringify(stored) !== JSON.stringify(this.sheet);
    if (differs) [this.previous, this.isCleared] = [only(this.model, stored), false];
  }

  edit(sheet: Sheet): void {
    this.work.sheets[this.model] = sheet;
    if (this.isCleared) this.previous = undefined;
    this.damage = undefined;
    [this.isCleared, this.isUnsaved, this.hasBegun] = [false, true, true];
  }

  replace(sheet: Sheet): void {
    const [model, old] = [this.model, this.sheet];
    const isSame = JSON.stringify(old) === JSON.stringify(sheet);
    this.edit(sheet);
    if (!isEmpty(old) && !isSame) this.previous = only(model, old);
  }

  setData(data: string, isTyped = false): void {
    const { model, sheet } = this;
    const old = sheet.list?.data ?? "";
    this.edit(withData(sheet, data, isTyped));
    const replacesMuch = !isTyped || old.length - data.length > 20;
    if (old && old !== data && replacesMuch) this.previous = only(model, sheet);
  }

  /** Values that were pasted under the wrong model come along, to one not yet used in this visit. */
  turnTo(model: ModelName): void {
    this.store();
    const data = models[model].raw && dataInUse(this.sheet)?.data;
    const known = this.work.sheets[model];
    const opening = data ? withData({ texts: {} }, data) : (storedSheet(model) ?? { texts: {} });
    this.work.model = model;
    this.work.sheets[model] = known && !isEmpty(known) ? known : opening;
    [this.damage, this.hasBegun] = [undefined, true];
    this.offerStored();
    this.isUnsaved = !!data && !storedSheet(model);
  }

  setOpen(open: string[]): void {
    [this.work.open, this.hasBegun] = [open, this.hasBegun || !this.damage];
  }

  /** Every model's sheet goes, for the sake of a shared phone. */
  clear(): void {
    const stored = MODEL_NAMES.flatMap((model) => Object.entries(fromStorage(model)?.sheets ?? {}));
    this.previous = {
      model: this.model,
      sheets: { ...Object.fromEntries(stored), ...this.work.sheets },
    };
    this.work = { ...this.work, sheets: { [this.model]: { texts: {} } } };
    [this.isCleared, this.isUnsaved, this.isKept, this.hasBegun] = [true, false, true, true];
    this.damage = undefined;
    clearStorage();
  }

  /** What it replaces can be restored in turn. */
  restore(): void {
    const { model, sheets } = this.previous!;
    const replaced = this.work.sheets[model] ?? storedSheet(model);
    for (const [name, sheet] of Object.entries(sheets)) storeSheet(name as ModelName, sheet);
    this.work = { ...this.work, model, sheets: { ...this.work.sheets, ...sheets } };
    this.edit(this.sheet);
    this.previous = replaced && !isEmpty(replaced) ? only(model, replaced) : undefined;
  }

  private store(): void {
    if (!this.isUnsaved) return;
    this.isUnsaved = false;
    this.isKept = storeSheet(this.model, this.sheet);
    if (!this.isCleared) toStorage("previous", this.previous);
  }

  /** A page that was only looked at keeps its address, and stores nothing. */
  save(query: string): void {
    this.store();
    if (this.hasBegun) toHistory(this.work, query);
  }
}
