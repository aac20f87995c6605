/** What passes between an inspector and its worker. */

import type { Actor, Frame, Shape, Vec3 } from "../kit";
import type { ModelFiles } from "../mujoco";
import type { Facts } from "./facts";

/** The model in one pose. */
export interface Pose {
  /** Its marks are the tendons, and then the contacts. */
  frame: Frame & { poses: Float32Array };
  /** One for each coordinate. */
  values: number[];
  contacts: number;
  /** Each body's centre of mass, and about where its far end is: what the camera keeps in view. */
  landmarks: Vec3[];
  /** For a model that would fall for ever: a floor under it, and that geom's index if added. */
  floor: { height: number; index: number } | null;
  qpos: number[];
  /** The keyframe's controls; but once a joint has been moved, those that hold servos there. */
  ctrl: number[];
}

export interface Inspection {
  facts: Facts;
  /** As a lab takes it. */
  actor: Actor;
  /** What MuJoCo collides, which for a mesh is its convex hull. */
  colliders: Shape[];
  pose: Pose;
}

/** A keyframe, or with null the pose that the model is written in; then coordinates, each with a value. */
export interface PoseRequest {
  key: number | null;
  moves: [coordinate: number, value: number][];
}

/** `shown` is the id of the model that the page has, which may not be the last to have compiled. */
export type Command =
  | { do: "open"; shown: number; id: number; files: ModelFiles; key: number | null }
  | { do: "pose"; shown: number; request: PoseRequest };

export type Report =
  | { is: "opened"; id: number; inspection: Inspection }
  | { is: "refused"; id: number; message: string }
  | { is: "posed"; pose: Pose };
