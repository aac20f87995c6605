/** The fields of a model that show in the scene, and that an expression may change. */

import type { Mesh } from "../../kit";
import { Meshes } from "../../model/worker/meshes";
import type { MjModel, Mujoco } from "../../mujoco/guest";
import { writePose } from "../../mujoco/poses";
import { LOOK, type Looks, type Outline } from "../protocol";

/** MuJoCo's viewer starts with the groups below this one on. */
export const SHOWN_GROUPS = 3;
export const NO_COLOR = [0.5, 0.5, 0.5, 1];

/** The ids of a scene's `count` shapes: all, or the shown ones. -1 where they cannot be told. */
function idsOf(groups: Int32Array, count: number): number[] {
  const all = [...groups.keys()];
  const shown = all.filter((id) => groups[id] < SHOWN_GROUPS);
  return [all, shown].find((ids) => ids.length === count) ?? new Array(count).fill(-1);
}

function writeShapes(into: Float32Array, model: MjModel, family: "geom" | "site", ids: number[]) {
  const [size, pos, quat, rgba, matid] = (["size", "pos", "quat", "rgba", "matid"] as const).map(
    (field) => model[`${family}_${field}`],
  );
  const materials = model.mat_rgba;
  ids.forEach((id, i) => {
    if (id < 0) return;
    const at = i * LOOK.length;
    for (let k = 0; k < 3; k++) into[at + LOOK.size + k] = size[3 * id + k];
    writePose(into, at + LOOK.pose, pos, quat, id);
    const isOwn = NO_COLOR.some((channel, k) => rgba[4 * id + k] !== channel);
    for (let k = 0; k < 4; k++) {
      into[at + LOOK.color + k] = isOwn ? rgba[4 * id + k] : (materials[4 * matid[id] + k] ?? NaN);
    }
  });
}

const same = (a: Float32Array, b: Float32Array) => a.every((value, i) => Object.is(value, b[i]));

const heightsOf = (model: MjModel): Float32Array[] =>
  model.nhfield ? [new Float32Array(model.hfield_size), model.hfield_data] : [];

export class LookReader {
  readonly #geoms: number[];
  readonly #sites: number[];
  readonly #joints: number[];
  readonly #fieldType: number;
  /** The size and the data of the height fields, as they were compiled and as last read. */
  readonly #compiledHeights: Float32Array[];
  #heights: Float32Array[];
  #terrain: Looks["terrain"] = { version: 0, meshes: new Map() };
  #versions = 0;
  #last?: Looks;

  constructor(mj: Mujoco, model: MjModel, { geoms, sites }: Outline) {
    const kinds: Int32Array = model.jnt_type;
    this.#geoms = idsOf(model.geom_group, geoms);
    this.#sites = idsOf(model.site_group, sites);
    this.#joints = [...kinds.keys()].filter((id) => kinds[id] !== mj.mjtJoint.mjJNT_FREE.value);
    this.#fieldType = mj.mjtGeom.mjGEOM_HFIELD.value;
    this.#heights = this.#compiledHeights = heightsOf(model).map((part) => part.slice());
  }

  #readTerrain(model: MjModel): Looks["terrain"] {
    const heights = heightsOf(model);
    const isLike = (other: Float32Array[]) => heights.every((part, i) => same(part, other[i]));
    if (isLike(this.#heights)) return this.#terrain;
    this.#heights = heights.map((part) => part.slice());
    const [made, meshes] = [new Meshes(model), new Map<number, Mesh>()];
    for (const [shape, id] of isLike(this.#compiledHeights) ? [] : this.#geoms.entries()) {
      const isField = model.geom_type[id] === this.#fieldType;
      if (isField) meshes.set(shape, made.heightField(model.geom_dataid[id]));
    }
    this.#terrain = { version: meshes.size && ++this.#versions, meshes };
    return this.#terrain;
  }

  read(model: MjModel): Looks {
    const shapes = new Float32Array(LOOK.length * (this.#geoms.length + this.#sites.length));
    writeShapes(shapes, model, "geom", this.#geoms);
    writeShapes(shapes.subarray(LOOK.length * this.#geoms.length), model, "site", this.#sites);
    const { jnt_pos: anchors, jnt_axis: axes } = model;
    const joints = new Float32Array(6 * this.#joints.length);
    this.#joints.forEach((id, i) => {
      joints.set(anchors.subarray(3 * id, 3 * id + 3), 6 * i);
      joints.set(axes.subarray(3 * id, 3 * id + 3), 6 * i + 3);
    });
    const centers = new Float32Array(model.body_ipos.subarray(3));
    return { shapes, joints, centers, terrain: this.#readTerrain(model) };
  }

  /** The looks, if they differ from those last given or `anyway`. */
  changed(model: MjModel, anyway: boolean): Looks | undefined {
    const [last, now] = [this.#last, this.read(model)];
    const parts = ["shapes", "centers", "joints"] as const;
    if (
      !anyway &&
      last?.terrain === now.terrain &&
      parts.every((part) => same(now[part], last[part]))
    )
      return undefined;
    this.#last = now;
    return now;
  }
}
