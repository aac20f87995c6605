/** What passes between a lab and its worker. */

import type { Geometry, Shape, Vec3 } from "../kit";
import type { ModelFiles } from "../mujoco";
import type { ContactFrame } from "../mujoco/scene/contacts";
import type { DeformableFrame, DeformableLayout } from "../mujoco/scene/deformables";
import type { LabSpec, Value } from "./spec";

/** What the worker must know of the scene in order to move it. */
export interface SceneLayout extends DeformableLayout {
  /** How many of its shapes are geoms, and how many are sites. */
  geoms: number;
  sites: number;
  /** Whether it shows the lab after `setup` and the controls' opening values. */
  started: boolean;
}

export interface Load {
  files: ModelFiles;
  spec: LabSpec;
  layout: SceneLayout;
}

/** A body that the reader pulls: the point of it that is held, and where that should go. */
export interface Grip {
  body: number;
  local: Vec3;
  target: Vec3;
}

/** A run from the start, with no reader: the controls' values, and maybe a button to press. */
export interface Trial {
  values: Value[];
  press?: number;
  seconds: number;
}

export type Command =
  | { do: "load"; load: Load }
  /** `run` numbers the runs, so that frames of an earlier one can be told apart. */
  | { do: "reset"; run: number; values: Value[] }
  | { do: "pace"; rate: number }
  | { do: "step" }
  | { do: "control"; index: number; value: Value }
  | { do: "grip"; grip: Grip | null }
  | { do: "try"; trial: Trial }
  | { do: "ping" };

/** How a model differs from its opening scene. */
export interface ModelChanges {
  /** By their index in the scene. */
  shapes: Map<number, Partial<Shape>>;
  skeleton?: Pick<Geometry, "joints" | "centers">;
  /** The shapes that have another colour, and four numbers for each. */
  recolored: number[];
  colors: number[];
  /** The same for two that differ in their `colors` alone, which the stage takes cheaply. */
  version: number;
}

/** One instant of a run. */
export interface Snapshot extends DeformableFrame, ContactFrame {
  /** Simulated seconds since the run began. */
  time: number;
  poses: Float32Array;
  /** Where the trail's site is. */
  site: Vec3 | null;
  /** The two ends of the reader's pull, if any. */
  pull: Float32Array;
  readouts: (number | string)[];
  /** Left out of a report while it is as it was. */
  changes?: ModelChanges;
}

export type Report =
  /** `movable` has a flag for each body. */
  | { is: "loaded"; movable: boolean[] }
  /** Each plot's new samples are rows of the time and its traces. `pace` is 1 if it keeps up. */
  | { is: "frame"; run: number; snapshot: Snapshot; samples: number[][]; pace: number }
  /** It has reached `stopAt`, or it cannot go on. */
  | { is: "ended"; run: number }
  | { is: "problem"; run: number; source: string; text: string }
  /** It is about to run this expression, or with none has come back from it. */
  | { is: "doing"; source: string }
  | { is: "tried" }
  | { is: "alive" };
