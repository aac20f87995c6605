/** The model as a lab: it starts in the reader's pose, with a slider for each actuator. */

import { clamp } from "../kit";
import type { ReplayLab } from "../lab/element";
import type { ControlSpec } from "../lab/spec";
import type { ModelFiles } from "../mujoco";
import { type ActuatorFacts, type Facts, type Range, SERVO } from "./facts";
import type { ModelSpec } from "./model-source";
import type { Inspection, Pose } from "./protocol";

/** The rest keep the control that they start with. */
export const MAX_SLIDERS = 40;

export interface OpenModel {
  files: ModelFiles;
  inspection: Inspection;
  key: number | null;
  pose: Pose;
}

/** What to offer where the model puts no limit on a control. */
function likelyRange({ kind, joint, gear, force }: ActuatorFacts, { coordinates }: Facts): Range {
  const travel = coordinates.find((coordinate) => coordinate.joint === joint)?.range;
  if (kind !== SERVO || !travel || !gear) return (kind === "motor" && force) || [-1, 1];
  const ends = travel.map((end) => end * gear);
  return [Math.min(...ends), Math.max(...ends)];
}

export function controlsOf(facts: Facts, ctrl: number[]): ControlSpec[] {
  return facts.actuators.flatMap((actuator) =>
    actuator.controls.map(({ index, range }, i, all): ControlSpec => {
      const [low, high] = range ?? likelyRange(actuator, facts);
      const value = range ? clamp(ctrl[index], low, high) : ctrl[index];
      const label = all.length > 1 ? `${actuator.name} ${i + 1}` : actuator.name;
      const [min, max] = [Math.min(low, value), Math.max(high, value)];
      return { label, name: `ctrl${index}`, min, max, value, set: `data.ctrl[${index}]` };
    }),
  );
}

/** Its code is made of numbers alone. A name from the model is only ever a label. */
export function labOf(engine: URL, spec: ModelSpec, current: OpenModel): ReplayLab {
  const { files, inspection, key, pose } = current;
  const { facts, actor } = inspection;
  const lab = document.createElement("replay-lab") as ReplayLab;
  const rewind =
    key === null ? "mj_resetData(model, data)" : `mj_resetDataKeyframe(model, data, ${key})`;
  lab.open({
    engine,
    model: { ...files, balance: facts.balanced },
    scene: { ...actor, poses: pose.frame.poses },
    spec: {
      key: spec.keyframe,
      camera: spec.camera,
      overlays: Object.fromEntries((spec.overlays ?? []).map((layer) => [layer, true])),
      setup: `mj.${rewind}; data.qpos.set([${pose.qpos}]); data.ctrl.set([${pose.ctrl}]);`,
      controls: controlsOf(facts, pose.ctrl).slice(0, MAX_SLIDERS),
    },
  });
  return lab;
}
