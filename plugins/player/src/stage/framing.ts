/** What counts as the action, and where a camera must stand to see all of it. */

import { Box3, Vector3 } from "three";
import type { Basis } from "./basis";
import type { DrawnActor, Subject } from "./drawn-actor";
import {
  boundsOf,
  eachSphere,
  type MotionBounds,
  type Path,
  quantile,
  radiusOf,
  type Spheres,
} from "./motion-bounds";

/** A body has run away if it goes this many times further than the rest do. */
const RUNAWAY = 8;
/** Past this many times the opening scene's size, whatever is left to see is under a pixel. */
const BLOWN_UP = 1000;
/** A body that starts this many times further out than the rest is parked, not in the scene. */
const PARKED = 30;
/** Beside this many bodies, such as a robot's, one that starts `STRAY` times further out is too. */
const [CROWD, STRAY] = [10, 5];
/** A fixture this many times larger than the action is its backdrop. */
const BACKDROP = 2.5;
/** A row this many times longer than it is thick is a hairline if it is shown whole. */
const LONG_ROW = 25;
/** The share of a view that the action fills. */
const FILL = 0.84;

const finite = (values: number[]) => values.filter(Number.isFinite);

/** The paths of an actor as seen from the body that the camera follows. */
function pathsFrom({ motionBounds, actor }: Subject, followed: number): Path[] {
  if (followed < 0) return motionBounds.paths;
  const bodies = actor.geometry.bodies.length;
  return motionBounds.paths.map(({ spheres, perFrame, body }) => ({
    perFrame,
    body,
    spheres: spheres.map((value, i) => {
      const frame = motionBounds.frames[Math.floor(i / 4 / perFrame)];
      return i % 4 === 3 ? value : value - actor.poses[7 * (frame * bodies + followed) + (i % 4)];
    }),
  }));
}

/** The spheres of the moving things, without those of a body that is flying or falling off. */
function withoutRunaways(paths: Path[], lowest: number, followed: boolean): Spheres {
  const middle = new Vector3();
  for (const axis of followed ? [] : [0, 1, 2]) {
    middle.setComponent(axis, quantile(finite(paths.map(({ spheres }) => spheres[axis])), 0.5));
  }
  const reachOf = (spheres: Spheres) => {
    let reach = 0;
    eachSphere(spheres, (center, radius) => {
      reach = Math.max(reach, center.distanceTo(middle) + radius || 0);
    });
    return reach;
  };
  const starts = paths.map(({ spheres, perFrame }) => reachOf(spheres.slice(0, 4 * perFrame)));
  const parked = (paths.length < CROWD ? PARKED : STRAY) * quantile(starts, 0.75);
  const furthest = followed ? Infinity : paths.length > 2 ? parked : 1e30;
  const inScene = paths.filter((_, i) => starts[i] <= furthest);
  const opening = quantile(finite(starts.filter((reach) => reach <= furthest)), 1) || 1;

  const reaches = inScene.map(({ spheres }) => reachOf(spheres));
  const usual = Math.max(opening, quantile(reaches, 0.75));
  const limit = followed ? 2 * opening : Math.min(RUNAWAY * usual, BLOWN_UP * opening);
  const tame = Math.max(
    opening,
    quantile(
      reaches.filter((reach) => reach <= limit),
      1,
    ),
  );
  // Where every body runs off, the start of their flight is the action.
  const kept = reaches.some((reach) => reach <= limit) || followed ? tame : RUNAWAY * opening;
  const action: Spheres = [];
  for (const { spheres } of paths) {
    eachSphere(spheres, (center, radius) => {
      const stays = center.distanceTo(middle) + radius <= kept && center.z > lowest - 2 * opening;
      if (stays) action.push(center.x, center.y, center.z, radius);
    });
  }
  return action;
}

/** Without the bodies that stand still and dwarf the rest, or lie far off or under the floor. */
function withoutScenery(paths: Path[], { still, ground }: MotionBounds): Path[] {
  const moving = paths.filter(({ body }) => !still.has(body));
  if (moving.length === paths.length) return paths;
  const boxes = new Map(paths.map((path) => [path, boundsOf(path.spheres)]));
  // A robot that moves only a finger is shown whole: each link is near the last, and about as large.
  const kept = new Set(moving);
  const box = moving.reduce((all, path) => all.union(boxes.get(path) as Box3), new Box3());
  const typical = quantile([...boxes.values()].map(radiusOf), 0.5);
  for (let count = 0; count < kept.size; ) {
    count = kept.size;
    const [radius, center] = [radiusOf(box), box.getCenter(new Vector3())];
    for (const [path, own] of boxes) {
      const isSmall = radiusOf(own) <= Math.max(BACKDROP * typical, radius);
      const isBuried = ground && own.max.z < (ground.pose?.[2] ?? 0);
      if (isBuried || !isSmall || own.distanceToPoint(center) > RUNAWAY * radius) continue;
      kept.add(path);
      box.union(own);
    }
  }
  return paths.filter((path) => kept.has(path));
}

/** All the things, or of a long row of them the first few. */
export function startOfRow(things: Spheres[]): Spheres {
  const box = boundsOf(things.flat());
  const sides = box.getSize(new Vector3()).toArray();
  const [length, thickness] = [...sides].sort((a, b) => b - a);
  const axis = sides.indexOf(length);
  const end = box.min.getComponent(axis) + 4 * thickness;
  const first = things.filter((thing) => boundsOf(thing).max.getComponent(axis) <= end);
  return (length > LONG_ROW * thickness && first.length > 1 ? first : things).flat();
}

/** The actor in its first frame, in the frame of its view. */
export function openingOf({ subject, offset }: DrawnActor): Spheres {
  const { motionBounds } = subject;
  const shift = [...offset, 0];
  return withoutScenery(motionBounds.paths, motionBounds).flatMap(({ spheres, perFrame }) =>
    spheres.slice(0, 4 * perFrame).map((value, i) => value + shift[i % 4]),
  );
}

/** What the camera must show of an actor; relative to the body `followed`, unless that is -1. */
export function actionOf(subject: Subject, followed: number, atEnd: boolean): Spheres {
  const { fixtures, planes, ground, still, typicalSize } = subject.motionBounds;
  const all = pathsFrom(subject, followed);
  const whole = followed < 0 ? withoutScenery(all, subject.motionBounds) : all;
  const paths = atEnd
    ? whole.map((path) => ({ ...path, spheres: path.spheres.slice(-4 * path.perFrame) }))
    : whole;
  if (followed >= 0) {
    const near = withoutRunaways(paths, -Infinity, true);
    return near.length ? near : [0, 0, 0, typicalSize];
  }
  // What drops far below all that could hold it up is falling for ever.
  const lowest = ground || !fixtures.length ? -Infinity : boundsOf(fixtures.flat()).min.z;
  const start = quantile(finite(whole.map(({ spheres }) => spheres[2])), 0);
  const outline = subject.actor.outline?.[atEnd ? "end" : "whole"] ?? [];
  const moving = withoutRunaways(paths, Math.min(lowest, start), false).concat(outline);
  if (!moving.length) {
    if (atEnd) return actionOf(subject, followed, false);
    const fixed = startOfRow(fixtures.length ? fixtures : planes);
    return radiusOf(boundsOf(fixed)) ? fixed : [0, 0, 0, 1];
  }
  const box = boundsOf(moving);
  const radius = radiusOf(box) || typicalSize;
  const center = box.getCenter(new Vector3());
  const movers = paths.filter(({ body }) => !still.has(body)).flatMap(({ spheres }) => spheres);
  const swept = boundsOf(movers.concat(outline))
    .intersect(box)
    .expandByScalar(radius / 5);
  const near = fixtures.filter((spheres) => {
    const own = boundsOf(spheres);
    // What is as large as the action belongs to it only if they meet: a ramp does, a wall does not.
    const largest = own.intersectsBox(swept) ? BACKDROP : 1;
    return radiusOf(own) < largest * radius && own.distanceToPoint(center) < BACKDROP * radius;
  });
  const floor = ground?.pose?.[2] ?? 0;
  const showsFloor = ground && Math.abs(box.min.z - floor) < radius;
  // Leave a lone body some of its surroundings.
  const hasSurroundings = ground || near.length < fixtures.length || !radiusOf(box);
  const least = [...center, hasSurroundings ? 2.2 * typicalSize : 0];
  return moving.concat(near.flat(), least, showsFloor ? [center.x, center.y, floor, 0] : []);
}

/**
 * The nearest camera that has all the spheres in view.
 *
 * @param slopes The tangents of half the field of view, across and up.
 * @param fixed A target to keep. Without one the camera may also move sideways.
 */
export function fit(spheres: Spheres, basis: Basis, slopes: number[], fixed?: Vector3) {
  const box = boundsOf(spheres);
  const middle = fixed ?? box.getCenter(new Vector3());
  const target = middle.clone();
  let distance = 1.2 * radiusOf(box);
  [basis.right, basis.up].forEach((axis, i) => {
    // Slide each of two opposite sides of the frustum in until it touches a sphere.
    const slope = slopes[i] * FILL;
    let [high, low] = [-Infinity, -Infinity];
    eachSphere(spheres, (center, radius) => {
      const across = center.sub(middle).dot(axis);
      const needed = radius * Math.sqrt(1 + slope * slope) - slope * center.dot(basis.forward);
      high = Math.max(high, needed + across);
      low = Math.max(low, needed - across);
    });
    if (!fixed) target.addScaledVector(axis, (high - low) / 2);
    distance = Math.max(distance, (fixed ? Math.max(high, low) : (high + low) / 2) / slope);
  });
  return { target, distance };
}
