/** MuJoCo's poses, in the stage's order. */

import type { MjData } from "../worker";

/** Writes row `row` of a position and a w x y z quaternion table as x y z, x y z w. */
export function writePose(
  into: Float32Array,
  at: number,
  positions: ArrayLike<number>,
  quaternions: ArrayLike<number>,
  row: number,
): void {
  for (let k = 0; k < 3; k++) into[at + k] = positions[3 * row + k];
  for (let k = 0; k < 4; k++) into[at + 3 + k] = quaternions[4 * row + ((k + 1) % 4)];
}

/** All bodies but the world, as of the last `mj_kinematics` or `mj_forward`. */
export function readPoses({ xpos, xquat }: MjData): Float32Array {
  const bodies = xpos.length / 3 - 1;
  const poses = new Float32Array(7 * bodies);
  for (let body = 0; body < bodies; body++) writePose(poses, 7 * body, xpos, xquat, body + 1);
  return poses;
}
