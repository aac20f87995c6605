/** The settings at which a lab is checked. */

import { defaultValues } from "./code";
import type { Trial } from "./protocol";
import { type LabSpec, type Value, windowOf } from "./spec";

const MIN_SECONDS = 5;

/** The default, each control at both ends or at each option, all at either end, and each button. */
export function trialsOf(spec: LabSpec): (Trial & { setting: string })[] {
  const { controls = [], plots = [], stopAt } = spec;
  const seconds = stopAt ?? Math.max(MIN_SECONDS, ...plots.map((plot) => windowOf(plot, spec)));
  const defaults = defaultValues(controls);
  const trials = new Map<string, Trial & { setting: string }>();
  const add = (setting: string, values: Value[], press?: number) => {
    const key = JSON.stringify([values, press]);
    if (!trials.has(key)) trials.set(key, { setting, values, press, seconds });
  };
  add("its opening settings", defaults);
  for (const [index, { label, run, options, min = 0, max = 1 }] of controls.entries()) {
    if (run) add(`“${label}” pressed`, defaults, index);
    for (const [text, value] of run ? [] : (options ?? [min, max].map((end) => [`${end}`, end]))) {
      add(
        `“${label}” at ${text}`,
        defaults.map((other, i) => (i === index ? value : other)),
      );
    }
  }
  for (const end of ["min", "max"] as const) {
    add(
      `every slider at its ${end}`,
      controls.map((control, i) => control[end] ?? defaults[i]),
    );
  }
  return [...trials.values()];
}
