/** One chart of a player, and what those of metrics and of facts have in common. */

import type { Axis } from "../charts/scale";
import type { ChartSpec } from "../charts/spec";
import type { Values } from "./sweep";

export interface ChartPanel {
  spec: ChartSpec;
  /** On a chart that does not follow the clock. */
  untimed?: {
    /** Where the setting on show is; NaN on the chart of a table. */
    at: number;
    /** What a click at `x` asks for, where the reader may change the setting. */
    valuesAt?(x: number): Values;
  };
}

/** One name for several quantities: the word that all their names start with, or all of them. */
export function sharedAxis(each: { label: string; unit?: string }[]): Axis {
  const [stem, ...others] = new Set(each.map(({ label }) => label.split(/[\s._/[,]/)[0]));
  const common = stem && !others.length && each.length > 1;
  return {
    label: common ? stem : each.map(({ label }) => label).join(", "),
    unit: [...new Set(each.map(({ unit }) => unit).filter(Boolean))].join(", "),
  };
}
