/** A replay, unpacked. Tables are flat, frame after frame. */

import type { Actor, Color, Deformable, Marks, Reshaping } from "../stage/types";
import type { ReplayFile } from "./schema";

export interface MarksTrack extends Marks {
  /** Frame i has the marks from `starts[i]` up to `starts[i + 1]`. */
  starts: Uint32Array;
  points: Float32Array;
  colors: Float32Array | null;
  /** Of labels, one for each. */
  texts: string[];
  /** Whether every frame has the same marks. */
  steady: boolean;
}

export interface Variant extends Actor {
  label: string;
  slot: number;
  ghost: boolean;
  scene: string | null;
  color: Color | null;
  digest: string;
  events: { time: number; text: string }[];
  /** Its colour's place in the palette, where that is not its own place among those on show. */
  paletteIndex?: number;
  frames: number;
  times: Float64Array;
  /** One value a frame; NaN where there is none. */
  metrics: Map<string, Float64Array>;
  awake: Float32Array | null;
  deformables: Deformable[];
  marks: MarksTrack[];
  recoloring: { shapes: number[]; colors: Float32Array } | null;
  reshaping: Reshaping | null;
  drift: { identical: boolean; distance: Float64Array } | null;
}

export interface Replay {
  /** The packed file; at a setting of a sweep, that setting's own. */
  header: ReplayFile;
  variants: Variant[];
  /** Of the longest variant, in seconds. */
  duration: number;
}
