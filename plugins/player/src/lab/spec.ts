/** A lab as its author describes it. docs/labs.md explains each key; the build has checked them. */

import type { Camera } from "../kit";

export type Value = number | string | boolean;

export interface ControlSpec {
  label: string;
  /** What a link calls it. */
  name?: string;
  unit?: string;
  min?: number;
  max?: number;
  step?: number;
  value?: Value;
  digits?: number;
  options?: [text: string, value: Value][];
  run?: string;
  apply?: string;
  set?: string;
  param?: string;
  reset?: boolean;
}

export interface ReadoutSpec {
  label: string;
  expr: string;
  digits?: number;
  unit?: string;
}

export interface PlotSpec {
  ylabel?: string;
  window?: number;
  ymin?: number;
  ymax?: number;
  refLines?: { y: number; label?: string }[];
  traces: { label: string; expr: string; dash?: number[] }[];
}

export interface LabSpec {
  key?: number;
  stopAt?: number;
  autoplay?: boolean;
  speed?: number;
  height?: number;
  camera?: Camera & { follow?: string };
  toggles?: string[];
  overlays?: Record<string, boolean>;
  forceScale?: number;
  trail?: string;
  setup?: string;
  controller?: string;
  controls?: ControlSpec[];
  readouts?: ReadoutSpec[];
  plots?: PlotSpec[];
}

const DEFAULT_WINDOW = 5;

/** How many seconds a plot shows. */
export const windowOf = (plot: PlotSpec, { stopAt = Infinity }: LabSpec) =>
  plot.window ?? Math.min(stopAt, DEFAULT_WINDOW);

/** What messages call a part of a lab. */
export const nameOf = (kind: string, { label }: { label: string }) => `The ${kind} “${label}”`;
