/** Reading MuJoCo's flat tables, and its names. */

import type { Vec3 } from "../../kit";
import type { MjModel } from "../worker";
import { writePose } from "./poses";

const FAMILIES = {
  body: "body",
  joint: "jnt",
  geom: "geom",
  site: "site",
  tendon: "tendon",
  actuator: "actuator",
  flex: "flex",
  skin: "skin",
  keyframe: "key",
} as const;

export type Family = keyof typeof FAMILIES;

const decoder = new TextDecoder();

export const indices = (length: number) => Array.from({ length }, (_, index) => index);

export const vec3 = (table: ArrayLike<number>, row = 0): Vec3 => [
  table[3 * row],
  table[3 * row + 1],
  table[3 * row + 2],
];

export function poseOf(positions: ArrayLike<number>, turns: ArrayLike<number>, row: number) {
  const pose = new Float32Array(7);
  writePose(pose, 0, positions, turns, row);
  return [...pose];
}

/** Empty where there is none. For those, the bindings' `mj_id2name` reads from address 0. */
export function ownName(model: MjModel, family: Family, id: number): string {
  const { names } = model;
  const start = model[`name_${FAMILIES[family]}adr`][id];
  return decoder.decode(names.slice(start, names.indexOf(0, start)));
}

/** Its name, or one made from its id, as the recorder makes them. */
export const nameOf = (model: MjModel, family: Family, id: number) =>
  ownName(model, family, id) || `${family} ${id}`;

/** For each geom, whether it can touch anything. */
export function collidersOf(model: MjModel): boolean[] {
  const { geom_contype: types, geom_conaffinity: affinities } = model;
  const paired = new Set([...model.pair_geom1, ...model.pair_geom2]);
  return indices(model.ngeom).map((id) => !!(types[id] || affinities[id]) || paired.has(id));
}
