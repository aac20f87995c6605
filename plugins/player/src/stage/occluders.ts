/** Finds the fixed boxes that would hide the action, such as the sides of a bin. */

import { Box3, Ray, Vector3 } from "three";
import { basisOf } from "./basis";
import { IDENTITY } from "./batch";
import type { MotionBounds } from "./motion-bounds";
import { bodyOf, turnOf } from "./rigid-shapes";
import type { Shape } from "./types";

const SAMPLES = 101;
const MAX_BOXES = 200;
/** A wall hides more than this share of the action, from one side or another. */
const HIDES = 0.25;

/** Only boxes with no colour count: where the author chose a look, it stays. */
export function occludersOf(shapes: readonly Shape[], { paths }: MotionBounds): Set<Shape> {
  const boxes = shapes.filter(
    (shape) =>
      shape.kind === "box" && bodyOf(shape) < 0 && !shape.color && !shape.material?.texture,
  );
  if (!paths.length || boxes.length > MAX_BOXES) return new Set();
  const points = Array.from({ length: SAMPLES }, (_, i) => {
    const { spheres } = paths[Math.floor((i / SAMPLES) * paths.length)];
    return new Vector3().fromArray(
      spheres,
      4 * Math.floor((((i * 0.618) % 1) * spheres.length) / 4),
    );
  });
  const ray = new Ray();
  const isOccluder = ({ pose = IDENTITY, size }: Shape) => {
    const box = new Box3(new Vector3(...size).negate(), new Vector3(...size));
    const [origin, back] = [new Vector3().fromArray(pose), turnOf(pose).invert()];
    return [0, 90, 180, 270].some((azimuth) => {
      ray.direction = basisOf(azimuth, 20).forward.applyQuaternion(back);
      const hidden = points.filter((point) => {
        ray.origin.subVectors(point, origin).applyQuaternion(back);
        // A corner that has sunk a little into a table is not hidden by it.
        return !box.containsPoint(ray.origin) && ray.intersectsBox(box);
      });
      return hidden.length > HIDES * SAMPLES;
    });
  };
  return new Set(boxes.filter(isOccluder));
}
