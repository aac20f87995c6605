/** What passes between a lab and its worker. */

import type { Mesh, Vec3 } from "../kit";
import type { ModelFiles } from "../mujoco";
import type { LabSpec, Value } from "./spec";

/** What the worker must know of the scene in order to move it. */
export interface Outline {
  /** How many of its shapes are geoms, and how many are sites. */
  geoms: number;
  sites: number;
  /** Each deformable's points in the opening scene. */
  deformables: Float32Array[];
  /** One for each set of tendons. */
  tendonRadii: number[];
}

export interface Load {
  files: ModelFiles;
  spec: LabSpec;
  outline: Outline;
}

/** A body that the reader pulls: the point of it that is held, and where that should go. */
export interface Grip {
  body: number;
  local: Vec3;
  target: Vec3;
}

export type Command =
  | { do: "load"; load: Load }
  /** `run` numbers the runs, so that frames of an earlier one can be told apart. */
  | { do: "reset"; run: number; values: Value[] }
  | { do: "pace"; rate: number }
  | { do: "step" }
  | { do: "control"; index: number; value: Value }
  | { do: "grip"; grip: Grip | null }
  | { do: "ping" };

/** Each shape's size, pose and colour; a colour of NaN is one that the author has not chosen. */
export const LOOK = { size: 0, pose: 3, color: 10, length: 14 };

/** What expressions can change in the model that shows. */
export interface Looks {
  shapes: Float32Array;
  /** bodies × 3. */
  centers: Float32Array;
  /** Anchor and axis of each joint that is not free. */
  joints: Float32Array;
  /** The height fields that have been changed, by shape, and a number for this state of them. */
  terrain: { version: number; meshes: Map<number, Mesh> };
}

/** One instant of a run. */
export interface Snapshot {
  /** Simulated seconds since the run began. */
  time: number;
  poses: Float32Array;
  deformables: Float32Array[];
  contacts: Float32Array;
  /** The two ends of each arrow. */
  forces: Float32Array;
  tendons: { points: Float32Array; colors: Float32Array }[];
  /** Where the trail's site is. */
  site: Vec3 | null;
  /** The two ends of the reader's pull, if any. */
  pull: Float32Array;
  readouts: (number | string)[];
  /** Left out of a report while it is as it was. */
  looks?: Looks;
}

export type Report =
  /** `movable` has a flag for each body; `looks` are those of the model as it was compiled. */
  | { is: "loaded"; movable: boolean[]; looks: Looks }
  /** Each plot's new samples are rows of the time and its traces. `pace` is 1 if it keeps up. */
  | { is: "frame"; run: number; snapshot: Snapshot; samples: number[][]; pace: number }
  /** It has reached `stopAt`, or it cannot go on. */
  | { is: "ended"; run: number }
  | { is: "problem"; run: number; source: string; text: string }
  /** It is about to run this expression, or with none has come back from it. */
  | { is: "doing"; source: string }
  | { is: "alive" };
