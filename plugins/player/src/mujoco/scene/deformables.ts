/** What bends: flexes, skins and tendons. */

import type { MjData, MjModel, Mujoco } from "../worker";

/** Of a slack tendon, which MuJoCo hangs in a catenary. */
const PIECES_PER_TENDON = 100;
const SAME_PLACE = 1e-12;

/** For each of `points`, which of `vertices` is there. They mostly come in the same order. */
function match(points: Float32Array, vertices: Float32Array): Uint32Array {
  const count = vertices.length / 3;
  let found = -1;
  return new Uint32Array(points.length / 3).map((_, point) => {
    let least = Infinity;
    for (let tried = 0, from = found + 1; tried < count && least > SAME_PLACE; tried++) {
      const vertex = (from + tried) % count;
      let squared = 0;
      for (let k = 0; k < 3; k++)
        squared += (points[3 * point + k] - vertices[3 * vertex + k]) ** 2;
      if (squared < least) [least, found] = [squared, vertex];
    }
    return found;
  });
}

/** Only MuJoCo's own scene works out skins, and the paths of tendons. */
function sceneOf(mj: Mujoco, model: MjModel) {
  const { nwrap, nu, ntendon, nskin, nflex, nplugin } = model;
  const room = 2 * (nwrap + nu) + PIECES_PER_TENDON * ntendon + nskin + nflex + nplugin;
  const shown = new mj.MjvOption();
  for (const groups of [shown.geomgroup, shown.sitegroup, shown.flexgroup]) groups.fill(0);
  shown.skingroup.fill(1);
  const [perturb, camera] = [new mj.MjvPerturb(), new mj.MjvCamera()];
  return { scene: new mj.MjvScene(model, room), shown, perturb, camera };
}

/** What bends in a scene. */
export interface DeformableLayout {
  /** Each is given by where its points are, or by which of MuJoCo's vertices they are. */
  deformables: (Float32Array | Uint32Array)[];
  /** One for each set of tendons. */
  tendonRadii: number[];
}

export interface DeformableFrame {
  deformables: Float32Array[];
  tendons: { points: Float32Array; colors: Float32Array }[];
}

export class DeformableReader {
  readonly #mj: Mujoco;
  readonly #radii: number[];
  readonly #view?: ReturnType<typeof sceneOf>;
  readonly #sources: Uint32Array[];

  /** @param data In the state of the opening scene, by which the points are told apart. */
  constructor(
    mj: Mujoco,
    model: MjModel,
    data: MjData,
    { deformables, tendonRadii }: DeformableLayout,
  ) {
    this.#mj = mj;
    this.#radii = tendonRadii;
    if (model.nskin || tendonRadii.length) this.#view = sceneOf(mj, model);
    const vertices = this.#vertices(model, data);
    this.#sources = deformables.map((part) =>
      part instanceof Uint32Array ? part : match(part, vertices),
    );
  }

  delete(): void {
    for (const handle of Object.values(this.#view ?? {})) handle.delete();
  }

  read(model: MjModel, data: MjData): DeformableFrame {
    if (!this.#sources.length && !this.#view) return { deformables: [], tendons: [] };
    const vertices = this.#vertices(model, data);
    const deformables = this.#sources.map((sources) =>
      new Float32Array(3 * sources.length).map(
        (_, i) => vertices[3 * sources[Math.floor(i / 3)] + (i % 3)],
      ),
    );
    return { deformables, tendons: this.#tendons() };
  }

  /** Those of the flexes, then those of the skins. It brings the scene up to date. */
  #vertices(model: MjModel, data: MjData): Float32Array {
    const { mjv_updateScene, mjtCatBit } = this.#mj;
    if (this.#view) {
      const { scene, shown, perturb, camera } = this.#view;
      const categories = mjtCatBit.mjCAT_DYNAMIC.value | mjtCatBit.mjCAT_STATIC.value;
      mjv_updateScene(model, data, shown, perturb, camera, categories, scene);
    }
    const flexes: Float64Array = data.flexvert_xpos;
    const skins: ArrayLike<number> = model.nskin ? this.#view?.scene.skinvert : [];
    const all = new Float32Array(flexes.length + skins.length);
    all.set(flexes);
    all.set(skins, flexes.length);
    return all;
  }

  #tendons(): DeformableFrame["tendons"] {
    const radii = this.#radii;
    if (!this.#view || !radii.length) return [];
    const { mjtObj, mjtGeom } = this.#mj;
    const cords: number[] = [mjtObj.mjOBJ_TENDON.value, mjtObj.mjOBJ_ACTUATOR.value];
    const rods: number[] = [mjtGeom.mjGEOM_CAPSULE.value, mjtGeom.mjGEOM_CYLINDER.value];
    const sets = radii.map(() => ({ points: [] as number[], colors: [] as number[] }));
    const { geoms, ngeom } = this.#view.scene;
    for (let i = 0; i < ngeom; i++) {
      const piece = geoms.get(i);
      if (piece && cords.includes(piece.objtype) && rods.includes(piece.type) && piece.rgba[3]) {
        const { pos, mat, size, rgba } = piece;
        const misses = radii.map((radius) => Math.abs(radius - size[0]));
        const { points, colors } = sets[misses.indexOf(Math.min(...misses))];
        for (const half of [-size[2], size[2]]) {
          for (let k = 0; k < 3; k++) points.push(pos[k] + half * mat[3 * k + 2]);
        }
        colors.push(...rgba);
      }
      piece?.delete();
    }
    geoms.delete();
    return sets.map(({ points, colors }) => ({
      points: new Float32Array(points),
      colors: new Float32Array(colors),
    }));
  }
}
