/** The three directions of a camera. */

import { Vector3 } from "three";

export interface Basis {
  right: Vector3;
  up: Vector3;
  forward: Vector3;
}

/** The directions of a camera, from its azimuth and elevation in degrees. */
export function basisOf(azimuth: number, elevation: number): Basis {
  const [a, e] = [(azimuth * Math.PI) / 180, (elevation * Math.PI) / 180];
  const forward = new Vector3(Math.cos(e) * Math.cos(a), Math.cos(e) * Math.sin(a), Math.sin(e));
  const right = new Vector3(Math.sin(a), -Math.cos(a), 0);
  return { right, up: right.clone().cross(forward), forward };
}
