import type { Part } from "./runtime";

export interface Job {
  base: string;
  parts: Part[];
  /** Only the last one's output is shown. */
  cells: { name: string; code: string }[];
}

export type Report =
  | { kind: "received"; bytes: number }
  | { kind: "stage"; stage: "starting" | "preparing" | "running" }
  | { kind: "text"; text: string }
  | { kind: "figure"; png: string }
  | { kind: "cut" }
  | { kind: "done" }
  | { kind: "error" | "earlierError"; traceback: string }
  | { kind: "downloadFailed"; file: string }
  | { kind: "crashed" | "noWorker" | "stopped" | "fromDisk" };
