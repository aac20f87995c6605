/** Run by the build, never by a page: starts a lab on MuJoCo's Python objects. */

import { ask, nativeModule } from "../lab/build/native";
import { defaultValues } from "../lab/code";
import type { LabSpec } from "../lab/spec";
import { Program } from "../lab/worker/program";
import { createScope } from "../lab/worker/scope";
import type { MjData, MjModel, Mujoco } from "../mujoco/worker";

// A recording must not change from one build to the next.
let seed = 1;
Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};

/** Returns what went wrong, a sentence each. */
function startLab(spec: LabSpec): string[] {
  const problems: string[] = [];
  const mj = nativeModule() as Mujoco;
  const [model, data]: [MjModel, MjData] = [ask("root", "model"), ask("root", "data")];
  const program = new Program(spec, {
    doing: () => {},
    problem: (source, text) => problems.push(`${source} ${text}`),
  });
  const scope = createScope(mj, model, data, {}, () => ask("forwarded"));
  program.start(scope, defaultValues(spec.controls), () => ask("rewind"));
  return problems;
}

Object.assign(globalThis, { startLab });
