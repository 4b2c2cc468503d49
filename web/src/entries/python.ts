// The worker that runs Pyodide. The page stops it by ending it.
import runner from "../live/cell_runner.py" with { type: "text" };
import { download } from "../live/download";
import type { Job, Report } from "../live/messages";
import { CACHE, keptMark, openCache } from "../live/runtime";

interface Pyodide {
  loadPackage(names: string[], options: object): Promise<unknown>;
  runPython(code: string): (...values: unknown[]) => string;
  setStdin(options: object): void;
  setStdout(options: object): void;
  setStderr(options: object): void;
  toPy(value: object): { destroy(): void };
}

const LIMITS = { text: 20_000, figure: 12 };
const report = (message: Report) => postMessage(message);
let python: Pyodide | undefined;
let downloadFailed = false;

// Pyodide swallows a failed download, and later hangs or reports a missing module.
async function fetchOrReport(url: string | URL | Request, options?: RequestInit) {
  try {
    const count = (bytes: number) => report({ kind: "received", bytes });
    return await download(String(url), count, options?.integrity);
  } catch (error) {
    downloadFailed = true;
    report({ kind: "downloadFailed", file: String(url).split("/").pop() ?? "" });
    throw error;
  }
}

async function start(base: string): Promise<Pyodide> {
  self.fetch = fetchOrReport;
  const load = async (file: string) =>
    import(URL.createObjectURL(await (await fetchOrReport(base + file)).blob()));
  try {
    const [{ loadPyodide }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.js")]);
    const started: Pyodide = await loadPyodide({ indexURL: base });
    started.setStdin({ error: true });
    started.runPython(runner);
    return started;
  } catch (error) {
    // What arrived is not Pyodide: a Wi-Fi login page, say. It must not be kept.
    if (!downloadFailed && (await openCache())) await caches.delete(CACHE);
    throw error;
  }
}

/** Passes on text and figures until there are too many. */
function limitedOutput() {
  const room = { ...LIMITS };
  let cut = false;
  const fits = (kind: keyof typeof LIMITS, amount: number) => {
    room[kind] -= amount;
    if (room[kind] < 0 && !cut) report({ kind: "cut" });
    cut ||= room[kind] < 0;
    return room[kind] >= 0;
  };
  return {
    text(text: string) {
      if (room.text > 0) report({ kind: "text", text: text.slice(0, room.text) });
      fits("text", text.length);
    },
    figure: (png: string) => void (fits("figure", 1) && report({ kind: "figure", png })),
  };
}

function runCells(pyodide: Pyodide, { cells, parts }: Job): Report {
  const namespace = pyodide.toPy({});
  const runCell = pyodide.runPython("run_cell");
  try {
    for (const [at, { name, code }] of cells.entries()) {
      const shown = at === cells.length - 1;
      const output = shown ? limitedOutput() : undefined;
      const decoder = new TextDecoder();
      const write = (bytes: Uint8Array) => {
        output?.text(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      };
      pyodide.setStdout({ write, isatty: true });
      pyodide.setStderr({ write });
      report({ kind: "stage", stage: shown ? "running" : "preparing" });
      const plots = parts.includes("matplotlib");
      const traceback = runCell(name, code, namespace, plots, (png: string) => output?.figure(png));
      if (traceback) {
        return { kind: shown ? "error" : "earlierError", traceback: traceback.slice(-LIMITS.text) };
      }
    }
    return { kind: "done" };
  } finally {
    namespace.destroy();
  }
}

self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
  try {
    report({ kind: "stage", stage: "starting" });
    python ??= await start(job.base);
    const packages = job.parts.filter((part) => part !== "core");
    await python.loadPackage(packages, { messageCallback: () => undefined });
    if (downloadFailed) return;
    const cache = await openCache();
    for (const part of job.parts) {
      await cache?.put(keptMark(job.base, part), new Response()).catch(() => undefined);
    }
    report(runCells(python, job));
  } catch {
    if (!downloadFailed) report({ kind: "crashed" });
  }
};
