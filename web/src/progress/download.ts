import { type Progress, serialise } from "./format";

export function download(progress: Progress): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([serialise(progress)], { type: "application/json" }));
  link.download = "bayesbook-progress.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
