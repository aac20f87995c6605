/** Where a view's camera is before the reader moves it: on a path, or where a model has put it. */

import { Vector3 } from "three";
import { anglesOf, basisOf } from "./basis";
import { turnOf } from "./rigid-shapes";
import type { ModelCamera, Numbers, WeightedPoint } from "./types";

export interface Viewpoint {
  azimuth: number;
  elevation: number;
  roll: number;
  distance: number;
  target: Vector3;
  /** The tangents of half the field of view, across and up. */
  slopes: number[];
}

/** A point of a body, in the world. */
export function inWorld(poses: Numbers, body: number, point: Numbers): Vector3 {
  const moved = new Vector3().fromArray(point);
  if (body < 0) return moved;
  moved.applyQuaternion(turnOf(poses, 7 * body).normalize());
  return moved.add(new Vector3().fromArray(poses, 7 * body));
}

const meanOf = (poses: Numbers, points: readonly WeightedPoint[]) =>
  points.reduce(
    (sum, { body, point, weight }) => sum.addScaledVector(inWorld(poses, body, point), weight),
    new Vector3(),
  );

/** What a model's camera sees at these poses. The reader orbits it at the depth of `focus`. */
export function seenBy(camera: ModelCamera, poses: Numbers, focus: Vector3, least: number) {
  const { pose, body = -1, tracks = [], aims = [] } = camera;
  const eye = inWorld(poses, body, pose).add(meanOf(poses, tracks));
  const turn = turnOf(pose);
  if (body >= 0) turn.premultiply(turnOf(poses, 7 * body).normalize());
  const forward = aims.length
    ? meanOf(poses, aims).sub(eye).normalize()
    : new Vector3(0, 0, -1).applyQuaternion(turn);
  const [azimuth, elevation, own] = anglesOf(forward, new Vector3(1, 0, 0).applyQuaternion(turn));
  const distance = Math.max(focus.clone().sub(eye).dot(forward), least);
  const target = eye.addScaledVector(basisOf(azimuth, elevation).forward, distance);
  return { azimuth, elevation, roll: aims.length ? 0 : own, distance, target };
}

/**
 * A smooth curve through `values` at rising `times`, which rests before the first and after the
 * last, and never overshoots.
 */
export function curve(times: number[], values: number[], time: number): number {
  const next = times.findIndex((each) => each > time);
  if (next < 1) return values[next ? values.length - 1 : 0];
  const rate = (i: number) => (values[i] - values[i - 1]) / (times[i] - times[i - 1]);
  // The harmonic mean of the rates on both sides; 0 at a turning point and at the ends.
  const slope = (i: number) =>
    rate(i) * rate(i + 1) > 0 ? 2 / (1 / rate(i) + 1 / rate(i + 1)) : 0;
  const span = times[next] - times[next - 1];
  const t = (time - times[next - 1]) / span;
  const bend = span * t * (1 - t) * ((1 - t) * slope(next - 1) - t * slope(next));
  return values[next - 1] + (values[next] - values[next - 1]) * t * t * (3 - 2 * t) + bend;
}

/** The viewpoint at `time`, on a path through these. */
export function along(times: number[], stops: Viewpoint[], time: number): Viewpoint {
  if (stops.length === 1) return stops[0];
  const blend = (value: (stop: Viewpoint) => number) => curve(times, stops.map(value), time);
  // Sizes change by ratios, so that a zoom looks even.
  const scale = (value: (stop: Viewpoint) => number) =>
    Math.exp(blend((stop) => Math.log(value(stop))));
  return {
    azimuth: blend(({ azimuth }) => azimuth),
    elevation: blend(({ elevation }) => elevation),
    roll: blend(({ roll }) => roll),
    distance: scale(({ distance }) => distance),
    target: new Vector3(...[0, 1, 2].map((i) => blend(({ target }) => target.getComponent(i)))),
    slopes: [0, 1].map((i) => scale(({ slopes }) => slopes[i])),
  };
}
