/** One model under inspection. It holds the engine's memory until it is deleted. */

import { compileWithSpec } from "../../mujoco/compile";
import type { ModelFiles } from "../../mujoco/files";
import { DeformableReader } from "../../mujoco/scene/deformables";
import { readPoses } from "../../mujoco/scene/poses";
import { SceneBuilder } from "../../mujoco/scene/shapes";
import { indices, nameOf } from "../../mujoco/scene/tables";
import { errorText, type Mujoco } from "../../mujoco/worker";
import type { Facts } from "../facts";
import type { Inspection, Pose, PoseRequest } from "../protocol";
import { readBodies } from "./bodies";
import { runChecks } from "./checks";
import { readActuators, readJoints } from "./drives";
import { Poser } from "./poser";

/** An impossible inertia is better seen than refused. */
function compileAnyway(mj: Mujoco, files: ModelFiles) {
  try {
    return { ...compileWithSpec(mj, files), balanced: false };
  } catch (error) {
    if (!errorText(error).includes("A + B >= C")) throw error;
    return { ...compileWithSpec(mj, { ...files, balance: true }), balanced: true };
  }
}

export interface CompiledModel {
  pose(request: PoseRequest): Pose;
  delete(): void;
}

export function inspect(
  mj: Mujoco,
  files: ModelFiles,
  key: number | null,
): [CompiledModel, Inspection] {
  const { model, spec, balanced } = compileAnyway(mj, files);
  const held: { delete(): void }[] = [model];
  const release = () => {
    for (const handle of held.splice(0)) handle.delete();
  };
  try {
    const compiled = { mj, model, spec };
    const [joints, actuators] = [readJoints(compiled), readActuators(compiled)];
    const poser = new Poser(compiled, joints, actuators);
    const { data } = poser;
    held.unshift(data);
    poser.take({ key, moves: [] });
    const known = { bodies: readBodies(compiled), joints, actuators, balanced };
    const facts: Facts = {
      ...known,
      coordinates: poser.coordinates,
      keyframes: indices(model.nkey).map((id) => nameOf(model, "keyframe", id)),
      checks: runChecks(compiled, poser, known),
      freedoms: model.nv,
    };

    const scene = new SceneBuilder(mj, model);
    const parts = scene.deformables();
    const tendonRadii = [...new Set<number>(model.tendon_width)];
    const outline = { deformables: parts.map(({ points }) => points), tendonRadii };
    const soft = new DeformableReader(mj, model, data, outline);
    held.unshift(soft);
    const read = (): Pose => {
      const { deformables, tendons } = soft.read(model, data);
      const contacts = poser.contacts();
      const marks = [...tendons, { points: contacts.flatMap(({ point }) => point) }];
      return {
        frame: { poses: readPoses(data), deformables, marks },
        values: poser.values,
        contacts: contacts.length,
        landmarks: poser.landmarks(),
        floor: poser.floor(),
        qpos: [...data.qpos],
        ctrl: [...data.ctrl],
      };
    };

    const pose = read();
    const { geometry, colliders } = scene.solids();
    const actor: Inspection["actor"] = {
      geometry,
      poses: pose.frame.poses,
      camera: scene.camera(),
      deformables: parts.map(({ look }, i) => ({
        ...look,
        positions: new Float32Array(pose.frame.deformables?.[i] ?? []),
      })),
      marks: tendonRadii.map((radius) => ({ kind: "lines", layer: "tendons", radius })),
    };
    const take = (request: PoseRequest) => {
      poser.take(request);
      return read();
    };
    return [
      { pose: take, delete: release },
      { facts, actor, colliders, pose },
    ];
  } catch (error) {
    release();
    throw error;
  } finally {
    spec.delete();
  }
}
