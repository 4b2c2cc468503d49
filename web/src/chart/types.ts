export type Tone = "prior" | "likelihood" | "posterior" | "truth" | "accent" | "ink" | "muted";

export interface Axis {
  label: string;
  min: number;
  max: number;
  ticks?: number[];
}

export interface Mark {
  kind: "line" | "area" | "bars" | "points" | "rule" | "span" | "note";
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
}
