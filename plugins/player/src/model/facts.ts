/** What the inspector knows of a compiled model. Bodies count from 0 without the world, which is -1. */

import type { Vec3 } from "../kit";

export type View = "visual" | "colliding" | "both" | "inertia";
export type Tab = "bodies" | "joints" | "actuators" | "checks";
export type Range = readonly [number, number];

/** In kg, for a URDF's link that moves and has none. It is `TOKEN_MASS` in urdf/inertia.py. */
export const TOKEN_MASS = 1e-9;

export const SERVO = "position servo";
export const IMPOSSIBLE = "Impossible inertia";

/** An element of the text that MuJoCo was given. With `file`, the line is one of that file. */
export interface ElementRef {
  file?: string;
  line: number;
  tags: string[];
  name: string;
}

/** `geoms` state their own masses; with `density` MuJoCo weighs their volume. */
export type MassOrigin = "stated" | "geoms" | "density" | "token" | "none";

/** What a page has of a body before the engine has run. */
export interface BodyOutline {
  name: string;
  parent: number;
  mass: number;
}

export interface BodyFacts extends BodyOutline {
  place: ElementRef;
  origin: MassOrigin;
  /** The mass in the file, where the compiler's settings have changed it. */
  written: number | null;
  /** Its own and that of all below it. */
  carried: number;
  center: Vec3;
  /** The principal moments as the file has them, before MuJoCo balances any. */
  moments: Vec3;
  /** The solid of even density that has this mass and inertia, in the body's frame. */
  ellipsoid: { size: Vec3; pose: number[] } | null;
  /** No body has such moments; or none of this shape does. */
  fault: "unbalanced" | "oversized" | null;
  geoms: number;
  colliders: number;
  isMocap: boolean;
}

export interface JointFacts {
  name: string;
  place: ElementRef;
  body: number;
  kind: "free" | "ball" | "slide" | "hinge";
  /** In radians or metres. Null without limits. */
  range: Range | null;
  /** The joint that an equality couples it to, or -1. */
  leader: number;
}

/** One slider. A ball joint has three, and a free joint six. */
export interface Coordinate {
  joint: number;
  label: string;
  /** If so it is in radians, and otherwise in metres. */
  turns: boolean;
  range: Range;
}

export interface ActuatorFacts {
  name: string;
  place: ElementRef;
  kind: string;
  /** What it acts on, in words, and the body of that or -1. */
  target: string;
  body: number;
  /** The joint that it drives, or -1. */
  joint: number;
  gear: number;
  force: Range | null;
  /** Its places in `ctrl`. Most have one. */
  controls: { index: number; range: Range | null }[];
}

export interface Finding {
  text: string;
  body: number;
  place?: ElementRef;
}

/** One trap that was looked for. */
export interface Check {
  level: "error" | "warning" | "note";
  title: string;
  /** What is so when there is no case. Empty if that goes without saying. */
  passed: string;
  advice: string;
  /** The view in which its cases are best seen. */
  view?: View;
  cases: Finding[];
}

export interface Facts {
  bodies: BodyFacts[];
  joints: JointFacts[];
  coordinates: Coordinate[];
  actuators: ActuatorFacts[];
  keyframes: string[];
  checks: Check[];
  freedoms: number;
  /** MuJoCo refuses it as it is written, and its inertias had to be balanced. */
  balanced: boolean;
}
