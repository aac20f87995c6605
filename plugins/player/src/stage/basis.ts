/** The three directions of a camera, and the angles that give them. */

import { Vector3 } from "three";

const degToRad = (degrees: number) => (degrees * Math.PI) / 180;
const radToDeg = (radians: number) => (radians * 180) / Math.PI;

export interface Basis {
  right: Vector3;
  up: Vector3;
  forward: Vector3;
}

/** The directions of a camera, from its angles in degrees. */
export function basisOf(azimuth: number, elevation: number, roll = 0): Basis {
  const [a, e] = [degToRad(azimuth), degToRad(elevation)];
  const forward = new Vector3(Math.cos(e) * Math.cos(a), Math.cos(e) * Math.sin(a), Math.sin(e));
  const right = new Vector3(Math.sin(a), -Math.cos(a), 0).applyAxisAngle(forward, degToRad(roll));
  return { right, up: right.clone().cross(forward), forward };
}

/** Undoes `basisOf`. A camera that looks straight up or down has no roll. */
export function anglesOf(forward: Vector3, right: Vector3): [number, number, number] {
  const level = Math.hypot(forward.x, forward.y);
  const azimuth = level > 1e-4 ? Math.atan2(forward.y, forward.x) : Math.atan2(right.x, -right.y);
  const [turn, tilt] = [radToDeg(azimuth), radToDeg(Math.atan2(forward.z, level))];
  const upright = basisOf(turn, tilt);
  return [turn, tilt, radToDeg(Math.atan2(-right.dot(upright.up), right.dot(upright.right)))];
}
