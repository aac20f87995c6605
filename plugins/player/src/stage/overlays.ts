/** Overlays that follow from the geometry and the poses, and need no recording of their own. */

import { Quaternion, Vector3 } from "three";
import { ACTOR_COLOR, Batch, IDENTITY } from "./batch";
import { addBetween, PIXEL_RADIUS } from "./deformables";
import { bodyOf } from "./rigid-shapes";
import type { Actor, Geometry, Numbers } from "./types";

/** Any actor can have these, so they wait to be asked for. Joints and centres are there by choice. */
export const OFF_AT_FIRST = ["frames", "trails"];
/** These lie inside bodies, so they are drawn over everything. */
export const SEEN_THROUGH = ["frames", "joints", "com", "contacts", "forces"];

const AXIS_COLORS = [
  [0.88, 0.25, 0.2, 1],
  [0.25, 0.7, 0.3, 1],
  [0.2, 0.45, 0.95, 1],
];
const JOINT_COLOR = [0.1, 0.72, 0.8, 1];
const CENTER_COLOR = [0.2, 0.2, 0.22, 1];
const TRAIL_SECONDS = 1.5;
const MAX_TRAIL_SEGMENTS = 20_000;

/** A batch that is filled when it is first shown. */
function overlay(layer: string, kind: "arrow" | "sphere", fill: (batch: Batch) => void): Batch {
  const isArrow = kind === "arrow";
  const style = { layer, isArrow, showsSpin: layer === "com", inPixels: true, isOverlay: true };
  const batch = new Batch(kind, style);
  batch.refresh = () => batch.count || fill(batch);
  return batch;
}

/** The point of each body that leaves the trail. Its origin may be a pivot, which stays put. */
function trailPoints({ bodies, shapes, centers }: Geometry): (Numbers | undefined)[] {
  const points: (Numbers | undefined)[] = bodies.map(() => undefined);
  for (const shape of shapes) {
    const body = bodyOf(shape);
    if (body >= 0) points[body] ??= centers?.[body] ?? shape.pose ?? IDENTITY;
  }
  return points;
}

function trails({ geometry, poses }: Actor, times: Numbers): Batch {
  const style = { layer: "trails", inPixels: true, isOverlay: true };
  const batch = new Batch("cylinder", style);
  const points = trailPoints(geometry);
  const [point, origin, turn] = [new Vector3(), new Vector3(), new Quaternion()];
  const ends: number[] = [];
  const color = [...ACTOR_COLOR];
  batch.refresh = ({ time = 0, poses: now }) => {
    let last = times.length - 1;
    while (last > 0 && times[last] >= time) last--;
    const rate = (times.length - 1) / times[times.length - 1];
    const stride = Math.ceil((points.length * rate * TRAIL_SECONDS) / MAX_TRAIL_SEGMENTS) || 1;
    batch.clear();
    points.forEach((local, body) => {
      if (!local) return;
      const extend = (table: Numbers, at: number) => {
        ends.copyWithin(3, 0, 3);
        point.fromArray(local).applyQuaternion(turn.fromArray(table, at + 3));
        point.add(origin.fromArray(table, at)).toArray(ends);
      };
      ends.length = 6;
      extend(now, 7 * body);
      for (let frame = last - (last % stride); frame >= 0; frame -= stride) {
        color[3] = 0.9 * (1 - (time - times[frame]) / TRAIL_SECONDS);
        if (color[3] <= 0) break;
        extend(poses, 7 * (frame * points.length + body));
        addBetween(batch, ends, 0, 3, 1.25 * PIXEL_RADIUS.lines, color);
      }
    });
  };
  return batch;
}

/** @param length Of an axis, in metres. */
export function overlayBatches(actor: Actor, length: number): Batch[] {
  const { bodies, joints = [], centers = [] } = actor.geometry;
  const thickness = PIXEL_RADIUS.arrows;
  const frames = (batch: Batch) => {
    for (const body of bodies.keys()) {
      AXIS_COLORS.forEach((color, axis) => {
        const ends = [0, 0, 0, 0, 0, 0].fill(length, 3 + axis, 4 + axis);
        addBetween(batch, ends, 0, 3, 0.8 * thickness, color, body);
      });
    }
  };
  const axes = (batch: Batch) => {
    for (const { body, kind, anchor, axis } of joints) {
      const along = (share: number) => anchor.map((at, i) => at + share * length * axis[i]);
      const ends = [...along(-0.6), ...along(1.1)];
      if (kind !== "ball") addBetween(batch, ends, 0, 3, thickness, JOINT_COLOR, body);
      if (kind === "slide")
        addBetween(batch, [...anchor, ...along(-1.1)], 0, 3, thickness, JOINT_COLOR, body);
    }
  };
  const pivots = (batch: Batch) => {
    for (const { body, anchor } of joints) addBetween(batch, anchor, 0, 0, 3.5, JOINT_COLOR, body);
  };
  const masses = (batch: Batch) => {
    for (const [body, at] of centers.entries()) addBetween(batch, at, 0, 0, 5, CENTER_COLOR, body);
  };
  const { times = [] } = actor;
  return [
    bodies.length && overlay("frames", "arrow", frames),
    joints.length && overlay("joints", "arrow", axes),
    joints.length && overlay("joints", "sphere", pivots),
    centers.length && overlay("com", "sphere", masses),
    bodies.length && times.length > 1 && trails(actor, times),
  ].filter((batch) => batch instanceof Batch);
}
