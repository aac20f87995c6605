/** A lab as its author describes it. docs/labs.md explains each key; the build has checked them. */

import type { Control, LabPlot, LabSpec } from "../keys";

export type { Control as ControlSpec, LabSpec, Readout as ReadoutSpec } from "../keys";

export type Value = NonNullable<Control["value"]>;

const DEFAULT_WINDOW = 5;

/** How many seconds a plot shows. */
export const windowOf = (plot: LabPlot, { stopAt = Infinity }: LabSpec) =>
  plot.window ?? Math.min(stopAt, DEFAULT_WINDOW);

/** What is sampled for a plot: its traces, and last its x if that is not time. */
export const measuresOf = ({ traces, x, xlabel }: LabPlot) =>
  x ? [...traces, { label: xlabel || x, expr: x }] : traces;

/** What messages call a part of a lab. */
export const nameOf = (kind: string, { label }: { label: string }) => `The ${kind} “${label}”`;
