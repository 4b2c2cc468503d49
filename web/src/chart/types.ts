export type Tone = "prior" | "likelihood" | "posterior" | "truth" | "accent" | "ink" | "muted";

export interface Axis {
  label: string;
  min: number;
  max: number;
  ticks?: number[];
  /** Words to show at `ticks` in place of their values. */
  names?: string[];
}

export interface Mark {
  /** `segments` joins the first point to the second, the third to the fourth, and so on. */
  kind: "line" | "area" | "bars" | "points" | "rule" | "span" | "segments" | "note";
  x: number[];
  /** Null stands for infinity, which JSON cannot carry. */
  y: (number | null)[];
  tone: Tone;
  /** Its entry in the legend. */
  label?: string;
  dash?: boolean;
  thin?: boolean;
  hollow?: boolean;
  /** Of a bar, in the units of x. */
  width?: number;
  /** Of a note. */
  text?: string;
}

export interface Chart {
  alt: string;
  x: Axis;
  /** Without `max`, the axis reaches a little above the highest finite mark. */
  y: Omit<Axis, "max"> & { max?: number };
  marks: Mark[];
  height?: number;
  /** A few words in the top right corner. */
  remark?: string;
}
