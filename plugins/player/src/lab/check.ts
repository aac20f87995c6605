/** Tries a lab at the ends of its controls, in a worker of its own, and says what goes wrong. */

import type { ModelFiles } from "../mujoco";
import { Connection } from "./connection";
import type { LabSpec } from "./spec";
import { trialsOf } from "./trials";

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
