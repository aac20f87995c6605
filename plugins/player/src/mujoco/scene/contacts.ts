/** Contact points and forces, drawn as the Python adapter draws them. */

import type { MjData, MjModel, Mujoco } from "../worker";

export interface ContactFrame {
  contacts: Float32Array;
  /** The two ends of each arrow. */
  forces: Float32Array;
}

/** More than a reader can tell apart, and each costs several calls into the engine. */
const MAX_CONTACTS = 300;
const SHORTEST_ARROW = 1e-4;

/** @param metresPerNewton Left out, it is what the model's `<visual>` sets. */
export function readContacts(
  { mj, model, data }: { mj: Mujoco; model: MjModel; data: MjData },
  metresPerNewton?: number,
): ContactFrame {
  const [points, arrows]: number[][] = [[], []];
  const count = Math.min(data.ncon, MAX_CONTACTS);
  if (count) {
    // MuJoCo's renderer draws an arrow at half of its nominal length.
    const scale = metresPerNewton ?? model.vis.map.force / (model.stat.meanmass || 1) / 2;
    const list = data.contact;
    const wrench = new mj.DoubleBuffer(6);
    for (let i = 0; i < count; i++) {
      const contact = list.get(i);
      if (!contact || contact.efc_address < 0) continue;
      mj.mj_contactForce(model, data, i, wrench);
      const { pos, frame, geom } = contact;
      const [normal, along, across] = wrench.GetView();
      // On the later of the two bodies, so that a floor pushes up. A flex is the geom -1.
      const [first, second] = [0, 1].map((side) => model.geom_bodyid[geom[side]] ?? Infinity);
      const length = first > second ? -scale : scale;
      const arrow = [0, 1, 2].map(
        (k) => length * (normal * frame[k] + along * frame[3 + k] + across * frame[6 + k]),
      );
      points.push(...pos);
      if (Math.hypot(...arrow) > SHORTEST_ARROW) {
        arrows.push(...pos, ...arrow.map((part, k) => pos[k] + part));
      }
    }
    wrench.delete();
  }
  return { contacts: new Float32Array(points), forces: new Float32Array(arrows) };
}
