/** What a chart shows. The same description serves a finished run and a live one. */

import type { Axis } from "./scale";

export interface Line {
  label: string;
  /** Any CSS colour, variables included. */
  color: string;
  /** Lengths of dash and gap, in pixels. */
  dash?: readonly number[];
  x: ArrayLike<number>;
  /** A value that is not finite leaves a gap. */
  y: ArrayLike<number>;
  /** When each point was, where `x` is not that. It makes the chart a phase plot. */
  times?: ArrayLike<number>;
  hidden?: boolean;
}

export interface ChartSpec {
  /** Stands before the name of the y axis, as a variant's label does on its panel. */
  title?: { text: string; color: string };
  x: Axis;
  y: Axis;
  lines: readonly Line[];
  /** More values for each axis to take in, so that panels can share their scales. */
  spans?: { x?: ArrayLike<number>; y?: ArrayLike<number> };
  /** Names the lines above the plot. */
  legend?: boolean;
  /** The points are separate measurements: each gets a dot. */
  markers?: boolean;
  /** The lines are finished, so those that others hide can be found, and brought out. */
  settled?: boolean;
  /** Horizontal lines of reference. */
  guides?: readonly { y: number; label?: string }[];
}

export interface ChartEvents {
  /** The reader clicked or dragged to a time. */
  onSeek?(time: number): void;
  /** The reader has taken hold of the chart, or let it go. */
  onScrub?(held: boolean): void;
}

export const timesOf = (line: Line) => line.times ?? line.x;

export const isPhasePlot = (spec: ChartSpec) => spec.lines.some((line) => line.times);
