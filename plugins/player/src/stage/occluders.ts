/** Finds what is fixed and would hide the action: the sides of a bin, or the walls of a room. */

import { Matrix4, Ray, Vector3 } from "three";
import { basisOf } from "./basis";
import { IDENTITY } from "./batch";
import { localBox, type MotionBounds, quantile, radiusOf } from "./motion-bounds";
import { bodyOf, turnOf } from "./rigid-shapes";
import type { Actor, Numbers, Shape } from "./types";

const SAMPLES = 101;
const MAX_BOXES = 200;
const MAX_SCREENS = 40;
/** A larger mesh counts as its box. */
const MAX_TRIANGLES = 3000;
/** A box with no colour is glass if it hides more than this share of the action, from some side. */
const HIDES = 0.25;

/** Whether a shape is in the way of a camera at `eye`: of the action, or else of these points. */
export type Blocks = (eye: Vector3, points?: Vector3[]) => boolean;

export interface Occluders {
  /** Boxes with no colour, which are always drawn as glass. */
  glass: Set<Shape>;
  /** Large shapes that keep their look, but fade while they are in the way. */
  screens: Map<Shape, Blocks>;
}

const matrixOf = (pose: Numbers, at = 0) =>
  new Matrix4()
    .makeRotationFromQuaternion(turnOf(pose, at).normalize())
    .setPosition(pose[at], pose[at + 1], pose[at + 2]);

function toWorld(shape: Shape, poses: Numbers): Matrix4 {
  const matrix = matrixOf(shape.pose ?? IDENTITY);
  return bodyOf(shape) < 0 ? matrix : matrix.premultiply(matrixOf(poses, 7 * bodyOf(shape)));
}

/** Whether a box is thin, stands upright, and rises above this height. */
function isWall({ size }: Shape, matrix: Matrix4, height: number): boolean {
  const thinnest = size.indexOf(Math.min(...size));
  const rise = size.map((half, axis) => Math.abs(half * matrix.elements[4 * axis + 2]));
  const top = rise.reduce((sum, part) => sum + part, matrix.elements[14]);
  return Math.abs(matrix.elements[4 * thinnest + 2]) < 0.2 && top > height;
}

/** Gives the share of some points that the shape hides from an eye. */
function hiding(shape: Shape, poses: Numbers) {
  const toLocal = toWorld(shape, poses).invert();
  const [box, ray, hit, scale] = [
    localBox(shape),
    new Ray(),
    new Vector3(),
    new Vector3(...shape.size),
  ];
  const { triangles = [], vertices = [] } = shape.mesh ?? {};
  const corners = Array.from(triangles.length > 3 * MAX_TRIANGLES ? [] : triangles, (vertex) =>
    new Vector3().fromArray(vertices, 3 * vertex).multiply(scale),
  );
  return (eye: Vector3, points: Vector3[]) => {
    const from = eye.clone().applyMatrix4(toLocal);
    const tried = corners.length ? points.filter((_, i) => i % 10 === 0) : points;
    const hidden = tried.filter((point) => {
      ray.origin.copy(point).applyMatrix4(toLocal);
      const length = ray.lookAt(from).origin.distanceTo(from);
      const isBetween = (at: Vector3 | null) => !!at && at.distanceTo(ray.origin) < length;
      // A corner that has sunk a little into a table is not hidden by it.
      if (!corners.length) {
        return !box.containsPoint(ray.origin) && isBetween(ray.intersectBox(box, hit));
      }
      return corners.some(
        (a, i) =>
          i % 3 === 0 &&
          isBetween(ray.intersectTriangle(a, corners[i + 1], corners[i + 2], false, hit)),
      );
    });
    return hidden.length / tried.length;
  };
}

export function occludersOf({ geometry, poses }: Actor, bounds: MotionBounds): Occluders {
  const found: Occluders = { glass: new Set(), screens: new Map() };
  const paths = bounds.paths.filter(({ body }) => !bounds.still.has(body));
  if (!paths.length) return found;
  const action = Array.from({ length: SAMPLES }, (_, i) => {
    const { spheres } = paths[Math.floor((i / SAMPLES) * paths.length)];
    const at = 4 * Math.floor((((i * 0.618) % 1) * spheres.length) / 4);
    return spheres.slice(at, at + 4);
  }).filter((sphere) => sphere.every(Number.isFinite));
  const points = action.map((sphere) => new Vector3().fromArray(sphere));
  const middle = new Vector3(
    ...[0, 1, 2].map((i) =>
      quantile(
        action.map((s) => s[i]),
        0.5,
      ),
    ),
  );
  // Of most of the action, so that one body that flies off does not count.
  const radius = quantile(
    points.map((point, i) => point.distanceTo(middle) + action[i][3]),
    0.9,
  );

  const fixed = geometry.shapes.filter(
    (shape) => shape.kind !== "plane" && (bodyOf(shape) < 0 || bounds.still.has(bodyOf(shape))),
  );
  const plain = fixed.filter(
    (shape) =>
      shape.kind === "box" && bodyOf(shape) < 0 && !shape.color && !shape.material?.texture,
  );
  const sides = [0, 90, 180, 270].map((azimuth) =>
    basisOf(azimuth, 20)
      .forward.multiplyScalar(1e4 * radius)
      .add(middle),
  );
  for (const shape of plain.length > MAX_BOXES ? [] : plain) {
    const share = hiding(shape, poses);
    if (sides.some((eye) => share(eye, points) > HIDES)) found.glass.add(shape);
  }
  const large = fixed
    .filter((shape) => !found.glass.has(shape) && /box|mesh/.test(shape.kind))
    .map((shape) => ({ shape, times: radiusOf(localBox(shape)) / radius }))
    .filter(({ times }) => times > 0.8)
    .sort((a, b) => b.times - a.times);
  for (const { shape, times } of large.slice(0, MAX_SCREENS)) {
    const share = hiding(shape, poses);
    // A wall fills the picture as soon as it hides anything. A table or a hill may hide a part.
    const isBackdrop = times > 3 && shape.kind === "box";
    const matrix = toWorld(shape, poses);
    const wall = isBackdrop && isWall(shape, matrix, middle.z + radius);
    const place = new Vector3().setFromMatrixPosition(matrix);
    found.screens.set(shape, (eye, given) => {
      const center = given?.[0] ?? middle;
      const toEye = eye.clone().sub(center).setZ(0).normalize();
      const isInFront = wall && place.clone().sub(center).dot(toEye) > radius;
      return isInFront || share(eye, given ?? points) > (isBackdrop ? 0.05 : 0.6);
    });
  }
  return found;
}
