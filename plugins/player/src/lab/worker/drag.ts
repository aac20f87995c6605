/** The reader's hold on a body: a critically damped spring from a point of it to the pointer. */

import type { MjData, MjModel } from "../../mujoco/worker";
import type { Grip } from "../protocol";

/** The spring's natural frequency in rad/s, and the most that a step of one second could bear. */
const FREQUENCY = 14;
const STABLE = 0.15;
const AXES = [0, 1, 2];

export function heldPoint({ xpos, xmat }: MjData, { body, local }: Grip): number[] {
  const turned = (k: number) =>
    AXES.reduce((sum, j) => sum + xmat[9 * body + 3 * k + j] * local[j], 0);
  return AXES.map((k) => xpos[3 * body + k] + turned(k));
}

/** For each body but the world, whether the reader can drag it. */
export function movableBodies(model: MjModel): boolean[] {
  const { body_invweight0: give, body_mocapid: mocap, body_rootid: roots } = model;
  const moves = (body: number) =>
    give[2 * body] + give[2 * body + 1] > 0 || mocap[roots[body]] >= 0;
  return Array.from({ length: model.nbody - 1 }, (_, i) => moves(i + 1));
}

export class DragSpring {
  grip: Grip;
  #before?: number[];

  constructor(grip: Grip) {
    this.grip = grip;
  }

  /** Pulls for the length of `step`, and then leaves the author's own applied forces as they were. */
  during(model: MjModel, data: MjData, step: () => void): void {
    const { body, target } = this.grip;
    const { timestep } = model.opt;
    const point = heldPoint(data, this.grip);
    const before = this.#before ?? point;
    const frequency = Math.min(FREQUENCY, STABLE / timestep);
    this.#before = point;

    const [sliding, turning] = model.body_invweight0.subarray(2 * body);
    const mocap = model.body_mocapid[model.body_rootid[body]];
    if (mocap >= 0 && !(sliding + turning)) {
      const share = frequency * timestep;
      for (const k of AXES) data.mocap_pos[3 * mocap + k] += share * (target[k] - point[k]);
      step();
      return;
    }
    const lever = AXES.map((k) => point[k] - data.xipos[3 * body + k]);
    // Held off its centre, a body gives way by turning too, and so feels lighter.
    const mass = 1 / (sliding + turning * Math.hypot(...lever) ** 2 || Infinity);
    const force = AXES.map((k) => {
      const speed = (point[k] - before[k]) / timestep;
      return mass * frequency * (frequency * (target[k] - point[k]) - 2 * speed);
    });
    const torque = AXES.map((k) => {
      const [a, b] = [(k + 1) % 3, (k + 2) % 3];
      // It also brakes a spin, or the body would swing round the pointer for ever.
      const brake = turning && (frequency * data.cvel[6 * body + k]) / turning;
      return lever[a] * force[b] - lever[b] * force[a] - brake;
    });
    const own: Float64Array = data.xfrc_applied.slice(6 * body, 6 * body + 6);
    data.xfrc_applied.set(
      [...force, ...torque].map((part, k) => part + own[k]),
      6 * body,
    );
    try {
      step();
    } finally {
      data.xfrc_applied.set(own, 6 * body);
    }
  }
}
