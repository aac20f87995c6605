/** An actor as the GPU holds it. */

import { DataTexture, FloatType, RGBAFormat, Vector3 } from "three";
import type { Batch } from "./batch";
import { deformableBatches } from "./deformables";
import { type MotionBounds, motionBounds } from "./motion-bounds";
import { occludersOf } from "./occluders";
import { overlayBatches } from "./overlays";
import { shapeBatches } from "./rigid-shapes";
import type { Actor, Color, Frame, Shape } from "./types";

/** Texels across the texture of poses, as in the vertex shader. A body takes two. */
const WIDTH = 1024;
const [HIDDEN, AWAKE, ASLEEP] = [0, 1, 2];
const DEFAULT_COLOR: Color = [0.2, 0.5, 0.8, 1];

/** What a camera frames. */
export interface Subject {
  actor: Actor;
  motionBounds: MotionBounds;
}

export class DrawnActor {
  readonly actor: Actor;
  readonly index: number;
  batches: Batch[] = [];
  readonly poses: DataTexture;
  readonly motionBounds: MotionBounds;
  /** Itself, or the actor that it is framed as. */
  readonly subject: Subject;
  /** Its place in a row. */
  readonly offset = new Vector3();
  color: Color;
  visible = true;
  highlighted: number | null = null;
  frame: Frame;
  /** The stand-ins that its batches were built from. */
  #coarse = new Set<Shape["mesh" | "material"]>();
  readonly #texels: Float32Array;
  /** What is up to date with `frame`. */
  readonly #current = new Set<Batch | DataTexture>();

  constructor(actor: Actor, index: number) {
    const { geometry, poses, deformables } = actor;
    this.actor = actor;
    this.index = index;
    this.color = actor.color ?? DEFAULT_COLOR;
    this.motionBounds = motionBounds(actor);
    const { framedAs } = actor;
    this.subject = framedAs ? { actor: framedAs, motionBounds: motionBounds(framedAs) } : this;
    this.#build();
    const texels = 2 * (geometry.bodies.length + 1);
    const [width, height] = [Math.min(texels, WIDTH), Math.ceil(texels / WIDTH)];
    this.#texels = new Float32Array(4 * width * height);
    this.#texels.set([0, 0, 0, AWAKE, 0, 0, 0, 1]); // The world, for what is static.
    this.poses = new DataTexture(this.#texels, width, height, RGBAFormat, FloatType);
    this.frame = {
      poses: poses.subarray(0, 7 * geometry.bodies.length),
      deformables: deformables?.map(({ positions, count }) => positions.subarray(0, 3 * count)),
    };
  }

  get isCoarse(): boolean {
    return this.#coarse.size > 0;
  }

  /** Loads the whole of each mesh and texture that it has a coarse stand-in for. */
  async refine(): Promise<void> {
    if (!this.isCoarse) return;
    const loads = [...this.#coarse].map(async (part) => {
      const whole = await part?.refine?.();
      // It holds on to the whole one, which other replays on the page then find still decoded.
      if (part && whole) Object.assign(part, whole, { refine: undefined, whole });
    });
    await Promise.all(loads);
    this.#build();
  }

  setFrame(frame: Frame): void {
    this.frame = frame;
    this.#current.clear();
  }

  /** The batches that are to be drawn, brought up to date. */
  prepare(isShown: (batch: Batch) => boolean): Batch[] {
    if (!this.#current.has(this.poses)) this.#uploadPoses();
    this.#current.add(this.poses);
    return this.batches.filter((batch) => {
      if (!isShown(batch)) return false;
      if (!this.#current.has(batch)) batch.refresh?.(this.frame);
      this.#current.add(batch);
      return batch.count;
    });
  }

  dispose(): void {
    this.poses.dispose();
    for (const batch of this.batches) batch.geometry.dispose();
  }

  #build(): void {
    const { actor, motionBounds } = this;
    const looks = [...actor.geometry.shapes, ...(actor.deformables ?? [])] as Shape[];
    const parts = looks.flatMap(({ mesh, material }) => [mesh, material]);
    this.#coarse = new Set(parts.filter((part) => part?.refine));
    for (const batch of this.batches) batch.geometry.dispose();
    this.batches = [
      ...shapeBatches(actor, occludersOf(actor, motionBounds)),
      ...deformableBatches(actor),
      ...overlayBatches(actor, 1.8 * motionBounds.typicalSize),
    ];
  }

  #uploadPoses(): void {
    const { poses, awake } = this.frame;
    const texels = this.#texels;
    const bodies = this.actor.geometry.bodies.length;
    for (let body = 0, from = 0, to = 8; body < bodies; body++, from += 7, to += 8) {
      const x = poses[from];
      const y = poses[from + 1];
      const z = poses[from + 2];
      const qx = poses[from + 3];
      const qy = poses[from + 4];
      const qz = poses[from + 5];
      const qw = poses[from + 6];
      texels[to] = x;
      texels[to + 1] = y;
      texels[to + 2] = z;
      texels[to + 4] = qx;
      texels[to + 5] = qy;
      texels[to + 6] = qz;
      texels[to + 7] = qw;
      // Not every GPU can tell a NaN, so it is found here.
      const squared = qx * qx + qy * qy + qz * qz + qw * qw;
      const isSound = squared > 0 && Number.isFinite(x + y + z + squared);
      texels[to + 3] = !isSound ? HIDDEN : awake && !awake[body] ? ASLEEP : AWAKE;
    }
    this.poses.needsUpdate = true;
  }
}
