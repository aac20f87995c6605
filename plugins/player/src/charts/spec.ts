/** What a chart shows. The same description serves a finished run and a live one. */

import type { Fact } from "../format";
import type { ChartKeys } from "../keys";
import type { TimedEvent } from "../ui/controls";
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

export interface Guide {
  y: number;
  label?: string;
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
  guides?: readonly Guide[];
  /** Vertical lines, on a chart against time. */
  events?: readonly TimedEvent[];
  /** What the `times` of a phase plot are, if not seconds. */
  along?: Axis;
}

export interface ChartEvents {
  /** The reader went to a time. With `toRead` it was to read the values there, so it should stay. */
  onSeek(time: number, toRead: boolean): void;
  /** The reader has taken hold of the chart, or let it go. */
  onScrub?(held: boolean): void;
}

/**
 * The axes and reference lines that an author's keys make of what the data call themselves.
 *
 * @param facts Those that a reference line may name.
 */
export function axesOf(
  keys: ChartKeys,
  x: Axis,
  y: Axis,
  facts: Record<string, Fact> = {},
): Pick<ChartSpec, "x" | "y" | "guides"> {
  const guides = keys.refLines?.map(({ y, label }) =>
    typeof y === "number"
      ? { y, label }
      : { y: numberOf(facts[y]?.value), label: label ?? (facts[y]?.label || y) },
  );
  const label = keys.label || keys.ylabel || y.label;
  return {
    // A name such as "Time (s)" has its unit already.
    x: keys.xlabel
      ? { ...x, label: keys.xlabel, unit: keys.xlabel.endsWith(")") ? "" : x.unit }
      : x,
    y: { label, unit: keys.unit || y.unit, log: keys.log, min: keys.ymin, max: keys.ymax },
    guides,
  };
}

/** The place of a fact or a table's cell on an axis; NaN for text. */
export const numberOf = (value: unknown) =>
  typeof value === "number" || typeof value === "boolean" ? Number(value) : NaN;

export const TIME: Axis = { label: "Time", unit: "s" };

export const timesOf = (line: Line) => line.times ?? line.x;

export const isPhasePlot = (spec: ChartSpec) => spec.lines.some((line) => line.times);
