import { save as words } from "../../../src/bayesbook/locale/theme.json";
import type { Report, Task } from "../offline/edition";
import { fill } from "../text/html";
import { edition } from "./edition";
import { whenIdle } from "./idle";
import { siteUrl } from "./site";
import { whenReadingStarts } from "./visit";

/** Not `serviceWorker.ready`, which may give the worker of a book higher up on the same host. */
async function workerFor(task: Task): Promise<ServiceWorker> {
  const options = { updateViaCache: "none" } as const;
  const registration = await navigator.serviceWorker.register(siteUrl("sw.js"), options);
  if (task.kind === "ask" && registration.active) return registration.active;
  // Only the newest edition can still be fetched whole.
  if (task.kind === "save") await registration.update().catch(() => {});
  const arriving = registration.installing ?? registration.waiting;
  while (arriving && arriving.state !== "activated" && arriving.state !== "redundant") {
    await new Promise((resolve) => arriving.addEventListener("statechange", resolve));
  }
  if (!registration.active) throw new Error("the service worker did not install");
  return registration.active;
}

function send(task: Task, onReport: (report: Report) => void = () => {}): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (event) => onReport(event.data);
  workerFor(task).then(
    (worker) => worker.postMessage(task, [port2]),
    () => onReport({ state: "failed" }),
  );
}

function connectSaveButton(): void {
  const button = document.querySelector<HTMLButtonElement>("[data-save-book]");
  const status = document.querySelector(".save-book [role=status]");
  if (!button || !status) return;
  const show = (report: Report) => {
    const percent = report.state === "saving" ? Math.floor(report.share * 10) * 10 : 0;
    const messages = {
      saving: words.progress,
      saved: words.done,
      failed: words.failed,
      unsaved: "",
    };
    const message = fill(messages[report.state], { percent });
    if (status.textContent !== message) status.textContent = message;
  };
  button.addEventListener("click", () => {
    show({ state: "saving", share: 0 });
    void navigator.storage?.persist?.();
    send({ kind: "save" }, show);
  });
  const ask = () => send({ kind: "ask" }, (report) => report.state === "saved" && show(report));
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  ask();
}

/**
 * Has this page kept for reading offline, with what it has loaded. What lies further down is
 * fetched once the reader starts to read, so that a glance at a page does not pay for it.
 */
export function connectOffline(): void {
  if (!document.documentElement.classList.contains("can-save")) return;
  let whole = false;
  const keep = async () => {
    await whenIdle();
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    send({ kind: "keep", edition, whole, urls: [location.href, ...loaded] });
  };
  whenReadingStarts(() => {
    whole = true;
    void keep();
  });
  navigator.serviceWorker.addEventListener("controllerchange", keep);
  // A file that was on its way when the worker took over has not passed through it.
  new PerformanceObserver((arrived) => {
    const files = arrived.getEntries() as PerformanceResourceTiming[];
    if (navigator.serviceWorker.controller && files.some((file) => !file.workerStart)) void keep();
  }).observe({ entryTypes: ["resource"] });
  connectSaveButton();
  if (document.readyState === "complete") void keep();
  else addEventListener("load", keep);
}
