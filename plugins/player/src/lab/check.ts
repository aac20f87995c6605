/** Tries a lab at the ends of its controls, in a worker of its own, and says what goes wrong. */

import type { ModelFiles } from "../mujoco";
import { defaultValues } from "./code";
import { Connection } from "./connection";
import type { Trial } from "./protocol";
import { type LabSpec, type Value, windowOf } from "./spec";

const MIN_SECONDS = 5;
const NO_SCENE = { geoms: 0, sites: 0, deformables: [], tendonRadii: [], started: false };

export interface Finding {
  /** In words, such as "Mass = 5". */
  setting: string;
  text: string;
}

export interface CheckResult {
  runs: number;
  findings: Finding[];
}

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

export function checkLab(engine: URL, files: ModelFiles, spec: LabSpec): Promise<CheckResult> {
  const trials = trialsOf(spec);
  const findings: Finding[] = [];
  let runs = 0;
  return new Promise((resolve) => {
    const note = (text: string) => findings.push({ setting: trials[runs].setting, text });
    const connection = new Connection(
      engine,
      Promise.resolve({ files, spec, layout: NO_SCENE }),
      "Some code",
      {
        onStall: () => {},
        onLoss: (message) => {
          note(message);
          resolve({ runs, findings });
        },
        onReport: (report) => {
          if (report.is === "problem") note(`${report.source} ${report.text}`);
          if (report.is !== "tried" || ++runs < trials.length) return;
          connection.close();
          resolve({ runs, findings });
        },
      },
    );
    for (const trial of trials) connection.send({ do: "try", trial });
  });
}
