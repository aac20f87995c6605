/** Where an actor goes through its whole run, as a sample of spheres that the camera can frame. */

import { Box3, Quaternion, Vector3 } from "three";
import { IDENTITY } from "./batch";
import { bodyOf, isGround, reshaped, turnOf } from "./rigid-shapes";
import type { Actor, Mesh, Reshaping, Shape } from "./types";

/** x, y, z and radius, over and over. */
export type Spheres = number[];

/** A body or a point of a deformable: the same number of spheres in each sampled frame. */
export interface Path {
  spheres: Spheres;
  perFrame: number;
  /** -1 for what is on no body. */
  body: number;
}

export interface MotionBounds {
  paths: Path[];
  /** Each set of marks, and each static shape but the floors and endless planes, which are in `planes`. */
  fixtures: Spheres[];
  planes: Spheres[];
  /** The bodies that never move in a run where something else does. */
  still: Set<number>;
  /** The frames that were sampled. */
  frames: number[];
  /** The first plane that things can rest on. */
  ground: Shape | undefined;
  /** The radius of a typical moving thing: it sets how soft shadows are, and how long axes. */
  typicalSize: number;
}

const MAX_SPHERES = 30_000;
const MAX_FRAMES = 100;
const MAX_POINTS = 500;
/** With more shapes than this, each counts as one sphere. */
const MAX_DETAILED = 400;

export function quantile(values: number[], share: number): number {
  return new Float64Array(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

export function eachSphere(
  spheres: Spheres,
  visit: (center: Vector3, radius: number) => void,
): void {
  const center = new Vector3();
  for (let i = 0; i < spheres.length; i += 4) visit(center.fromArray(spheres, i), spheres[i + 3]);
}

export function boundsOf(spheres: Spheres): Box3 {
  const box = new Box3();
  eachSphere(spheres, (center, radius) => {
    if (!Number.isFinite(center.x + center.y + center.z + radius)) return;
    box.expandByPoint(center.addScalar(radius)).expandByPoint(center.addScalar(-2 * radius));
  });
  return box;
}

export const radiusOf = (box: Box3) => box.getSize(new Vector3()).length() / 2;

const meshBounds = new WeakMap<Mesh, Box3>();

/** The box around a shape, in its own frame. */
export function localBox({ kind, size, mesh }: Shape): Box3 {
  const [a, b] = size;
  let box = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
  if (mesh) {
    box = meshBounds.get(mesh) ?? box.setFromArray(mesh.vertices);
    meshBounds.set(mesh, box);
  }
  if (box.isEmpty()) return box;
  const scale =
    kind === "cylinder" || kind === "cone" ? new Vector3(a, a, b) : new Vector3(...size);
  return new Box3().setFromPoints([box.min, box.max].map((end) => end.clone().multiply(scale)));
}

/** Spheres around a shape, in its body's frame. */
function hull(shape: Shape): Spheres {
  const { kind, pose = IDENTITY } = shape;
  const [a, b] = shape.size;
  const [origin, turn] = [new Vector3().fromArray(pose), turnOf(pose)];
  const sphere = (at: Vector3, radius: number) => [...at.applyQuaternion(turn).add(origin), radius];
  if (kind === "sphere") return [...origin, a];
  if (kind === "capsule") return [b, -b].flatMap((z) => sphere(new Vector3(0, 0, z), a));
  const box = localBox(shape);
  const side = (corner: number, bit: number) => (corner & bit ? box.max : box.min);
  return (box.isEmpty() ? [] : [0, 1, 2, 3, 4, 5, 6, 7]).flatMap((i) =>
    sphere(new Vector3(side(i, 1).x, side(i, 2).y, side(i, 4).z), 0),
  );
}

function evenly(count: number, most: number): number[] {
  const length = Math.min(count, Math.max(2, Math.floor(most)));
  return Array.from({ length }, (_, i) => Math.round((i * (count - 1)) / (length - 1 || 1)));
}

export function motionBounds(actor: Actor): MotionBounds {
  const { geometry, poses, deformables = [], marks = [], reshaping } = actor;
  const { bodies, hidden = [] } = geometry;
  const shown = geometry.shapes.filter(
    (s) => !hidden.includes(s.layer ?? "") && s.color?.[3] !== 0,
  );
  const shapes = shown.length ? shown : geometry.shapes;
  const fixtures: Spheres[] = [];
  const planes: Spheres[] = [];
  const hulls: Spheres[] = bodies.map(() => []);
  const columns = new Map(reshaping?.shapes.map((i, column) => [geometry.shapes[i], column]));
  const changing: Shape[] = [];
  for (const shape of shapes) {
    if (isGround(shape, 0.99) || (shape.kind === "plane" && !(shape.size[0] * shape.size[1])))
      planes.push(hull(shape));
    else if (columns.has(shape)) changing.push(shape);
    else if (bodyOf(shape) < 0) fixtures.push(hull(shape));
    else hulls[bodyOf(shape)].push(...hull(shape));
  }
  for (const { points = [], layer = "" } of marks) {
    if (hidden.includes(layer) || layer === "forces" || layer === "contacts") continue;
    const spheres = evenly(points.length / 3, MAX_POINTS)
      .map((i) => [points[3 * i], points[3 * i + 1], points[3 * i + 2], 0])
      .filter((sphere) => sphere.every(Number.isFinite));
    if (spheres.length) fixtures.push(spheres.flat());
  }
  const radii: number[] = [];
  hulls.forEach((spheres, body) => {
    if (!spheres.length) return;
    const box = boundsOf(spheres);
    radii.push(radiusOf(box) / Math.sqrt(3));
    if (shapes.length > MAX_DETAILED)
      hulls[body] = [...box.getCenter(new Vector3()), radiusOf(box)];
  });

  const parts = deformables.filter((part) => part.count && !hidden.includes(part.layer ?? ""));
  const lengths = parts.map(({ positions, count }) => positions.length / (3 * count));
  if (reshaping?.shapes.length) lengths.push(reshaping.sizes.length / (3 * columns.size));
  const count = bodies.length ? poses.length / (7 * bodies.length) : (lengths[0] ?? 0);
  const perFrame = hulls.reduce(
    (sum, spheres) => sum + spheres.length / 4,
    (parts.length && MAX_POINTS) + 8 * changing.length,
  );
  const frames = evenly(count, Math.min(MAX_FRAMES, MAX_SPHERES / perFrame));

  const paths: Path[] = [];
  const [point, origin, turn] = [new Vector3(), new Vector3(), new Quaternion()];
  const follow = (body: number, hullAt: (frame: number) => Spheres) => {
    const spheres: Spheres = [];
    for (const frame of frames) {
      const [pose, at] = body < 0 ? [IDENTITY, 0] : [poses, 7 * (frame * bodies.length + body)];
      origin.fromArray(pose, at);
      turn.fromArray(pose, at + 3).normalize();
      const local = hullAt(frame);
      for (let i = 0; i < local.length; i += 4) {
        point.fromArray(local, i).applyQuaternion(turn).add(origin);
        spheres.push(point.x, point.y, point.z, local[i + 3]);
      }
    }
    if (spheres.length) paths.push({ spheres, perFrame: spheres.length / 4 / frames.length, body });
  };
  for (const [body, local] of hulls.entries()) follow(body, () => local);
  for (const shape of changing) {
    const { poses: places, sizes } = reshaping as Reshaping;
    const at = (frame: number) => frame * columns.size + (columns.get(shape) as number);
    follow(bodyOf(shape), (frame) => hull(reshaped(shape, places, sizes, at(frame))));
    radii.push(radiusOf(boundsOf(hull(shape))) / Math.sqrt(3));
  }
  parts.forEach(({ positions, count, radius = 0, triangles }, part) => {
    for (const i of evenly(count, MAX_POINTS / parts.length)) {
      const spheres = frames.flatMap((frame) => {
        const at = 3 * (Math.min(frame, lengths[part] - 1) * count + i);
        return [...point.fromArray(positions, at), triangles ? 0 : radius];
      });
      paths.push({ spheres, perFrame: 1, body: -1 });
    }
    const start = new Box3().setFromArray(positions.subarray(0, 3 * count));
    radii.push(Math.max(radius, radiusOf(start) / 10));
  });

  const sizes = (radii.length ? radii : fixtures.map(boundsOf).map(radiusOf)).filter(
    (r) => r > 0 && r < Infinity,
  );
  const ground = shapes.find((shape) => isGround(shape));
  const moves = ({ spheres, perFrame }: Path) =>
    spheres.some((value, i) => !(Math.abs(value - spheres[i % (4 * perFrame)]) < 1e-6));
  const moving = new Set(paths.filter(moves).map(({ body }) => body));
  const still = new Set([...bodies.keys()].filter((body) => moving.size && !moving.has(body)));
  return {
    paths,
    still,
    fixtures,
    planes,
    frames,
    ground,
    typicalSize: quantile(sizes, 0.5) || 0.1,
  };
}
