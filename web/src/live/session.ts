import { bundleUrl } from "../page/site";
import type { Job, Report } from "./messages";
import { CACHE, keptMark, MEGABYTES, type Part } from "./runtime";

const LEAVES_PYTHON_USABLE = ["done", "error", "earlierError"];
const ENDS_PYTHON = ["downloadFailed", "crashed", "noWorker", "stopped", "fromDisk"];

/** The page's one Python: started at the first run, and again after it has been stopped. */
export class Session {
  /** The parts that the running Python holds. */
  readonly loaded = new Set<Part>();
  /** The parts that need no download. */
  readonly kept = new Set<Part>();
  private worker?: Worker;
  private hear?: (report: Report) => void;

  constructor(private readonly base: string) {}

  get busy(): boolean {
    return this.hear !== undefined;
  }

  async findKeptParts(): Promise<void> {
    for (const part of Object.keys(MEGABYTES) as Part[]) {
      const mark = globalThis.caches?.match(keptMark(this.base, part), { cacheName: CACHE });
      if (await mark?.catch(() => undefined)) this.kept.add(part);
    }
  }

  run(job: Omit<Job, "base">, listener: (report: Report) => void): void {
    this.hear = (report) => {
      if (report.kind === "stage" && report.stage !== "starting") {
        job.parts.forEach((part) => [this.loaded, this.kept].forEach((parts) => parts.add(part)));
      }
      if (ENDS_PYTHON.includes(report.kind)) this.end();
      if ([...ENDS_PYTHON, ...LEAVES_PYTHON_USABLE].includes(report.kind)) this.hear = undefined;
      listener(report);
    };
    if (location.protocol === "file:") return this.hear({ kind: "fromDisk" });
    this.worker ??= new Worker(bundleUrl("python"), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear?.(data);
    this.worker.onerror = (event) => {
      this.hear?.({ kind: event instanceof ErrorEvent ? "crashed" : "noWorker" });
    };
    this.worker.postMessage({ ...job, base: this.base } satisfies Job);
  }

  stop(): void {
    this.hear?.({ kind: "stopped" });
  }

  private end(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded.clear();
  }
}
