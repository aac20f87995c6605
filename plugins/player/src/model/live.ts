/** The model as a lab: it starts in the reader's pose, with a slider for each actuator. */

import { type Actor, clamp, make, type Shape } from "../kit";
import type { ReplayLab } from "../lab/element";
import type { ControlSpec } from "../lab/spec";
import type { ModelFiles } from "../mujoco";
import { type ActuatorFacts, type Facts, type Range, SERVO } from "./facts";
import type { ModelSpec } from "./model-source";
import type { Inspection, Pose } from "./protocol";
import { changesToDynamics, type Repair } from "./repairs";

/** The rest keep the control that they start with. */
export const MAX_SLIDERS = 40;

export interface OpenModel {
  files: ModelFiles;
  inspection: Inspection;
  key: number | null;
  pose: Pose;
  repairs: Repair[];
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

/** The model with a floor that touches everything, whatever its defaults are. */
function withFloor(files: ModelFiles, actor: Actor, floor: Pose["floor"]): [ModelFiles, Actor] {
  if (!floor) return [files, actor];
  const mask = 2 ** 31 - 1;
  const geom = `type="plane" size="0 0 1" pos="0 0 ${floor.height}" quat="1 0 0 0" group="0"`;
  const world = `<worldbody><geom ${geom} contype="${mask}" conaffinity="${mask}"/></worldbody>`;
  const plane: Shape = { kind: "plane", size: [0, 0, 0], pose: [0, 0, floor.height, 0, 0, 0, 1] };
  const shapes = [...actor.geometry.shapes];
  shapes.splice(floor.index, 0, plane);
  return [
    { ...files, xml: files.xml.replace(/<\/mujoco>\s*$/, `${world}$&`) },
    { ...actor, geometry: { ...actor.geometry, shapes } },
  ];
}

/** How what runs differs from the file. */
export function remarksOn({ repairs, pose, inspection }: OpenModel): HTMLElement[] {
  const kinds = [
    ...changesToDynamics(repairs),
    ...(inspection.facts.balanced ? ["impossible inertia"] : []),
  ];
  const texts = [
    kinds.length && `Repaired to run: ${kinds.join(", ")}. The inspector's Checks say where.`,
    pose.floor && "It has no floor of its own, so one was added.",
  ].filter(Boolean);
  return texts.length ? [make("p", "aside remarks", texts.join(" "))] : [];
}

/** Its code is made of numbers alone. A name from the model is only ever a label. */
export function labOf(engine: URL, spec: ModelSpec, current: OpenModel): ReplayLab {
  const { inspection, key, pose } = current;
  const { facts } = inspection;
  const [files, actor] = withFloor(current.files, inspection.actor, pose.floor);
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
