import { copies, reports, troubles } from "../../../src/bayesbook/locale/progress.json";
import { buttonOf, onPress, part, setText } from "../answers/dom";
import { counted } from "../text/counted";
import { fill } from "../text/html";
import { copyControls, mayBeCleared } from "./copies";
import { type Parsed, serialise } from "./format";
import { amountOfWork, merge, type Merged } from "./merge";
import { connectReport, type Report } from "./report";
import { connectSpares } from "./other-versions";
import type { ProgressStore } from "./store";
import { showTally } from "./tally";
import { parseFile, parseMessage } from "./transfer";

function account({ taken, known, replaced, skipped, hasNewSpares }: Merged): string {
  const mention = (template: string, count: number) =>
    count ? [counted(template, { count })] : [];
  const kinds = Object.keys(taken) as (keyof typeof taken)[];
  const list = kinds.flatMap((kind) => mention(reports.kinds[kind], taken[kind])).join(", ");
  return [
    ...(list ? [fill(reports.taken, { list })] : []),
    ...(list || replaced || skipped || hasNewSpares ? [] : [reports.nothing_new]),
    ...mention(reports.known, known),
    ...mention(reports.replaced, replaced),
    ...mention(reports.skipped, skipped),
    ...(hasNewSpares ? [reports.spared] : []),
  ].join(" ");
}

function connectImport(root: HTMLElement, store: ProgressStore, report: Report): void {
  const picker = part<HTMLInputElement>(root, "input[type=file]");
  const pasting = part(root, ".pasting");
  const box = part<HTMLTextAreaElement>(pasting, "textarea");
  const closeBox = () => {
    pasting.hidden = true;
    box.value = "";
  };
  const take = ({ progress, fault }: Parsed, refusals = reports.refusals) => {
    if (fault) return report.say(`${refusals[fault]} ${reports.unchanged}`);
    store.refresh();
    const before = store.progress;
    const merged = merge(before, progress);
    store.replace(merged.progress);
    closeBox();
    if (merged.hasNewSpares) part<HTMLDetailsElement>(root, ".spares").open = true;
    if (serialise(before) === serialise(merged.progress)) report.say(account(merged));
    else report.offerUndo(account(merged), () => store.replace(before));
  };

  onPress(root, "import", () => picker.click());
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) take(await parseFile(file));
    // Otherwise the same file, chosen again, would fire no event.
    picker.value = "";
  };
  onPress(root, "paste", () => {
    pasting.hidden = false;
    box.focus();
  });
  onPress(root, "take", () =>
    take(parseMessage(box.value), { ...reports.refusals, not_json: reports.bad_text }),
  );
  store.onClear(closeBox);
}

function connectClear(root: HTMLElement, store: ProgressStore, report: Report): void {
  const ask = (asking: boolean) => {
    part(root, ".confirm").hidden = !asking;
    buttonOf(root, asking ? "keep" : "clear").focus();
  };
  onPress(root, "clear", () => ask(true));
  onPress(root, "keep", () => ask(false));
  onPress(root, "destroy", () => {
    ask(false);
    const restore = store.clear();
    if (restore) report.offerBriefUndo(reports.cleared, restore);
    else report.say(reports.not_cleared);
  });
}

export function connectPanel(root: HTMLElement, store: ProgressStore): void {
  store.watch(async () => {
    showTally(root, store.progress);
    setText(part(root, ".trouble"), store.trouble ? troubles[store.trouble] : "");
    const isAtRisk = (await mayBeCleared()) && !store.trouble && amountOfWork(store.progress) > 0;
    setText(part(root, ".reminder"), isAtRisk ? copies.reminder : "");
  });
  part(root, ".reminder").after(copyControls(store));
  const report = connectReport(root, store);
  connectImport(root, store, report);
  connectClear(root, store, report);
  connectSpares(part(root, ".spares"), store);
}
